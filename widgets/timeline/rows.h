#pragma once

#include "widgets/timeline/view_settings.h"

#include <span>

namespace cpt {

/// Tells a row from all others, from one layout to the next.
struct RowKey {
    Section section = Section::Cores;
    std::optional<Lane> lane;
    CounterId counter = CounterId::None;

    bool operator==(const RowKey &) const = default;
};

/// One horizontal strip of the timeline: a section's heading, a lane, or a counter of a lane.
struct Row {
    Section section = Section::Cores;
    std::optional<Lane> lane;            ///< none for a heading
    CounterId counter = CounterId::None; ///< if the row shows only this counter of the lane
    QString title;
    int depth = 0;
    std::optional<bool> open; ///< if it folds
    bool pinned = false;
    bool shrunk = false;
    int hidden = 0;   ///< for a heading, how many of its lanes the user has hidden
    int filtered = 0; ///< and how many more the filter leaves out
    int top = 0;
    int height = 0;

    int bottom() const { return top + height; }
    RowKey key() const { return {section, lane, counter}; }
    bool isCounter() const { return counter != CounterId::None; }
    CoreId core() const { return ownerIf<CoreId>(LaneKind::CoreSlices); }
    EntityId entity() const { return ownerIf<EntityId>(LaneKind::EntitySlices); }
    ChannelId channel() const { return ownerIf<ChannelId>(LaneKind::Points); }

    /// Returns the channel whose points it shows, or null.
    const Channel *channelIn(const Catalog &catalog) const
    {
        return channel() == ChannelId::None ? nullptr : &catalog.channels[channel()];
    }

    /// The counter that it draws as steps: its own, the overlay, or none.
    CounterId plotted(const ViewSettings &settings) const
    {
        if (isCounter() || !lane || !lane->holdsSlices() || shrunk)
            return counter;
        return settings.overlay;
    }

private:
    template <typename Id>
    Id ownerIf(LaneKind kind) const
    {
        return lane && lane->kind == kind ? static_cast<Id>(lane->owner) : Id::None;
    }
};

/// The pinned ones come first.
using Rows = std::vector<Row>;
using RowRefs = std::vector<std::reference_wrapper<const Row>>;

Rows layOutRows(const Capture &capture, const ViewSettings &settings);

/// Those that show between two values of y.
std::span<const Row> rowsBetween(const Rows &rows, int top, int bottom);

inline int heightOf(const Rows &rows)
{
    return rows.empty() ? 0 : rows.back().bottom();
}

} // namespace cpt
