#include "decode/agent/trace_decoder.h"

#include <limits>
#include <utility>

namespace cpt::agent {
namespace {

constexpr std::size_t kOpeningBytes = std::size_t{1} << 20;
constexpr std::size_t kMaxQueuedBytes = std::size_t{48} << 20;
constexpr std::uint64_t kNever = std::numeric_limits<std::uint64_t>::max();

} // namespace

TraceDecoder::TraceDecoder(std::string inputName, DecodeContext &context)
    : m_inputName(std::move(inputName)), m_context(context), m_dictionary(context)
{
}

void TraceDecoder::addBlock(Block block)
{
    Source &source = sourceOf(block.core);
    // Damage can divert a header to another channel, which gives its block up only at the end. The
    // gap in sequence has been reported by then.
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
    // A core that wrote nothing is left out, but one whose blocks were lost may have run anything.
    if (ending == Ending::Lost || m_sources.contains(core))
        sourceOf(core).decoder->close(ending);
}

std::optional<std::uint64_t> TraceDecoder::decodeUntilStarved()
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
    while (const auto starved = decodeUntilStarved()) {
        if (queuedBytes() <= kMaxQueuedBytes)
            return;
        m_sources[*starved].stalled = true;
    }
}

void TraceDecoder::finish(Ending ending)
{
    for (auto &[core, source] : m_sources)
        source.decoder->close(ending);
    decodeUntilStarved();
}

TraceDecoder::Source &TraceDecoder::sourceOf(std::uint64_t core)
{
    Source &source = m_sources[core];
    if (!source.decoder)
        source.decoder = std::make_unique<CoreDecoder>(core, m_inputName, m_dictionary, m_context);
    return source;
}

void TraceDecoder::openNewCores()
{
    if (!m_startTicks && !m_sources.empty()) {
        m_dictionary.open();
        m_startTicks = kNever;
        for (const auto &[core, source] : m_sources)
            m_startTicks = std::min(*m_startTicks, source.decoder->firstTicks().value_or(kNever));
    }
    for (auto &[core, source] : m_sources) {
        if (!std::exchange(source.opened, true))
            source.decoder->open(*m_startTicks);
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
