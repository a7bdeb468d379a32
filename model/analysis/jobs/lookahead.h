#pragma once

#include "model/store/store_reader.h"

namespace cpt::jobs {

/// Reads a lane's rows in order, and lets the caller look at the next before taking it.
template <typename Row>
class Lookahead {
public:
    Lookahead(StoreReader &store, Lane lane, ScanColumns columns = ScanColumns::All)
        : m_scan(store.scan<Row>(lane, TimeRange::all(), columns)), m_row(m_scan.next())
    {
    }

    /// The row lasts until pop(), and is null at the end.
    const Row *get() const { return m_row; }
    const Row *operator->() const { return m_row; }
    explicit operator bool() const { return m_row != nullptr; }
    void pop() { m_row = m_scan.next(); }

    /// Returns when the next row starts, or the latest time if there is none.
    Time start() const { return m_row ? m_row->span.start : Time::max(); }

private:
    Scan<Row> m_scan;
    const Row *m_row;
};

} // namespace cpt::jobs
