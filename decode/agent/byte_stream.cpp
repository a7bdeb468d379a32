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

void ByteStream::feed(Bytes bytes, std::uint64_t offset, Placing placing)
{
    if (m_pending.empty() && std::count(bytes.begin(), bytes.end(), CPT_TAG_FRAME) == 0)
        takeRecordBytes(bytes);
    else
        seekFrames(bytes, offset, placing);
}

void ByteStream::seekFrames(Bytes bytes, std::uint64_t offset, Placing placing)
{
    // Records can hold the frame's first byte, but hardly its magic and sums as well.
    m_pending.insert(m_pending.end(), bytes.begin(), bytes.end());
    Bytes rest = m_pending;
    while (!rest.empty() && !couldBecomeFrame(rest)) {
        std::size_t used = 0;
        if (const std::optional<Frame> frame = frameAt(rest)) {
            takeFrame(*frame,
                      placing == Placing::EachByte ? offset + bytes.size() - rest.size() : offset);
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
    if (!block())
        return;
    if (block()->wraps.size() < mostInABlock)
        block()->wraps.push_back({block()->records.size(), flags});
    else
        block()->wraps.back().flags.reset();
}

void ByteStream::confirm()
{
    m_confirmedBytes = block() ? block()->records.size() : 0;
}

void ByteStream::lose()
{
    m_pending.clear();
    endBlock(true);
}

void ByteStream::reject()
{
    if (block())
        block()->records.resize(m_confirmedBytes);
    lose();
}

void ByteStream::finish()
{
    takeRecordBytes(m_pending);
    if (block())
        cutAtTornFrame(block()->records);
    endBlock(false);
}

void ByteStream::takeFrame(const Frame &frame, std::uint64_t offset)
{
    m_recognised = true;
    if (frame.type != CPT_FRAME_BLOCK) {
        m_trace.addFrame(frame);
        return;
    }
    std::optional<Block> next = Block::fromHeader(frame, m_trace.context().inputName);
    const bool restarts = next && m_trace.showsRestart(*next);
    if (block() && next && (restarts || next->droppedByLink != block()->droppedByLink))
        cutAtTornFrame(block()->records);
    // If the new run's first header is missing, its records may be appended to the old run's.
    const bool spliced = restarts && next->sequence != 0;
    if (block() && spliced)
        block()->records.clear();
    endBlock(spliced);
    if (next)
        m_trace.noteHeader(*next, m_block);
    block() = std::move(next);
    if (!block())
        return;
    if (!m_coreName.empty())
        m_trace.nameCore(block()->core, m_coreName);
    block()->records.reserve(m_lastBlockBytes);
    block()->offset = offset;
    block()->streamed = true;
    block()->dropped += block()->droppedByLink;
    m_skipped = m_skipped.value_or(m_unused);
}

void ByteStream::takeRecordBytes(Bytes bytes)
{
    m_unused += block() ? 0 : bytes.size();
    if (!block() || bytes.empty())
        return;
    m_trace.sameRun();
    std::vector<std::uint8_t> &records = block()->records;
    const Bytes fitting =
        bytes.first(std::min(bytes.size(), CPT_WIRE_MAX_BLOCK_BYTES - records.size()));
    records.insert(records.end(), fitting.begin(), fitting.end());
    if (fitting.size() < bytes.size())
        endBlock(false); // The next header was damaged; the sequence numbers will show the gap.
}

void ByteStream::endBlock(bool cut)
{
    m_confirmedBytes = 0;
    if (!block())
        return;
    block()->cut = cut;
    m_lastBlockBytes = block()->records.size();
    m_trace.addBlock(std::move(*block()));
    block().reset();
    m_trace.decodeSome();
}

} // namespace cpt::agent
