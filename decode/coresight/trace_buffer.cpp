#include "decode/coresight/trace_buffer.h"

#include <fmt/format.h>

namespace cpt::coresight {
namespace {

constexpr std::size_t kPieceBytes = std::size_t{1} << 16;
constexpr std::uint64_t kProbeBytes = std::uint64_t{1} << 22;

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

} // namespace

void readFramedBuffer(const File &file, const std::string &name,
                      const std::set<std::uint8_t> &traceIds, StmDecoder &stm,
                      DecodeContext &context)
{
    Deframer deframer;
    std::map<std::uint8_t, std::uint64_t> bytesById;
    forEachPiece(file, kPieceBytes, context.progress, [&](Bytes piece, std::uint64_t offset) {
        deframer.split(piece, offset);
        for (std::uint8_t id = Deframer::kFirstId; id <= Deframer::kLastId; ++id) {
            const SourceBytes &source = deframer.source(id);
            if (!source.bytes.empty())
                bytesById[id] += source.bytes.size();
            if (traceIds.empty() || traceIds.contains(id))
                stm.feed(id, source);
        }
        return true;
    });

    if (file.size() % Deframer::kFrameBytes != 0)
        context.problems.report({Trouble::CutShort, {name}});
    if (std::none_of(bytesById.begin(), bytesById.end(),
                     [&](const auto &entry) { return stm.synchronised(entry.first); }))
        context.problems.report({Trouble::NoSync, {name, listIds(bytesById)}});
}

void readUnframedBuffer(const File &file, const std::string &name, StmDecoder &stm,
                        DecodeContext &context)
{
    SourceBytes source;
    forEachPiece(file, kPieceBytes, context.progress, [&](Bytes piece, std::uint64_t offset) {
        source.bytes.assign(piece.begin(), piece.end());
        source.base = offset;
        stm.feed(std::nullopt, source);
        return true;
    });
    if (!stm.synchronised(std::nullopt))
        context.problems.report({Trouble::NoSync, {name, listIds({})}});
}

bool isTraceBuffer(const Input &input, const Progress &)
{
    Deframer deframer;
    deframer.split(input.head(kProbeBytes), 0);
    for (std::uint8_t id = Deframer::kFirstId; id <= Deframer::kLastId; ++id) {
        if (holdsStpSync(deframer.source(id).bytes))
            return true;
    }
    return false;
}

void decodeTraceBuffer(const Input &input, DecodeContext &context)
{
    StmDecoder stm(input, context);
    readFramedBuffer(input.file(), input.name(), {}, stm, context);
    stm.finish();
}

} // namespace cpt::coresight
