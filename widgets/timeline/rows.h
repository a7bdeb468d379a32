#pragma once

#include "model/core/capture.h"
#include "model/store/lane.h"

#include <QString>

#include <set>
#include <span>

namespace cpt {

enum class Section : std::uint8_t { Cores, Tasks, Channels };
enum class CounterMode : std::uint8_t { PerSlice, Rate };

/// What the user has chosen to see.
struct ViewSettings {
    CounterId overlay = CounterId::None;
    CounterMode mode = CounterMode::PerSlice;
    std::set<Section> collapsed;
    std::set<EntityId> unfolded; ///< whose runnables are shown

    /// The first counter that says more than a slice's length does.
    static ViewSettings initialFor(const Capture &capture);
};

/// One horizontal strip of the timeline: a section's heading, or a lane.
struct Row {
    Section section = Section::Cores;
    std::optional<Lane> lane; ///< none for a heading
    QString title;
    int depth = 0;
    std::optional<bool> open; ///< if it folds
    int top = 0;
    int height = 0;

    int bottom() const { return top + height; }
    CoreId core() const { return ownerIf<CoreId>(LaneKind::CoreSlices); }
    EntityId entity() const { return ownerIf<EntityId>(LaneKind::EntitySlices); }
    ChannelId channel() const { return ownerIf<ChannelId>(LaneKind::Points); }

private:
    template <typename Id>
    Id ownerIf(LaneKind kind) const
    {
        return lane && lane->kind == kind ? static_cast<Id>(lane->owner) : Id::None;
    }
};

using Rows = std::vector<Row>;

Rows layOutRows(const Capture &capture, const ViewSettings &settings);

/// Those that show between two values of y.
std::span<const Row> rowsBetween(const Rows &rows, int top, int bottom);

inline int heightOf(const Rows &rows)
{
    return rows.empty() ? 0 : rows.back().bottom();
}

} // namespace cpt
