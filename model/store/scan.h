#pragma once

#include "model/core/rows.h"

#include <iterator>
#include <memory>
#include <span>

namespace cpt {

class PackedChunk;
class TrackReader;
struct ChunkRef;
struct Track;

namespace layout {
struct RowKind;
struct RowRun;
} // namespace layout

/// Says how much of each row a scan reads. A field that is not read keeps its default.
enum class ScanColumns : std::uint8_t {
    All,
    /// This is many times quicker. A slice has no `counts`, and a job has no `counts`, `waiting`,
    /// `slices` or `activator`.
    Main
};

/// Numbers each type of row. A TimeRange stands for the span of a row of any kind.
template <typename Row>
inline constexpr std::size_t kRowType = AnyRow(static_cast<const Row *>(nullptr)).index();
template <>
inline constexpr std::size_t kRowType<TimeRange> = std::variant_size_v<AnyRow>;

/// Reads one track for a Scan.
class TrackCursor {
public:
    /// `chunks` is a part of the track's index. Without a `kind`, the rows are read as TimeRanges.
    TrackCursor(TrackReader &reader, const Track &track, std::span<const ChunkRef> chunks,
                const layout::RowKind *kind, ScanColumns columns, TimeRange range);

    /// Starts again with another range. From here on, all chunks that it reads are cached.
    void seek(TimeRange range);

    bool atEnd() const { return m_atEnd; }

    /// Moves on to the next rows of the range, and returns how many there are: at most `most`, and
    /// none only at the end.
    std::size_t advance(std::size_t most);

    /// Writes the rows that advance() found to an array of the kind's type.
    void read(void *rows) const;

    // These say where those rows lie, if there are any.
    layout::RowRun run() const;
    const ChunkRef &chunk() const { return *m_loaded; }

private:
    void start(TimeRange range);
    void load();

    TrackReader *m_reader;
    const Track *m_track;
    const layout::RowKind *m_kind;
    const ChunkRef *m_begin;
    const ChunkRef *m_end;
    const ChunkRef *m_chunk;
    const ChunkRef *m_loaded = nullptr;
    std::shared_ptr<const PackedChunk> m_rows; ///< The rows of m_loaded.
    TimeRange m_range;
    std::size_t m_from = 0;
    std::size_t m_to = 0;
    ScanColumns m_columns;
    bool m_atEnd = false;
    bool m_cachesAll = false;
};

/// Reads the rows of a lane that overlap a range, in the order of their starts. It comes from
/// StoreReader::scan(), and must not outlive that store. Throws Failure if the store is damaged.
///
/// Rows are unpacked a few dozen at a time, column by column, so a loop over them calls nothing.
template <typename Row>
class Scan {
public:
    explicit Scan(std::vector<TrackCursor> cursors)
    {
        m_sources.reserve(cursors.size());
        for (TrackCursor &cursor : cursors)
            m_sources.push_back({std::move(cursor)});
    }

    Scan(Scan &&) noexcept = default;
    Scan &operator=(Scan &&) noexcept = default;

    /// Returns the next row, or null at the end. The row lasts until the next call, or a seek().
    const Row *next() { return m_row != m_last ? ++m_row : nextRun(); }

    /// Starts again with another range. The scan keeps its place, so nearby ranges are cheap.
    Scan &seek(TimeRange range) &
    {
        for (Source &source : m_sources) {
            source.cursor.seek(range);
            source.taken = source.count = 0;
        }
        m_row = m_last = nullptr;
        return *this;
    }

    struct Iterator {
        Scan *scan;
        const Row *row;

        const Row &operator*() const { return *row; }
        void operator++() { row = scan->next(); }
        bool operator==(std::default_sentinel_t) const { return !row; }
    };

    /// A loop visits the rows that next() has not yet returned.
    Iterator begin() { return {this, next()}; }
    std::default_sentinel_t end() const { return {}; }

private:
    static constexpr std::size_t kBatchRows = 64;

    struct Source {
        TrackCursor cursor;
        std::vector<Row> rows;
        std::size_t count = 0;
        std::size_t taken = 0;

        Time nextStart() const { return spanOf(rows[taken]).start; }

        bool hasRow()
        {
            if (taken == count && !cursor.atEnd()) {
                taken = 0;
                count = cursor.advance(kBatchRows);
                if (rows.size() < count)
                    rows.resize(count);
                cursor.read(rows.data());
            }
            return taken < count;
        }
    };

    /// Returns the next run: a whole batch if the lane has one track, or else the earliest row.
    const Row *nextRun()
    {
        Source *earliest = nullptr;
        for (Source &source : m_sources) {
            if (source.hasRow() && (!earliest || source.nextStart() < earliest->nextStart()))
                earliest = &source;
        }
        if (!earliest)
            return m_row = m_last = nullptr;
        m_row = &earliest->rows[earliest->taken];
        earliest->taken = m_sources.size() == 1 ? earliest->count : earliest->taken + 1;
        m_last = &earliest->rows[earliest->taken - 1];
        return m_row;
    }

    std::vector<Source> m_sources;
    const Row *m_row = nullptr;
    const Row *m_last = nullptr; ///< The last row of the run that m_row is in.
};

} // namespace cpt
