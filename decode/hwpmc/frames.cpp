#include "decode/hwpmc/frames.h"

#include "model/core/time.h"

namespace cpt::hwpmc {
namespace {

constexpr std::uint32_t kMagic = 0xEE;
/// This is twice the size of the deepest call chain.
constexpr std::size_t kMaxFrameBytes = 8448;
constexpr std::size_t kPieceBytes = 131'072;

constexpr std::size_t kOldInitializeBytes = 20;
/// Only on i386 is the record's `timespec` so short.
constexpr std::size_t kI386InitializeBytes = 104;
constexpr unsigned kMaxVersion = 32;

std::uint8_t typeIn(std::uint32_t header)
{
    return static_cast<std::uint8_t>(header >> 16U);
}

} // namespace

std::optional<Layout> Layout::of(Bytes head)
{
    if (head.size() < kOldInitializeBytes)
        return std::nullopt;
    Layout layout{.bigEndian = head.front() == kMagic};
    const std::uint32_t header = layout.word(head);
    const std::size_t length = header & 0xFFFFU;
    layout.hasTsc = length >= 32;
    layout.typesFromOne = typeIn(header) == 3;
    if (header >> 24U != kMagic || length % 4 != 0 || length > head.size()
        || (!layout.hasTsc && length < kOldInitializeBytes)
        || (!layout.typesFromOne && (layout.hasTsc || typeIn(header) != 2)))
        return std::nullopt;

    const Bytes body = head.subspan(layout.headerBytes());
    layout.version = layout.word(body) >> 24U;
    if (layout.hasTsc)
        layout.tscHz =
            layout.word(body.subspan(8)) | std::uint64_t{layout.word(body.subspan(12))} << 32U;
    if (length == kI386InitializeBytes)
        layout.addressBytes = 4;
    return layout.version > 0 && layout.version <= kMaxVersion ? std::optional(layout)
                                                               : std::nullopt;
}

FrameReader::Result FrameReader::next(Frame &frame)
{
    const Bytes bytes = ahead();
    if (bytes.empty())
        return Result::End;
    const std::size_t length = lengthAt(bytes);
    if (length == 0 || length > bytes.size()) {
        const bool looksCut = length > 0 || bytes.size() < m_layout.headerBytes();
        skipDamage();
        return looksCut && ahead().empty() ? Result::CutShort : Result::Damaged;
    }

    std::uint8_t type = typeIn(m_layout.word(bytes));
    if (!m_layout.typesFromOne && type < 4)
        type = static_cast<std::uint8_t>((type + 1) % 4);
    frame.type = static_cast<Type>(type);
    frame.offset = m_position.offset;
    frame.body.assign(bytes.data() + m_layout.headerBytes(), bytes.data() + length);
    frame.ticks = m_layout.hasTsc
        ? loadNumber<std::uint64_t>(bytes.subspan(8), m_layout.bigEndian)
        : nanosecondsOf(m_layout.word(bytes.subspan(4)), m_layout.word(bytes.subspan(8)));
    m_position.offset += length;
    return Result::Read;
}

void FrameReader::seek(const Position &position)
{
    m_position = position;
    m_buffer.clear();
    m_bufferOffset = position.offset;
}

/// Returns the bytes from here on: enough for a frame and the next header, unless the file ends.
Bytes FrameReader::ahead()
{
    const std::uint64_t buffered = m_bufferOffset + m_buffer.size();
    if (buffered < m_file.size() && m_position.offset + 2 * kMaxFrameBytes > buffered) {
        m_bufferOffset = m_position.offset;
        m_buffer.resize(kPieceBytes);
        m_buffer.resize(m_file.read(m_bufferOffset, m_buffer));
    }
    return Bytes(m_buffer).subspan(m_position.offset - m_bufferOffset);
}

/// Returns the frame's length, or 0 if `bytes` do not begin with a header.
std::size_t FrameReader::lengthAt(Bytes bytes) const
{
    if (bytes.size() < m_layout.headerBytes())
        return 0;
    const std::uint32_t header = m_layout.word(bytes);
    const std::size_t length = header & 0xFFFFU;
    const bool valid = header >> 24U == kMagic && length % 4 == 0
        && length >= m_layout.headerBytes() && length <= kMaxFrameBytes
        && (m_layout.hasTsc || m_layout.word(bytes.subspan(8)) < kNsPerSecond);
    return valid ? length : 0;
}

/// One header may be chance, so a frame must be followed by another or by the end.
void FrameReader::skipDamage()
{
    for (std::size_t skipped = 1;; ++skipped) {
        ++m_position.offset;
        const Bytes bytes = ahead();
        const std::size_t length = lengthAt(bytes);
        if (length == 0 ? skipped >= kPieceBytes || bytes.empty()
                        : length == bytes.size()
                    || (length < bytes.size() && lengthAt(bytes.subspan(length)) > 0))
            return;
    }
}

/// The kernel kept only 28 bits of the nanoseconds, so they wrap three times in each second. Such
/// logs are in order, which shows the wraps.
std::uint64_t FrameReader::nanosecondsOf(std::uint32_t seconds, std::uint32_t nanoseconds)
{
    constexpr std::uint64_t wrap = std::uint64_t{1} << 28U;
    constexpr std::uint64_t mostDisorder = 10'000'000;
    const std::uint64_t second = seconds * kNsPerSecond;
    std::uint64_t time = second + nanoseconds;
    m_position.wholeNanoseconds |= nanoseconds >= wrap;
    while (!m_position.wholeNanoseconds && m_position.latest < second + kNsPerSecond
           && time + mostDisorder < m_position.latest && time + wrap < second + kNsPerSecond)
        time += wrap;
    return m_position.latest = time;
}

} // namespace cpt::hwpmc
