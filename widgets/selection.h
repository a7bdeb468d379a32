#pragma once

#include "model/analysis/query/inspection.h"
#include "widgets/queries.h"

namespace cpt {

/// The one selection that links all views: a thing, and a range of time. It must be made before
/// the views, so that it has a new capture's ids by the time that they hear of it.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Queries &queries);

    const Inspection &item() const { return m_item; }

    /// Returns all of time while no range is selected.
    TimeRange range() const { return m_range.value_or(TimeRange::all()); }
    std::optional<TimeRange> chosenRange() const { return m_range; }
    bool hasRange() const { return m_range.has_value(); }

    void select(Inspection item);
    void selectRange(std::optional<TimeRange> range);

    /// Selects `item` and has the timeline bring it into view.
    void reveal(Inspection item);
    /// Selects what a figure leads to, and brings it into view.
    void follow(const Link &link);
    /// Has the timeline show `span`, or the time around an instant. The selection stays as it is.
    void revealSpan(TimeRange span);

signals:
    void itemChanged();
    /// It follows itemChanged(), unless the item was only found again in new rows.
    void itemChosen();
    void rangeChanged();
    void revealRequested();
    void spanRequested(cpt::TimeRange span);

private:
    enum Topic { Seeking, Following };

    void followCapture(const CaptureChange &change);

    Queries &m_queries;
    Inspection m_item;
    std::optional<Inspection> m_sought; ///< It is the item, until that is found in new rows.
    std::optional<TimeRange> m_range;
};

} // namespace cpt
