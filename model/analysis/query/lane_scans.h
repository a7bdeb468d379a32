#pragma once

#include "model/store/store_reader.h"

#include <map>

namespace cpt {

/// Keeps a Scan for each lane that it is asked about, for many look-ups near each other.
template <typename Row>
class LaneScans {
public:
    explicit LaneScans(StoreReader &store, ScanColumns columns = ScanColumns::All)
        : m_store(store), m_columns(columns)
    {
    }

    /// Visits the rows that start before the range's end and end after its start, unless the range
    /// is empty. `visit` may look up any lane but this one.
    template <typename Visit>
    void forEach(Lane lane, TimeRange range, Visit &&visit)
    {
        if (range.start >= range.end)
            return;
        auto scan = m_scans.find(lane);
        if (scan == m_scans.end())
            scan = m_scans.emplace(lane, m_store.scan<Row>(lane, range, m_columns)).first;
        for (const Row &row : scan->second.seek(range)) {
            if (row.span.end > range.start)
                visit(row);
        }
    }

private:
    StoreReader &m_store;
    ScanColumns m_columns;
    std::map<Lane, Scan<Row>> m_scans;
};

} // namespace cpt
