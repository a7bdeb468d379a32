#include "decode/coresight/trace_buffer.h"

#include <fmt/format.h>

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

BufferReader::BufferReader(const Input &input, DecodeContext &context)
    : m_context(context), m_agent(input.name(), context), m_stm(m_agent)
{
}

void BufferReader::read(const File &file, const std::string &name, const BufferPlan &plan)
{
    if (has(plan, Protocol::Itm)) {
        Deframer start(plan.framing);
        start.split(startOf(file), 0);
        for (const auto &[id, protocol] : plan.sources) {
            if (protocol == Protocol::Itm)
                m_itms.try_emplace(id, id, itm::Survey::of(start.source(id.value_or(0)).bytes),
                                   m_agent);
        }
    }

    Deframer deframer(plan.framing);
    std::map<std::uint8_t, std::uint64_t> bytesById;
    bool decoded = false;
    forEachPiece(file, kPieceBytes, m_context.progress, [&](Bytes piece, std::uint64_t offset) {
        deframer.split(piece, offset);
        forEachSource(deframer, plan.framing, [&](SourceId id, const SourceBytes &source) {
            if (id)
                bytesById[*id] += source.bytes.size();
            const auto planned = plan.sources.find(id);
            if (planned != plan.sources.end() && planned->second == Protocol::Itm) {
                m_itms.at(id).feed(source);
                decoded = true;
            } else if (planned != plan.sources.end() || plan.triesAllIds) {
                m_stm.feed(id, source);
                decoded |= m_stm.synchronised(id);
            }
        });
        return true;
    });

    if (plan.framing == Framing::Memory && file.size() % Deframer::kFrameBytes != 0)
        m_context.problems.report({Trouble::CutShort, {name}});
    if (const auto offset = deframer.firstBrokenFrame())
        m_context.problems.report({Trouble::BadPackets, {name, std::to_string(*offset)}});
    if (!decoded)
        m_context.problems.report({Trouble::NoSync, {name, listIds(bytesById)}});
}

void BufferReader::finish()
{
    for (auto &[id, itm] : m_itms)
        itm.finish();
    m_stm.finish();
}

std::vector<std::uint8_t> startOf(const File &file)
{
    std::vector<std::uint8_t> bytes(std::min(kProbeBytes, file.size()));
    file.read(0, bytes);
    return bytes;
}

bool holdsStp(const Input &input, const Progress &)
{
    return !input.isFolder() && has(BufferPlan::detect(input.file()), Protocol::Stm);
}

bool holdsItm(const Input &input, const Progress &)
{
    return !input.isFolder() && has(BufferPlan::detect(input.file()), Protocol::Itm);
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
