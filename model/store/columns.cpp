#include "model/store/columns.h"

#include <bit>
#include <cstring>
#include <functional>

namespace cpt {
namespace {

static_assert(std::endian::native == std::endian::little, "Chunks are little-endian");

constexpr std::size_t kWordBytes = 8;
constexpr unsigned kWordBits = 64;
constexpr std::size_t kBlobHeadBytes = 2 + 1 + kWordBytes; // rows, width, first start
constexpr std::size_t kColumnHeadBytes = kWordBytes + 1;   // base, bits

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
    return (rows * bits + kWordBits - 1) / kWordBits * kWordBytes;
}

std::uint8_t *packColumn(std::uint8_t *at, std::span<const std::int64_t> values)
{
    std::int64_t lowest = values.front();
    std::int64_t highest = lowest;
    for (const std::int64_t value : values) {
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
    const auto base = static_cast<std::uint64_t>(lowest);
    const auto bits =
        static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(highest) - base));
    at = put(put(at, base), static_cast<std::uint8_t>(bits));
    if (bits == 0)
        return at;

    std::uint64_t word = 0;
    unsigned filled = 0;
    for (const std::int64_t value : values) {
        const std::uint64_t offset = static_cast<std::uint64_t>(value) - base;
        word |= offset << filled;
        filled += bits;
        if (filled >= kWordBits) {
            at = put(at, word);
            filled -= kWordBits;
            word = filled == 0 ? 0 : offset >> (bits - filled);
        }
    }
    return filled == 0 ? at : put(at, word);
}

/// Consumes one column from `blob`; false if that does not hold one.
bool unpackColumn(Bytes &blob, std::span<std::int64_t> values)
{
    if (blob.size() < kColumnHeadBytes)
        return false;
    const auto base = get<std::uint64_t>(blob.data());
    const unsigned bits = blob[kWordBytes];
    const std::size_t size = kColumnHeadBytes + packedBytes(values.size(), bits);
    if (bits > kWordBits || blob.size() < size)
        return false;

    const std::uint8_t *words = blob.data() + kColumnHeadBytes;
    blob = blob.subspan(size);
    if (bits == 0) {
        std::fill(values.begin(), values.end(), static_cast<std::int64_t>(base));
        return true;
    }

    const std::uint64_t mask = ~std::uint64_t{0} >> (kWordBits - bits);
    std::size_t position = 0;
    for (std::int64_t &value : values) {
        const std::uint8_t *word = words + position / kWordBits * kWordBytes;
        const unsigned shift = position % kWordBits;
        std::uint64_t offset = get<std::uint64_t>(word) >> shift;
        if (shift + bits > kWordBits)
            offset |= get<std::uint64_t>(word + kWordBytes) << (kWordBits - shift);
        value = static_cast<std::int64_t>(base + (offset & mask));
        position += bits;
    }
    return true;
}

/// Turns gaps and lengths back into starts and ends.
bool restoreSpans(std::int64_t time, std::span<std::int64_t> starts, std::span<std::int64_t> ends)
{
    const auto advance = [&](std::int64_t &cell) {
        if (cell < 0 || cell >= kTimeLimitNs - time)
            return false;
        cell = time += cell;
        return true;
    };
    if (time <= -kTimeLimitNs || time >= kTimeLimitNs)
        return false;
    for (std::size_t row = 0; row < starts.size(); ++row) {
        if (!advance(starts[row]) || !advance(ends[row]))
            return false;
    }
    return true;
}

} // namespace

Columns::Columns(std::size_t width, std::size_t rows)
    : m_cells(width * rows), m_width(width), m_rows(rows)
{
}

void Columns::reshape(std::size_t width, std::size_t rows)
{
    m_cells.resize(std::max(m_cells.size(), width * rows));
    m_width = width;
    m_rows = rows;
}

void Columns::pack(std::vector<std::uint8_t> &blob) const
{
    const std::span starts = column(kStart);
    const std::span ends = column(kEnd);
    blob.resize(kBlobHeadBytes + m_width * (kColumnHeadBytes + m_rows * kWordBytes));
    std::uint8_t *at = put(blob.data(), static_cast<std::uint16_t>(m_rows));
    at = put(put(at, static_cast<std::uint8_t>(m_width)), starts.front());

    std::vector<std::int64_t> derived(m_rows);
    std::transform(starts.begin() + 1, starts.end(), ends.begin(), derived.begin() + 1,
                   std::minus<>());
    at = packColumn(at, derived);
    std::transform(ends.begin(), ends.end(), starts.begin(), derived.begin(), std::minus<>());
    at = packColumn(at, derived);

    for (std::size_t index = kEnd + 1; index < m_width; ++index)
        at = packColumn(at, column(index));
    blob.resize(static_cast<std::size_t>(at - blob.data()));
}

std::optional<Columns> Columns::unpack(Bytes blob)
{
    if (blob.size() < kBlobHeadBytes)
        return std::nullopt;
    const std::size_t rows = get<std::uint16_t>(blob.data());
    const std::size_t width = blob[2];
    const auto firstStart = get<std::int64_t>(&blob[3]);
    if (rows == 0 || rows > kMaxRows || width <= kEnd || width > kMaxWidth)
        return std::nullopt;

    Columns columns(width, rows);
    blob = blob.subspan(kBlobHeadBytes);
    for (std::size_t index = 0; index < width; ++index) {
        if (!unpackColumn(blob, columns.column(index)))
            return std::nullopt;
    }
    if (!restoreSpans(firstStart, columns.column(kStart), columns.column(kEnd)))
        return std::nullopt;
    return columns;
}

} // namespace cpt
