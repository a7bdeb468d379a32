#include "decode/agent/trace_decoder.h"

#include <limits>
#include <utility>

namespace cpt::agent {
namespace {

constexpr std::size_t kOpeningBytes = std::size_t{1} << 20;
constexpr std::size_t kMaxQueuedBytes = std::size_t{48} << 20;
constexpr std::uint64_t kNever = std::numeric_limits<std::uint64_t>::max();

} // namespace

TraceDecoder::TraceDecoder(DecodeContext &context) : m_context(context), m_dictionary(context) {}

void TraceDecoder::addFrame(const Frame &frame)
{
    if (m_freshFrames.size() > kOpeningBytes)
        takeFreshFrames();
    m_freshFrames.push_back(frame.type);
    m_freshFrames.push_back(static_cast<std::uint8_t>(frame.fields.size()));
    m_freshFrames.insert(m_freshFrames.end(), frame.fields.begin(), frame.fields.end());
}

void TraceDecoder::takeFreshFrames()
{
    for (Bytes rest = m_freshFrames; !rest.empty(); rest = rest.subspan(std::size_t{2} + rest[1]))
        m_dictionary.add({rest[0], rest.subspan(2, rest[1])});
    m_freshFrames.clear();
}

bool TraceDecoder::showsRestart(const Block &header) const
{
    const auto found = m_latestHeaders.find(header.core);
    if (found == m_latestHeaders.end())
        return false;
    const Header &latest = found->second;
    if (header.sequence == 0)
        return latest.sequence != std::numeric_limits<std::uint32_t>::max();
    return m_inOrder && header.ticks < latest.ticks;
}

void TraceDecoder::noteHeader(const Block &header, const OpenBlock &gathered)
{
    if (showsRestart(header))
        restart();
    sameRun();
    m_latestHeaders[header.core] = {header.sequence, header.ticks};
    m_openBlocks.insert(gathered);
}

void TraceDecoder::restart()
{
    std::vector<Block> last;
    for (const OpenBlock &open : std::exchange(m_openBlocks, {})) {
        if (std::optional<Block> block = std::exchange(*open, std::nullopt))
            last.push_back(std::move(*block));
    }
    std::ranges::sort(last, {}, &Block::offset);
    for (Block &block : last)
        addBlock(std::move(block));
    finishRun(Ending::Unknown);

    m_sources.clear();
    m_process = {};
    m_latestHeaders.clear();
    m_startTicks.reset();
    m_dictionary.restart();
    ++m_run;
}

void TraceDecoder::addBlock(Block block)
{
    Source &source = sourceOf(block.core);
    // Damage can divert a header to another channel, which delivers its block only at the end. The
    // gap in the sequence has been reported by then.
    if (block.streamed && block.offset < source.offset && block.sequence < source.sequence)
        return;
    source.offset = block.offset;
    source.sequence = block.sequence;
    m_latestTicks = block.ticks;
    source.stalled = false;
    source.decoder->add(std::move(block));
}

void TraceDecoder::closeCore(std::uint64_t core, Ending ending)
{
    // A core that wrote nothing is left out, but a core with lost blocks may have run anything.
    if (ending == Ending::Lost || m_sources.contains(core))
        sourceOf(core).decoder->close(ending);
}

std::optional<std::uint64_t> TraceDecoder::decodeUntilStarved()
{
    sameRun();
    return decodeQueued();
}

std::optional<std::uint64_t> TraceDecoder::decodeQueued()
{
    openNewCores();
    for (;;) {
        CoreDecoder *earliest = nullptr;
        std::uint64_t earliestTicks = kNever;
        std::uint64_t runnerUpTicks = kNever;
        for (auto &[core, source] : m_sources) {
            const std::optional<std::uint64_t> ticks = source.decoder->nextTicks();
            if (!ticks && !source.decoder->closed() && !source.stalled)
                return core;
            if (ticks && (!earliest || *ticks < earliestTicks)) {
                earliest = source.decoder.get();
                runnerUpTicks = std::exchange(earliestTicks, *ticks);
            } else if (ticks) {
                runnerUpTicks = std::min(runnerUpTicks, *ticks);
            }
        }
        if (!earliest)
            return std::nullopt;
        do
            earliest->step();
        while (earliest->nextTicks().value_or(kNever) < runnerUpTicks);
    }
}

void TraceDecoder::decodeSome()
{
    if (!m_startTicks && queuedBytes() < kOpeningBytes)
        return;
    while (const auto starved = decodeQueued()) {
        if (queuedBytes() <= kMaxQueuedBytes)
            return;
        m_sources[*starved].stalled = true;
    }
}

void TraceDecoder::finish(Ending ending)
{
    sameRun();
    finishRun(ending);
}

void TraceDecoder::finishRun(Ending ending)
{
    for (auto &[core, source] : m_sources) {
        if (!source.decoder->closed())
            source.decoder->close(ending);
    }
    decodeQueued();
    for (auto &[core, source] : m_sources)
        source.decoder->finish();
    m_dictionary.names().finishRun();
}

TraceDecoder::Source &TraceDecoder::sourceOf(std::uint64_t core)
{
    Source &source = m_sources[core];
    if (!source.decoder)
        source.decoder = std::make_unique<CoreDecoder>(core, m_dictionary, m_process, m_context);
    return source;
}

void TraceDecoder::openNewCores()
{
    if (!m_startTicks && !m_sources.empty()) {
        m_dictionary.open();
        m_startTicks = kNever;
        for (const auto &[core, source] : m_sources)
            m_startTicks = std::min(*m_startTicks, source.decoder->firstTicks().value_or(kNever));
        if (m_run > 0) {
            // A capture may lack its start, but the missing start of a later run is a loss.
            const auto whole = [](const auto &each) { return each.second.decoder->hasItsStart(); };
            if (!std::ranges::all_of(m_sources, whole))
                m_startTicks = 0;
            m_context.events.add(
                {.time = scale().value_or(TickScale{}).timeOf(*m_startTicks).value_or(Time()),
                 .kind = EventKind::Restart});
        }
    }
    for (auto &[core, source] : m_sources) {
        if (!std::exchange(source.opened, true))
            source.decoder->open(*m_startTicks, !m_inOrder);
    }
}

std::size_t TraceDecoder::queuedBytes() const
{
    std::size_t bytes = 0;
    for (const auto &[core, source] : m_sources)
        bytes += source.decoder->queuedBytes();
    return bytes;
}

} // namespace cpt::agent
