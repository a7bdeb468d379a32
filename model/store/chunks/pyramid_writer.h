#pragma once

#include "model/store/cell.h"
#include "model/store/chunks/row_queue.h"
#include "model/store/chunks/summary.h"
#include "model/store/sql/sqlite.h"
#include "model/store/totals.h"

namespace cpt {

/// Inserts chunks and tracks into the database. All pyramids share one writer.
class ChunkWriter {
public:
    ChunkWriter(const sqlite::Database &database, std::int64_t firstId);

    /// Returns the chunk's id. Only chunks of slices have `prefixSums`.
    std::int64_t write(const Columns &rows, const Totals *prefixSums);
    void writeLevel(std::int64_t track, std::size_t level, std::span<const ChunkRef> chunks);
    void writeTrack(std::int64_t id, Lane lane, std::size_t levels);

    /// Empties `waiting` into columns that last until the next call.
    const Columns &take(RowQueue &waiting);

private:
    Columns m_taken;
    sqlite::Statement m_insertChunk;
    sqlite::Statement m_insertLevel;
    sqlite::Statement m_insertTrack;
    std::vector<std::uint8_t> m_blob;
    std::int64_t m_nextId;
};

/// Writes one track's chunks, and builds its pyramid as they arrive.
class PyramidWriter {
public:
    PyramidWriter(std::int64_t id, Lane lane, ChunkWriter &chunks);

    /// add(), spill() and finish() write and empty `rows`, which may already be empty.
    void add(RowQueue &rows, const summary::RowFacts &facts);
    /// Also frees most of the memory that the upper levels hold.
    void spill(RowQueue &rows, const summary::RowFacts &facts);
    void finish(RowQueue &rows, const summary::RowFacts &facts);

    /// Appends the cells that wait at each level, which cover all written rows, and then `rows`.
    void overview(const RowQueue &rows, const summary::RowFacts &facts,
                  std::vector<Cell> &cells) const;

private:
    struct Level {
        RowQueue waiting; ///< Used only above level 0.
        std::vector<ChunkRef> chunks;

        std::int64_t written() const
        {
            return chunks.empty() ? 0 : chunks.back().firstRow + chunks.back().rows;
        }
    };

    void writeRows(const Columns &rows, const summary::RowFacts &facts);
    void write(std::size_t level, const Columns &rows, const Totals *prefixSums = nullptr);
    void queue(std::size_t level, const Columns &cells);
    void flush(std::size_t level);

    std::int64_t m_id;
    Lane m_lane;
    ChunkWriter &m_chunks;
    std::vector<Level> m_levels{1};
    Totals m_totals;
};

} // namespace cpt
