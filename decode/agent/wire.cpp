#include "decode/agent/wire.h"

#include "model/core/error_codes.h"

#include <algorithm>

namespace cpt::agent {
namespace {

constexpr std::array<std::uint8_t, 3> kMagic{CPT_TAG_FRAME, CPT_WIRE_FRAME_MAGIC_1,
                                             CPT_WIRE_FRAME_MAGIC_2};

bool startsLikeFrame(Bytes bytes)
{
    const Bytes start = bytes.first(std::min(bytes.size(), kMagic.size()));
    return std::equal(start.begin(), start.end(), kMagic.begin());
}

bool holdsWholeFrame(Bytes bytes)
{
    constexpr std::size_t head = CPT_WIRE_FRAME_HEAD_BYTES;
    return bytes.size() >= head
        && bytes.size() >= head + bytes[head - 1] + CPT_WIRE_FRAME_SUM_BYTES;
}

} // namespace

std::string_view FieldReader::name()
{
    const std::uint64_t length = number();
    m_ok &= length <= rest().size();
    if (!m_ok)
        return {};
    const std::string_view text(reinterpret_cast<const char *>(m_at), length);
    m_at += length;
    return text;
}

std::optional<Frame> frameAt(Bytes bytes)
{
    if (!startsLikeFrame(bytes) || !holdsWholeFrame(bytes))
        return std::nullopt;
    const Frame frame{bytes[3], bytes.subspan(CPT_WIRE_FRAME_HEAD_BYTES, bytes[4])};
    const std::size_t sumsAt = frame.size() - CPT_WIRE_FRAME_SUM_BYTES;

    std::uint8_t sum = 0;
    std::uint8_t sumOfSums = 0;
    for (std::size_t at = kMagic.size(); at < sumsAt; ++at) {
        sum += bytes[at];
        sumOfSums += sum;
    }
    if (bytes[sumsAt] != sum || bytes[sumsAt + 1] != sumOfSums)
        return std::nullopt;
    return frame;
}

bool holdsFrame(Bytes bytes, cpt_wire_frame type)
{
    for (; !bytes.empty(); bytes = bytes.subspan(1)) {
        if (const std::optional<Frame> frame = frameAt(bytes); frame && frame->type == type)
            return true;
    }
    return false;
}

bool couldBecomeFrame(Bytes bytes)
{
    return startsLikeFrame(bytes) && !holdsWholeFrame(bytes);
}

std::optional<Block> Block::fromHeader(const Frame &frame, const std::string &inputName)
{
    if (frame.type != CPT_FRAME_BLOCK)
        return std::nullopt;
    FieldReader fields(frame.fields);
    if (const std::uint64_t version = fields.number(); version > CPT_WIRE_VERSION)
        throw Failure(ErrorCode::NewerCapture, {inputName, std::to_string(version)});

    Block block;
    block.core = fields.number();
    block.sequence = static_cast<std::uint32_t>(fields.number());
    block.dropped = static_cast<std::uint32_t>(fields.number());
    block.ticks = fields.number();
    block.context = fields.number();
    block.isrDepth = fields.number();
    block.slots = fields.number();
    if (block.slots > block.readings.size() || block.core > kMaxCoreNumber)
        return std::nullopt;
    for (std::size_t slot = 0; slot < block.slots; ++slot)
        block.readings[slot] = fields.number();
    if (!fields.rest().empty())
        block.droppedByLink = static_cast<std::uint32_t>(fields.number());
    for (std::uint64_t *field : {&block.epoch, &block.threadState, &block.cpu})
        *field = fields.rest().empty() ? 0 : fields.number();
    return fields.ok() ? std::optional(std::move(block)) : std::nullopt;
}

bool parseRecords(const Block &block, std::vector<Record> &records)
{
    records.clear();
    Record record{.ticks = block.ticks, .readings = block.readings};
    for (FieldReader fields(block.records); !fields.rest().empty();) {
        record.position = block.records.size() - fields.rest().size();
        record.tag = fields.byte();
        record.overflows = 0;
        if (record.tag == CPT_TAG_END)
            return !block.streamed; // Only memory holds this tag.
        if (record.tag == CPT_TAG_OVERFLOW) {
            record.overflows = static_cast<std::uint32_t>(fields.number());
            record.tag = fields.byte();
        }
        if (record.tag == CPT_TAG_END || record.tag >= CPT_TAG_OVERFLOW)
            return false;

        record.ticks += fields.number();
        for (std::size_t slot = 0; slot < block.slots; ++slot)
            record.readings[slot] += fields.number();

        std::uint64_t count = record.tag >> CPT_WIRE_SHAPE_SHIFT;
        if (count == CPT_WIRE_SHAPE_LIST) {
            record.listPosition =
                static_cast<std::uint16_t>(block.records.size() - fields.rest().size());
            count = fields.number();
        }
        record.arguments = {};
        record.count =
            static_cast<std::uint8_t>(std::min<std::uint64_t>(count, record.arguments.size()));
        for (std::uint64_t index = 0; index < count && fields.ok(); ++index) {
            const std::uint64_t argument = fields.number();
            if (index < record.arguments.size())
                record.arguments[index] = argument;
        }
        if (!fields.ok())
            return false;
        records.push_back(record);
    }
    return true;
}

} // namespace cpt::agent
