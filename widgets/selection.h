#pragma once

#include "model/analysis/query/inspection.h"
#include "widgets/queries.h"
#include "widgets/trail.h"

#include <set>

namespace cpt {

/// Holds the item and the time range that are selected in all views. The selection must be made
/// before the views, so that it has a new capture's ids by the time that they are notified.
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

    /// Selects `item`, and asks the timeline to bring it into view.
    void reveal(Inspection item);
    /// Selects the target of `link`, and brings it into view.
    void follow(const Link &link);
    /// Asks the timeline to show `span`, or the time around an instant, and selects nothing.
    void revealSpan(TimeRange span);

    /// Returns the selected job's critical path, or an instance of a chain, or null.
    const std::shared_ptr<const Trail> &trail() const { return m_trail; }
    /// The trail lasts until another item is selected.
    void setTrail(std::shared_ptr<const Trail> trail);
    /// Does as reveal(), and asks for the lanes of the item's trail to be gathered.
    void revealPath(Inspection item);

    /// Does as follow() for a job, and asks for the lanes of its trail to be gathered.
    void followPath(const Link &link);
    /// Selects only `trail`, gathers its lanes, and brings it into view.
    void showTrail(const std::shared_ptr<const Trail> &trail);

    /// Returns the time of the cursor that was placed or moved last.
    std::optional<Time> cursor() const { return m_cursor; }
    void setCursor(std::optional<Time> time);

    /// Returns whether the filter lets the task or the object of `link` through.
    bool passesFilter(const Link &link) const;
    const std::optional<std::set<Lane>> &filter() const { return m_filter; }

    /// `lanes` are those that pass the filter, or are unset if there is no filter.
    void setFilter(std::optional<std::set<Lane>> lanes);

signals:
    void cursorChanged();
    void filterChanged();
    void trailChanged();
    /// The lanes of the next trail are to be gathered.
    void raiseRequested();
    void itemChanged();
    /// This signal follows itemChanged(), unless the item was only found again in new rows.
    void itemChosen();
    void rangeChanged();
    void revealRequested();
    void spanRequested(cpt::TimeRange span);

private:
    enum Topic { Seeking, Following };

    void followCapture(const CaptureChange &change);

    Queries &m_queries;
    Inspection m_item;
    std::optional<Inspection> m_sought; ///< The item that is being looked up in new rows.
    std::optional<TimeRange> m_range;
    std::shared_ptr<const Trail> m_trail;
    std::optional<Time> m_cursor;
    std::optional<std::set<Lane>> m_filter;
};

} // namespace cpt
