#include "decode/agent/byte_stream.h"

namespace cpt::agent {
namespace {

/// A link that fails can leave part of a record and then part of a frame, which together could pass
/// for a record. Drops everything from the first such frame on.
void cutAtTornFrame(std::vector<std::uint8_t> &records)
{
    for (std::size_t at = 0; at + 1 < records.size(); ++at) {
        const std::uint8_t third =
            at + 2 < records.size() ? records[at + 2] : std::uint8_t{CPT_TAG_FRAME};
        if (records[at] == CPT_TAG_FRAME && records[at + 1] == CPT_WIRE_FRAME_MAGIC_1
            && (third == CPT_WIRE_FRAME_MAGIC_2 || third == CPT_TAG_FRAME))
            return records.resize(at);
    }
}

} // namespace

void ByteStream::feed(Bytes bytes, std::uint64_t offset)
{
    if (m_pending.empty() && std::count(bytes.begin(), bytes.end(), CPT_TAG_FRAME) == 0)
        takeRecordBytes(bytes);
    else
        seekFrames(bytes, offset);
}

void ByteStream::seekFrames(Bytes bytes, std::uint64_t offset)
{
    // Records can hold the frame's first byte, but hardly its magic and sums as well.
    m_pending.insert(m_pending.end(), bytes.begin(), bytes.end());
    Bytes rest = m_pending;
    while (!rest.empty() && !couldBecomeFrame(rest)) {
        std::size_t used = 0;
        if (const std::optional<Frame> frame = frameAt(rest)) {
            takeFrame(*frame, offset);
            used = frame->size();
        } else {
            used = static_cast<std::size_t>(std::find(rest.begin() + 1, rest.end(), CPT_TAG_FRAME)
                                            - rest.begin());
            takeRecordBytes(rest.first(used));
        }
        rest = rest.subspan(used);
    }
    m_pending.erase(m_pending.begin(), m_pending.end() - std::ssize(rest));
}

void ByteStream::noteWraps(std::optional<std::uint8_t> flags)
{
    constexpr std::size_t mostInABlock = std::size_t{1} << 20;
    if (!m_block)
        return;
    if (m_block->wraps.size() < mostInABlock)
        m_block->wraps.push_back({m_block->records.size(), flags});
    else
        m_block->wraps.back().flags.reset();
}

void ByteStream::confirm()
{
    m_confirmedBytes = m_block ? m_block->records.size() : 0;
}

void ByteStream::lose()
{
    m_pending.clear();
    endBlock(true);
}

void ByteStream::reject()
{
    if (m_block)
        m_block->records.resize(m_confirmedBytes);
    lose();
}

void ByteStream::finish()
{
    takeRecordBytes(m_pending);
    if (m_block)
        cutAtTornFrame(m_block->records);
    endBlock(false);
}

void ByteStream::takeFrame(const Frame &frame, std::uint64_t offset)
{
    m_recognised = true;
    if (frame.type != CPT_FRAME_BLOCK) {
        m_trace.addFrame(frame);
        return;
    }
    std::optional<Block> next = Block::fromHeader(frame, m_trace.inputName());
    if (m_block && next && next->droppedByLink != m_block->droppedByLink)
        cutAtTornFrame(m_block->records);
    endBlock(false);
    m_block = std::move(next);
    if (!m_block)
        return;
    if (!m_coreName.empty())
        m_trace.nameCore(m_block->core, m_coreName);
    m_block->records.reserve(m_lastBlockBytes);
    m_block->offset = offset;
    m_block->streamed = true;
    m_block->dropped += m_block->droppedByLink;
    m_skipped = m_skipped.value_or(m_unused);
}

void ByteStream::takeRecordBytes(Bytes bytes)
{
    m_unused += m_block ? 0 : bytes.size();
    if (!m_block)
        return;
    if (m_block->records.size() + bytes.size() > CPT_WIRE_MAX_BLOCK_BYTES)
        endBlock(false); // the next header was damaged, which the gap in sequence will show
    else
        m_block->records.insert(m_block->records.end(), bytes.begin(), bytes.end());
}

void ByteStream::endBlock(bool cut)
{
    m_confirmedBytes = 0;
    if (!m_block)
        return;
    m_block->cut = cut;
    m_lastBlockBytes = m_block->records.size();
    m_trace.addBlock(std::move(*m_block));
    m_block.reset();
    m_trace.decodeSome();
}

} // namespace cpt::agent
