#pragma once

#include "model/store/row_layout.h"
#include "model/store/row_queue.h"
#include "model/store/sqlite.h"
#include "model/store/totals.h"

namespace cpt {

/// Inserts chunks. All tracks share one.
class ChunkWriter {
public:
    explicit ChunkWriter(const sqlite::Database &database);

    void write(std::int64_t track, std::size_t level, std::int64_t firstRow, const Columns &rows,
               std::optional<Bytes> prefixSums);

    /// Empties `waiting` into columns that last until the next call.
    const Columns &take(RowQueue &waiting);

private:
    Columns m_taken;
    sqlite::Statement m_insertChunk;
    sqlite::Statement m_insertData;
    std::vector<std::uint8_t> m_blob;
    std::int64_t m_nextDataId = 1;
};

/// Cuts one track's rows into chunks, and builds its pyramid as they arrive.
class TrackWriter {
public:
    TrackWriter(std::int64_t id, Lane lane, const Catalog &catalog, ChunkWriter &chunks);

    /// The row must not start before end().
    void append(layout::Row row);

    /// Writes the waiting rows as a short chunk, and frees their memory.
    void spill();

    /// Writes everything, and returns the number of levels.
    std::size_t finish();

    std::int64_t id() const { return m_id; }
    Lane lane() const { return m_lane; }
    Time end() const { return m_end; }
    std::size_t bufferedBytes() const { return m_rows.waiting.capacityBytes(); }

private:
    struct Level {
        RowQueue waiting;
        std::int64_t written = 0;
    };

    /// Returns the cells that stand for the chunk, unless `isTop`.
    Columns writeChunk(std::size_t level, bool isTop);
    void flush(std::size_t level);

    Level &levelAt(std::size_t level) { return level == 0 ? m_rows : m_cells[level - 1]; }

    // What every row needs lies together.
    Time m_end = Time::min();
    Level m_rows;
    std::vector<Level> m_cells; ///< from level 1 up
    std::int64_t m_id;
    Lane m_lane;
    const Catalog &m_catalog;
    ChunkWriter &m_chunks;
    Totals m_totals;
};

} // namespace cpt
