#pragma once

#include "model/analysis/query/inspection.h"

#include <QObject>

namespace cpt {

/// The one selection that links all views: a thing, and a range of time.
class Selection : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const Inspection &item() const { return m_item; }

    /// All of time while no range is selected.
    TimeRange range() const { return m_range.value_or(TimeRange::all()); }
    bool hasRange() const { return m_range.has_value(); }

    void select(Inspection item)
    {
        m_item = std::move(item);
        emit itemChanged();
    }

    /// Selects `item` and has the timeline bring it into view.
    void reveal(Inspection item)
    {
        select(std::move(item));
        emit revealRequested();
    }

    /// Has the timeline show `span`, and leaves the selection as it is.
    void revealSpan(TimeRange span) { emit spanRequested(span); }

    void selectRange(std::optional<TimeRange> range)
    {
        if (std::exchange(m_range, range) != range)
            emit rangeChanged();
    }

    /// Tells views that were made after the selection was.
    void announce()
    {
        emit itemChanged();
        emit rangeChanged();
    }

signals:
    void itemChanged();
    void rangeChanged();
    void revealRequested();
    void spanRequested(cpt::TimeRange span);

private:
    Inspection m_item;
    std::optional<TimeRange> m_range;
};

} // namespace cpt
