#pragma once

#include "model/store/track_reader.h"

#include <deque>

namespace cpt {

/// Shows the chunks to SQL as the virtual tables of row_descriptions.h. Constraints on the owner
/// and on time decide which chunks are read. The tables exist on this connection only, so the file
/// stays readable by any SQLite client.
class PublicTables {
public:
    PublicTables(const sqlite::Database &database, TrackReader &reader, const Catalog &catalog);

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

    TrackReader &m_reader;
    const Catalog &m_catalog;
    TimeRange m_range = TimeRange::all();
    std::deque<Binding> m_bindings;
    std::exception_ptr m_failure;
};

} // namespace cpt
