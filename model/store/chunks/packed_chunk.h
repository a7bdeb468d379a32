#pragma once

#include "model/core/time.h"
#include "model/platform/files.h"

#include <cstring>
#include <vector>

// The forms of a chunk: as it is gathered, as it is stored, and as an index lists it.
namespace cpt {

/// Holds rows of integers, by column. Every row starts with a span. The spans are in order and do
/// not overlap.
class Columns {
public:
    static constexpr std::size_t kStart = 0;
    static constexpr std::size_t kEnd = 1;
    static constexpr std::size_t kMaxRows = 1024;
    static constexpr std::size_t kMaxWidth = 128;

    Columns() = default;

    /// Makes columns that are all zero.
    Columns(std::size_t width, std::size_t rows)
        : m_cells(width * rows), m_width(width), m_rows(rows)
    {
    }

    std::size_t width() const { return m_width; }
    std::size_t rows() const { return m_rows; }

    /// A column beyond the width reads as zero: its counter was declared after this was written.
    std::int64_t at(std::size_t column, std::size_t row) const
    {
        return column < m_width ? m_cells[column * m_rows + row] : 0;
    }

    std::span<std::int64_t> column(std::size_t index)
    {
        return {m_cells.data() + index * m_rows, m_rows};
    }

    std::span<const std::int64_t> column(std::size_t index) const
    {
        return {m_cells.data() + index * m_rows, m_rows};
    }

    TimeRange span(std::size_t row) const
    {
        return {timeAt(m_cells[row]), timeAt(m_cells[m_rows + row])};
    }

    /// Makes room for other contents, in the same memory if that is enough. The cells are stale.
    void reshape(std::size_t width, std::size_t rows)
    {
        m_cells.resize(std::max(m_cells.size(), width * rows));
        m_width = width;
        m_rows = rows;
    }

private:
    std::vector<std::int64_t> m_cells;
    std::size_t m_width = 0;
    std::size_t m_rows = 0;
};

/// Reads one column of a PackedChunk, which must outlive it. By default it is all zeros.
class PackedColumn {
public:
    PackedColumn() = default;
    PackedColumn(const std::uint8_t *bytes, std::uint64_t base, unsigned bits)
        : m_bytes(bytes),
          m_base(base),
          m_mask(bits == 0 ? 0 : ~std::uint64_t{0} >> (64 - bits)),
          m_bits(bits)
    {
    }

    std::int64_t operator[](std::size_t row) const
    {
        std::uint64_t word = 0;
        std::memcpy(&word, m_bytes + row * m_bits / 8, sizeof word);
        return static_cast<std::int64_t>(m_base + (word >> (row * m_bits % 8) & m_mask));
    }

    /// Returns whether each of the first `rows` values is below `limit`, once masked with `mask`.
    bool allBelow(std::size_t rows, std::uint64_t limit, std::uint64_t mask) const;

private:
    static constexpr std::array<std::uint8_t, 8> kZeros{};

    const std::uint8_t *m_bytes = kZeros.data();
    std::uint64_t m_base = 0;
    std::uint64_t m_mask = 0;
    std::size_t m_bits = 0;
};

/// Holds a chunk as the store keeps it: each column is a base, and offsets in as few bits as they
/// need. Any cell can be read without unpacking the rest. docs/internals/store.md has the layout.
class PackedChunk {
public:
    static void pack(const Columns &rows, std::vector<std::uint8_t> &blob);

    /// Returns nothing if the blob is malformed or its spans are out of order.
    static std::optional<PackedChunk> parse(Bytes blob);

    std::size_t rows() const { return m_rows; }
    std::size_t width() const { return m_columns.size(); }
    std::size_t capacityBytes() const { return m_bytes; }

    std::span<const std::int64_t> starts() const { return {m_words.get(), m_rows}; }
    std::span<const std::int64_t> ends() const { return {m_words.get() + m_rows, m_rows}; }
    TimeRange span(std::size_t row) const { return {timeAt(starts()[row]), timeAt(ends()[row])}; }

    /// Returns a column that follows the span's. A column beyond the width is zeros, as in Columns.
    PackedColumn column(std::size_t index) const
    {
        return index < width() ? m_columns[index] : PackedColumn();
    }

    void unpackTo(Columns &rows) const;

private:
    bool restoreSpans(std::int64_t time);

    std::unique_ptr<std::int64_t[]> m_words; ///< The starts, the ends and then the blob.
    std::vector<PackedColumn> m_columns;
    std::size_t m_rows = 0;
    std::size_t m_bytes = 0;
};

/// Says where a chunk lies in its track's level. A level's index is stored as an array of these.
struct ChunkRef {
    TimeRange span;
    std::int64_t firstRow = 0;
    std::int64_t rows = 0;
    std::int64_t dataId = 0;

    /// Returns whether all its rows lie wholly in `range`.
    bool liesIn(TimeRange range) const { return range.start <= span.start && span.end < range.end; }
};
static_assert(std::is_trivially_copyable_v<ChunkRef> && sizeof(ChunkRef) == 40);

} // namespace cpt
