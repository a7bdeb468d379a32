#include "decode/coresight/trace_buffer.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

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

/// The busiest ids, for the user to compare with the one that was expected.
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

/// Calls `visit(id, bytes)` for each source that has any in `deframer`.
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

void decodeWith(const Input &input, DecodeContext &context, const BufferPlan &plan)
{
    BufferReader reader(input, context);
    reader.read(input.file(), input.name(), plan);
    reader.finish();
}

} // namespace

BufferPlan BufferPlan::detect(Bytes start, Framing framing)
{
    BufferPlan plan{.framing = framing, .triesAllIds = framing != Framing::None};
    Deframer deframer(framing);
    deframer.split(start, 0);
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
            // A few frames are too short to break the rules of raw ITM, so they get a start.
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

    // ITM's rules are loose, so more than one framing may fit. A buffer holds whole frames; failing
    // that sign, the one that explains most wins.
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

BufferReader::BufferReader(const Input &input, DecodeContext &context)
    : m_context(context), m_ports(context), m_agent(input.name(), context), m_stm(m_agent, m_ports)
{
}

void BufferReader::read(const File &file, const std::string &name, BufferPlan plan)
{
    plan.restrictTo(m_context.options.traceIds);
    if (has(plan, Protocol::Itm))
        openItms(startOf(file), plan);

    Deframer deframer(plan.framing);
    Tally tally;
    forEachPiece(file, kPieceBytes, m_context.progress, [&](Bytes piece, std::uint64_t offset) {
        if (m_context.probe && offset >= m_context.probe->mostBytes) {
            m_context.probe->stoppedEarly = true;
            return false;
        }
        while (const std::optional<std::size_t> taken = deframer.splitUpToBreak(piece, offset)) {
            feed(deframer, plan, tally);
            piece = piece.subspan(*taken);
            offset += *taken;
            breakOff(name, offset - 1);
        }
        feed(deframer, plan, tally);
        return true;
    });
    if (plan.framing == Framing::Memory && file.size() % Deframer::kFrameBytes != 0)
        m_context.problems.report({ProblemKind::EndsInRecord, {name}});
    sumUp(name, tally);
}

void BufferReader::finish()
{
    for (auto &[id, itm] : m_itms)
        itm.finish();
    m_stm.finish();
    m_ports.map.reportUnused(m_context.problems);
    for (const TraceIdOption &wanted : m_context.options.traceIds) {
        if (!m_idsSeen.contains(wanted.id))
            m_context.problems.reportEach(
                {ProblemKind::SourceAbsent,
                 {fmt::format("{:#04x}", wanted.id), m_agent.inputName()}});
    }
}

void BufferReader::openItms(Bytes start, const BufferPlan &plan)
{
    Deframer deframer(plan.framing);
    deframer.split(start, 0);
    for (const auto &[id, protocol] : plan.sources) {
        if (protocol == Protocol::Itm)
            m_itms.try_emplace(id, id, itm::Survey::of(deframer.source(id.value_or(0)).bytes),
                               m_agent, m_ports);
    }
}

void BufferReader::feed(const Deframer &deframer, const BufferPlan &plan, Tally &tally)
{
    forEachSource(deframer, plan.framing, [&](SourceId id, const SourceBytes &source) {
        if (id)
            tally.bytesById[*id] += source.bytes.size();
        const auto planned = plan.sources.find(id);
        if (planned != plan.sources.end() && planned->second == Protocol::Itm) {
            noteDecoded(id, Protocol::Itm, plan, tally);
            m_itms.at(id).feed(source);
        } else if (planned != plan.sources.end() || plan.triesAllIds) {

            m_stm.feed(id, source);
            if (m_stm.synchronised(id))
                noteDecoded(id, Protocol::Stm, plan, tally);
        }
    });
}

void BufferReader::noteDecoded(SourceId id, Protocol protocol, const BufferPlan &plan, Tally &tally)
{
    constexpr std::array framings{"none", "etf", "tpiu"};
    const TraceSource source{std::string(kProtocolNames[indexOf(protocol)]),
                             framings[indexOf(plan.framing)], id};
    std::vector<TraceSource> &known = m_context.names.catalog().traceSources;
    if (std::find(known.begin(), known.end(), source) == known.end())
        known.push_back(source);
    tally.decoded = true;
}

void BufferReader::breakOff(const std::string &name, std::uint64_t offset)
{
    m_context.problems.report({ProblemKind::BadPackets, {name, std::to_string(offset)}});
    m_stm.breakOff(offset);
    for (auto &[id, itm] : m_itms)
        itm.breakOff(offset);
}

void BufferReader::sumUp(const std::string &name, const Tally &tally)
{
    for (const auto &[id, bytes] : tally.bytesById)
        m_idsSeen.insert(id);
    if (!tally.decoded)
        m_context.problems.report({ProblemKind::NoSync, {name, listIds(tally.bytesById)}});
}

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

bool holdsStp(const Input &input, const Progress &)
{
    return !input.isFolder() && has(BufferPlan::detect(input.file()), Protocol::Stm);
}

bool holdsItm(const Input &input, const Progress &)
{
    return !input.isFolder() && !itm::isText(startOf(input.file()))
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

} // namespace cpt::coresight
