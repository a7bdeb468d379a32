#pragma once

#include "widgets/thread_groups.h"
#include "widgets/timeline/view_settings.h"

#include <QRectF>

#include <span>

namespace cpt {

constexpr int kHeadingHeight = 22;

/// Identifies a row, even after the rows are laid out again.
struct RowKey {
    Section section = Section::Cores;
    std::optional<Lane> lane;
    QString group;

    bool operator==(const RowKey &) const = default;
};

/// Describes one strip of the timeline: a section's heading, a group of threads, or a lane.
struct Row {
    Section section = Section::Cores;
    std::optional<Lane> lane; ///< Unset for a heading or a group.

    QString title;
    int depth = 0;
    std::optional<bool> open; ///< Unset if the row cannot fold.
    bool pinned = false;
    bool shrunk = false;
    int hidden = 0;   ///< For a heading, the number of lanes that the user has hidden.
    int filtered = 0; ///< For a heading, the number of other lanes that the filter leaves out.
    int quiet = 0;    ///< For a heading, the number of quiet objects that are left out.
    int top = 0;
    int height = 0;
    std::shared_ptr<const ThreadGroup> group;
    std::vector<CounterId> counters;    ///< Each has a band above the lane's bar.
    std::vector<EntityId> runnables;    ///< These are drawn inside the bar.
    std::optional<std::size_t> heading; ///< The index of the row that heads this one.

    int bottom() const { return top + height; }
    RowKey key() const { return {section, lane, group ? group->key : QString()}; }
    bool isHeading() const { return !lane && !group; }

    CoreId core() const { return ownerIf<CoreId>(LaneKind::CoreSlices); }
    EntityId entity() const { return ownerIf<EntityId>(LaneKind::EntitySlices); }
    ChannelId channel() const { return ownerIf<ChannelId>(LaneKind::Points); }
    ObjectId object() const { return ownerIf<ObjectId>(LaneKind::ObjectEvents); }

    /// Returns the row's lane, and the lanes that are drawn with it, such as a task's jobs. A
    /// folded group draws the slices of all its threads.
    std::vector<Lane> drawnLanes() const;

    /// Returns the channel whose points the row shows, or null.
    const Channel *channelIn(const Catalog &catalog) const
    {
        return channel() == ChannelId::None ? nullptr : &catalog.channels[channel()];
    }

    // These divide the row's area, or its header's, into the counters' bands and what lies below.
    QRectF bandIn(const QRectF &area, std::size_t index) const;
    QRectF footIn(const QRectF &area) const;

    /// Returns the height below which the user cannot drag the lane.
    int leastHeight() const;

private:
    template <typename Id>
    Id ownerIf(LaneKind kind) const
    {
        return lane && lane->kind == kind ? static_cast<Id>(lane->owner) : Id::None;
    }
};

/// Pinned rows come first.
using Rows = std::vector<Row>;
using RowRefs = std::vector<std::reference_wrapper<const Row>>;

/// Returns whether an object's lane shows a level. A lock's lane shows its holders instead.
bool showsLevel(const KernelObject &object);

Rows layOutRows(const Capture &capture, const ViewSettings &settings);

/// Returns the lanes that pass the filter, whether or not they are hidden or folded away.
std::set<Lane> lanesPassingFilter(const Capture &capture, const ViewSettings &settings);

/// Returns the rows that show between two values of y.
std::span<const Row> rowsBetween(const Rows &rows, int top, int bottom);

inline int heightOf(const Rows &rows)
{
    return rows.empty() ? 0 : rows.back().bottom();
}

} // namespace cpt
