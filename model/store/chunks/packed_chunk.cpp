#include "model/store/chunks/packed_chunk.h"

#include <bit>
#include <cassert>
#include <functional>

namespace cpt {
namespace {

static_assert(std::endian::native == std::endian::little, "Chunks are little-endian");

constexpr std::size_t kWordBytes = 8;
constexpr unsigned kWordBits = 64;
constexpr std::size_t kBlobHeadBytes = 2 + 1 + kWordBytes; // Rows, width and first start.
constexpr std::size_t kColumnHeadBytes = kWordBytes + 1;   // Base and bits.

/// Any offset of up to this many bits lies within the word at its first byte. Wider ones take 64.
constexpr unsigned kMostUnalignedBits = 57;

template <typename Number>
std::uint8_t *put(std::uint8_t *at, Number value)
{
    std::memcpy(at, &value, sizeof value);
    return at + sizeof value;
}

template <typename Number>
Number get(const std::uint8_t *at)
{
    Number value{};
    std::memcpy(&value, at, sizeof value);
    return value;
}

std::size_t packedBytes(std::size_t rows, unsigned bits)
{
    return (rows * bits + 7) / 8;
}

/// Packs a column at `at` and returns its end. It may write up to a word beyond that end.
std::uint8_t *packColumn(std::uint8_t *at, std::span<const std::int64_t> values)
{
    // Half of all columns are constant, and this finds that out fastest.
    if (std::memcmp(values.data(), values.data() + 1, values.size_bytes() - kWordBytes) == 0)
        return put(put(at, values.front()), std::uint8_t{0});

    std::int64_t lowest = values.front();
    std::int64_t highest = lowest;
    for (const std::int64_t value : values) {
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
    const auto base = static_cast<std::uint64_t>(lowest);
    auto bits = static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(highest) - base));
    bits = bits > kMostUnalignedBits ? kWordBits : bits;
    std::uint8_t *const start = put(put(at, base), static_cast<std::uint8_t>(bits));

    at = start;
    std::uint64_t pending = 0;
    unsigned filled = 0;
    const auto append = [&](std::uint64_t offsets, unsigned length) {
        pending |= offsets << filled;
        put(at, pending);
        filled += length;
        at += filled / 8;
        pending = filled == kWordBits ? 0 : pending >> (filled & ~7U);
        filled %= 8;
    };
    const auto offsetAt = [&](std::size_t row) {
        return static_cast<std::uint64_t>(values[row]) - base;
    };
    std::size_t row = 0;
    for (; 2 * bits <= kMostUnalignedBits && row + 1 < values.size(); row += 2)
        append(offsetAt(row) | offsetAt(row + 1) << bits, 2 * bits);
    for (; row < values.size(); ++row)
        append(offsetAt(row), bits);
    return start + packedBytes(values.size(), bits);
}

} // namespace

bool PackedColumn::allBelow(std::size_t rows, std::uint64_t limit, std::uint64_t mask) const
{
    if (m_base < limit && m_mask < limit - m_base)
        return true;
    std::uint64_t highest = 0;
    for (std::size_t row = 0; row < rows; ++row)
        highest = std::max(highest, static_cast<std::uint64_t>((*this)[row]) & mask);
    return highest < limit;
}

