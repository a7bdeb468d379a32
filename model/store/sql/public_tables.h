#pragma once

#include "model/store/track_reader.h"

#include <deque>

namespace cpt {

/// Shows the chunks to SQL as the virtual tables of row_descriptions.h. Constraints on the owner
/// and on time decide which chunks are read. The tables exist on this connection only, so the file
/// stays readable by any SQLite client.
class PublicTables {
public:
    PublicTables(const sqlite::Database &database, TrackReader &reader, const Catalog &catalog,
                 layout::FieldsOf fieldsOf);

    void restrictTo(TimeRange range) { m_range = range; }

    /// An exception cannot pass through SQLite, so it is kept and rethrown after the query fails.
    void rethrowOwnFailure();

private:
    struct Table;
    struct Cursor;
    struct Module;

    struct Binding {
        PublicTables *tables;
        const layout::TableSpec *spec;
    };

    /// Returns the id of the first event in each track of points, and then the next free id.
    std::span<const std::int64_t> firstEventIds();

    TrackReader &m_reader;
    const Catalog &m_catalog;
    layout::FieldsOf m_fieldsOf;
    std::vector<std::int64_t> m_firstEventIds;
    TimeRange m_range = TimeRange::all();
    std::deque<Binding> m_bindings;
    std::exception_ptr m_failure;
};

} // namespace cpt
