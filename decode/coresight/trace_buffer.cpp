#include "decode/coresight/trace_buffer.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

#include <cassert>
#include <cstring>
#include <utility>

namespace cpt::coresight {
namespace {

constexpr std::size_t kPieceBytes = std::size_t{1} << 16;
constexpr std::int64_t kFramesHeadStart = 3;
constexpr std::uint64_t kProbeBytes = std::uint64_t{1} << 20;

/// STPv2's ASYNC and VERSION are 21 F nibbles and then 0, F, 0, 0, at either half of a byte.
bool holdsStpSync(Bytes bytes)
{
    int run = 0;
    const auto nibble = [&](std::size_t at) { return (bytes[at / 2] >> (at % 2 * 4)) & 0xF; };
    for (std::size_t at = 0; at + 3 < 2 * bytes.size(); ++at) {
        if (run >= 21 && nibble(at) == 0 && nibble(at + 1) == 0xF && nibble(at + 2) == 0
            && nibble(at + 3) == 0)
            return true;
        run = nibble(at) == 0xF ? run + 1 : 0;
    }
    return false;
}

/// Lists the busiest ids, for the user to compare with the expected id.
std::string listIds(const std::map<std::uint8_t, std::uint64_t> &bytesById)
{
    constexpr std::size_t most = 6;
    std::vector<std::pair<std::uint8_t, std::uint64_t>> ids(bytesById.begin(), bytesById.end());
    std::stable_sort(ids.begin(), ids.end(), [](const auto &left, const auto &right) {
        return left.second > right.second;
    });
    std::string text;
    for (std::size_t index = 0; index < std::min(ids.size(), most); ++index)
        text += fmt::format("{}{:#04x}", index > 0 ? ", " : "", ids[index].first);
    return text.empty() ? "-" : text;
}

bool has(const BufferPlan &plan, Protocol protocol)
{
    return std::any_of(plan.sources.begin(), plan.sources.end(),
                       [&](const auto &source) { return source.second == protocol; });
}

/// A sink pads with whole frames of syncs at most, while a port sends them singly.
bool hasPortSyncs(Bytes bytes)
{
    constexpr std::array<std::uint8_t, 4> sync{0xFF, 0xFF, 0xFF, 0x7F};
    const auto first = std::search(bytes.begin(), bytes.end(), sync.begin(), sync.end());
    auto end = first;
    while (bytes.end() - end >= std::ssize(sync) && std::equal(sync.begin(), sync.end(), end))
        end += std::ssize(sync);
    constexpr std::ptrdiff_t frame = Deframer::kFrameBytes;
    return first != bytes.end()
        && ((first - bytes.begin()) % frame != 0 || (end - first) % frame != 0);
}

/// Calls `visit(id, bytes)` for each source that has bytes in `deframer`.
template <typename Visit>
void forEachSource(const Deframer &deframer, Framing framing, Visit visit)
{
    if (framing == Framing::None)
        return visit(SourceId(), deframer.source(0));
    for (std::uint8_t id = Deframer::kFirstId; id <= Deframer::kLastId; ++id) {
        if (!deframer.source(id).bytes.empty())
            visit(SourceId(id), deframer.source(id));
    }
}

/// Returns the start of `file`, as much as detection looks at, past any long run of zeros.
std::vector<std::uint8_t> startOf(const File &file)
{
    std::vector<std::uint8_t> bytes(std::min(kProbeBytes, file.size()));
    const auto isPadding = [&](std::uint64_t offset) {
        const Bytes piece =
            Bytes(bytes).first(file.read(offset, std::span(bytes).first(kPieceBytes)));
        return piece.front() == 0
            && std::memcmp(piece.data(), piece.data() + 1, piece.size() - 1) == 0;
    };
    std::uint64_t offset = 0;
    while (file.size() - offset > kProbeBytes && isPadding(offset))
        offset += kPieceBytes;
    bytes.resize(file.read(offset, bytes));
    return bytes;
}

void decodeWith(const Input &input, DecodeContext &context, const BufferPlan &plan)
{
    BufferDecoder decoder(context);
    decoder.read(input.file(), input.name(), plan);
    decoder.finish();
}

bool holdsStp(const Input &input, const Progress &)
{
    return has(BufferPlan::detect(input.file()), Protocol::Stm);
}

bool holdsItm(const Input &input, const Progress &)
{
    return !itm::isText(startOf(input.file()))
        && has(BufferPlan::detect(input.file()), Protocol::Itm);
}

void decodeDump(const Input &input, DecodeContext &context)
{
    decodeWith(input, context, BufferPlan::detect(input.file()));
}

void decodeMemoryFrames(const Input &input, DecodeContext &context)
{
    decodeWith(input, context, BufferPlan::detect(startOf(input.file()), Framing::Memory));
}

void decodeTpiuFrames(const Input &input, DecodeContext &context)
{
    decodeWith(input, context, BufferPlan::detect(startOf(input.file()), Framing::Port));
}

void decodeRawStp(const Input &input, DecodeContext &context)
{
    decodeWith(input, context, {Framing::None, {{std::nullopt, Protocol::Stm}}});
}

void decodeRawItm(const Input &input, DecodeContext &context)
{
    decodeWith(input, context, {Framing::None, {{std::nullopt, Protocol::Itm}}});
}

} // namespace

BufferPlan BufferPlan::detect(Bytes start, Framing framing)
{
    BufferPlan plan{.framing = framing, .triesAllIds = framing != Framing::None};
    Deframer deframer(framing);
    deframer.split(start);
    std::size_t carried = 0;
    forEachSource(deframer, framing,
                  [&](SourceId, const SourceBytes &source) { carried += source.bytes.size(); });

    forEachSource(deframer, framing, [&](SourceId id, const SourceBytes &source) {
        // Noise spreads over all ids, and a little of it can pass for ITM.
        const bool substantial = source.bytes.size() * 8 >= carried;
        if (holdsStpSync(source.bytes)) {
            plan.sources[id] = Protocol::Stm;
        } else if (const itm::Survey survey = itm::Survey::of(source.bytes);
                   substantial && survey.looksLikeItm) {
            plan.sources[id] = Protocol::Itm;
            // A few frames are too short to break the rules of raw ITM, so frames get a head start.
            plan.itmEvidence += survey.evidence + (id ? kFramesHeadStart : 0);
        }
    });
    return plan;
}

BufferPlan BufferPlan::detect(const File &file)
{
    const std::vector<std::uint8_t> start = startOf(file);
    std::vector<BufferPlan> plans;
    if (hasPortSyncs(start))
        plans.push_back(detect(start, Framing::Port));
    for (const Framing framing : {Framing::Memory, Framing::None})
        plans.push_back(detect(start, framing));

    // ITM's rules are loose, so more than one framing may fit. A buffer must hold whole frames; if
    // that does not decide, the framing that explains most wins.
    const auto rank = [&](const BufferPlan &plan) {
        const bool fitsSize =
            plan.framing != Framing::Memory || file.size() % Deframer::kFrameBytes == 0;
        return std::tuple(has(plan, Protocol::Stm), has(plan, Protocol::Itm),
                          fitsSize || plan.sources.empty(),
                          has(plan, Protocol::Stm) ? 0 : plan.itmEvidence);
    };
    return *std::max_element(
        plans.begin(), plans.end(),
        [&](const BufferPlan &left, const BufferPlan &right) { return rank(left) < rank(right); });
}

void BufferPlan::restrictTo(const std::vector<TraceIdOption> &wanted)
{
    if (wanted.empty() || framing == Framing::None)
        return;
    const std::map<SourceId, Protocol> found = std::exchange(sources, {});
    triesAllIds = false;
    for (const TraceIdOption &option : wanted)
        sources[option.id] = option.protocol.value_or(
            found.contains(option.id) ? found.at(option.id) : Protocol::Stm);
}

void BufferPlan::surveyItms(Bytes start)
{
    Deframer deframer(framing);
    deframer.split(start);
    for (const auto &[id, protocol] : sources) {
        if (protocol == Protocol::Itm)
            itmSurveys[id] = itm::Survey::of(deframer.source(id.value_or(0)).bytes);
    }
}

BufferDecoder::BufferDecoder(DecodeContext &context)
    : m_context(context), m_ports(context), m_agent(context), m_stm(m_agent, m_ports)
{
}

void BufferDecoder::read(const File &file, const std::string &name, BufferPlan plan)
{
    plan.restrictTo(m_context.options.traceIds);
    if (has(plan, Protocol::Itm))
        plan.surveyItms(startOf(file));
    beginBuffer(name, plan);
    forEachPiece(file, kPieceBytes, m_context.progress, [&](Bytes piece, std::uint64_t offset) {
        if (m_context.probe && offset >= m_context.probe->mostBytes) {
            m_context.probe->stoppedEarly = true;
            return false;
        }
        feed(piece);
        return true;
    });
    endBuffer();
}

void BufferDecoder::beginBuffer(std::string name, const BufferPlan &plan)
{
    endBuffer();
    for (const auto &[id, protocol] : plan.sources) {
        assert(protocol != Protocol::Itm || plan.itmSurveys.contains(id));
        if (protocol == Protocol::Itm)
            m_itms.try_emplace(id, id, plan.itmSurveys.at(id), m_agent, m_ports);
    }
    m_buffer = std::make_unique<Buffer>(Buffer{std::move(name), plan, Deframer(plan.framing)});
}

void BufferDecoder::feed(Bytes bytes)
{
    assert(m_buffer);
    while (const std::optional<std::size_t> taken = m_buffer->deframer.splitUpToBreak(bytes)) {
        feedSources(*m_buffer);
        breakOff(*m_buffer);
        bytes = bytes.subspan(*taken);
    }
    feedSources(*m_buffer);
}

void BufferDecoder::finish()
{
    endBuffer();
    for (auto &[id, itm] : m_itms)
        itm.finish();
    m_stm.finish();
    m_ports.map.reportUnused(m_context.problems);
    for (const TraceIdOption &wanted : m_context.options.traceIds) {
        if (!m_idsSeen.contains(wanted.id))
            m_context.problems.reportEach(
                {ProblemKind::SourceAbsent,
                 {fmt::format("{:#04x}", wanted.id), m_context.inputName}});
    }
}

void BufferDecoder::feedSources(Buffer &buffer)
{
    const BufferPlan &plan = buffer.plan;
    forEachSource(buffer.deframer, plan.framing, [&](SourceId id, const SourceBytes &source) {
        if (id)
            buffer.bytesById[*id] += source.bytes.size();
        const auto planned = plan.sources.find(id);
        if (planned != plan.sources.end() && planned->second == Protocol::Itm) {
            noteDecoded(id, Protocol::Itm, buffer);
            m_itms.at(id).feed(source);
        } else if (planned != plan.sources.end() || plan.triesAllIds) {
            m_stm.feed(id, source);
            if (m_stm.synchronised(id))
                noteDecoded(id, Protocol::Stm, buffer);
        }
    });
}

void BufferDecoder::noteDecoded(SourceId id, Protocol protocol, Buffer &buffer)
{
    constexpr std::array framings{"none", "etf", "tpiu"};
    const TraceSource source{std::string(kProtocolNames[indexOf(protocol)]),
                             framings[indexOf(buffer.plan.framing)], id};
    std::vector<TraceSource> &known = m_context.names.catalog().traceSources;
    if (std::find(known.begin(), known.end(), source) == known.end())
        known.push_back(source);
    buffer.decoded = true;
}

void BufferDecoder::breakOff(const Buffer &buffer)
{
    const std::uint64_t offset = buffer.deframer.offset() - 1;
    m_context.problems.report({ProblemKind::BadPackets, {buffer.name, std::to_string(offset)}});
    m_stm.breakOff(offset);
    for (auto &[id, itm] : m_itms)
        itm.breakOff(offset);
}

void BufferDecoder::endBuffer()
{
    const std::unique_ptr<Buffer> buffer = std::move(m_buffer);
    if (!buffer)
        return;
    if (buffer->plan.framing == Framing::Memory && buffer->deframer.isInsideFrame())
        m_context.problems.report({ProblemKind::EndsInRecord, {buffer->name}});
    for (const auto &[id, bytes] : buffer->bytesById)
        m_idsSeen.insert(id);
    if (!buffer->decoded)
        m_context.problems.report(
            {ProblemKind::NoSync, {buffer->name, listIds(buffer->bytesById)}});
}

/// Reads a bare dump, with nothing to describe it. STPv2's sync is a sure sign, wherever it lies.
extern const Format kStmFormat{.name = "coresight",
                               .title = QT_TRANSLATE_NOOP("Formats", "STM trace"),
                               .confidence = 60,
                               .hasSigns = holdsStp,
                               .decode = decodeDump,
                               .takes = kHardwareOptions};

extern const Format kSwoFormat{.name = "swo",
                               .title = QT_TRANSLATE_NOOP("Formats", "ITM trace"),
                               .confidence = Format::kGuess,
                               .hasSigns = holdsItm,
                               .decode = decodeDump,
                               .takes = kHardwareOptions};

// These formats read the same dumps, when the user says how they are framed.
extern const Format kEtfFormat{.name = "etf",
                               .title = QT_TRANSLATE_NOOP("Formats", "ETF, ETB or ETR frames"),
                               .decode = decodeMemoryFrames,
                               .takes = kHardwareOptions};

extern const Format kTpiuFormat{.name = "tpiu",
                                .title = QT_TRANSLATE_NOOP("Formats", "TPIU frames"),
                                .decode = decodeTpiuFrames,
                                .takes = kHardwareOptions};

extern const Format kRawStpFormat{.name = "stp",
                                  .title = QT_TRANSLATE_NOOP("Formats", "Unframed STPv2"),
                                  .decode = decodeRawStp,
                                  .takes = kHardwareOptions};

extern const Format kRawItmFormat{.name = "itm",
                                  .title = QT_TRANSLATE_NOOP("Formats", "Unframed ITM"),
                                  .decode = decodeRawItm,
                                  .takes = kHardwareOptions};

} // namespace cpt::coresight