void PackedChunk::pack(const Columns &rows, std::vector<std::uint8_t> &blob)
{
    assert(rows.rows() > 0 && rows.rows() <= Columns::kMaxRows
           && rows.width() <= Columns::kMaxWidth);
    const std::span starts = rows.column(Columns::kStart);
    const std::span ends = rows.column(Columns::kEnd);
    // The usual blob is a tenth of the largest, which is not worth clearing each time.
    thread_local std::vector<std::uint8_t> scratch(
        kBlobHeadBytes + Columns::kMaxWidth * (kColumnHeadBytes + Columns::kMaxRows * kWordBytes)
        + kWordBytes);
    std::uint8_t *at = put(scratch.data(), static_cast<std::uint16_t>(rows.rows()));
    at = put(put(at, static_cast<std::uint8_t>(rows.width())), starts.front());

    std::vector<std::int64_t> derived(rows.rows());
    std::transform(starts.begin() + 1, starts.end(), ends.begin(), derived.begin() + 1,
                   std::minus<>());
    at = packColumn(at, derived);
    std::transform(ends.begin(), ends.end(), starts.begin(), derived.begin(), std::minus<>());
    at = packColumn(at, derived);

    for (std::size_t index = Columns::kEnd + 1; index < rows.width(); ++index)
        at = packColumn(at, rows.column(index));
    blob.assign(scratch.data(), at);
}

std::optional<PackedChunk> PackedChunk::parse(Bytes blob)
{
    if (blob.size() < kBlobHeadBytes)
        return std::nullopt;
    PackedChunk chunk;
    chunk.m_rows = get<std::uint16_t>(blob.data());
    const std::size_t width = blob[2];
    if (chunk.m_rows == 0 || chunk.m_rows > Columns::kMaxRows || width <= Columns::kEnd
        || width > Columns::kMaxWidth)
        return std::nullopt;

    // One more word is needed, since the last offset is read as a whole word.
    const std::size_t words = 2 * chunk.m_rows + blob.size() / kWordBytes + 2;
    chunk.m_words = std::make_unique_for_overwrite<std::int64_t[]>(words);
    chunk.m_bytes = words * kWordBytes + width * sizeof(PackedColumn);
    chunk.m_words[words - 2] = chunk.m_words[words - 1] = 0;
    auto *copy = reinterpret_cast<std::uint8_t *>(&chunk.m_words[2 * chunk.m_rows]);
    std::memcpy(copy, blob.data(), blob.size());

    chunk.m_columns.reserve(width);
    for (std::size_t at = kBlobHeadBytes; chunk.width() < width;) {
        if (blob.size() - at < kColumnHeadBytes)
            return std::nullopt;
        const unsigned bits = blob[at + kWordBytes];
        if (bits > kMostUnalignedBits && bits != kWordBits)
            return std::nullopt;
        chunk.m_columns.emplace_back(copy + at + kColumnHeadBytes, get<std::uint64_t>(copy + at),
                                     bits);
        at += kColumnHeadBytes + packedBytes(chunk.m_rows, bits);
        if (at > blob.size())
            return std::nullopt;
    }
    if (!chunk.restoreSpans(get<std::int64_t>(&blob[3])))
        return std::nullopt;
    return chunk;
}

/// Turns gaps and lengths back into starts and ends.
bool PackedChunk::restoreSpans(std::int64_t time)
{
    const PackedColumn gaps = m_columns[Columns::kStart];
    const PackedColumn lengths = m_columns[Columns::kEnd];
    const auto advance = [&](std::int64_t step, std::int64_t &cell) {
        if (static_cast<std::uint64_t>(step) >= static_cast<std::uint64_t>(kTimeLimitNs - time))
            return false;
        cell = time += step;
        return true;
    };
    if (time <= -kTimeLimitNs || time >= kTimeLimitNs)
        return false;
    std::int64_t *const words = m_words.get();
    for (std::size_t row = 0, count = m_rows; row < count; ++row) {
        if (!advance(gaps[row], words[row]) || !advance(lengths[row], words[count + row]))
            return false;
    }
    return true;
}

void PackedChunk::unpackTo(Columns &rows) const
{
    rows.reshape(width(), m_rows);
    std::ranges::copy(starts(), rows.column(Columns::kStart).begin());
    std::ranges::copy(ends(), rows.column(Columns::kEnd).begin());
    for (std::size_t index = Columns::kEnd + 1; index < width(); ++index) {
        for (std::size_t row = 0; row < m_rows; ++row)
            rows.column(index)[row] = m_columns[index][row];
    }
}

} // namespace cpt
