#pragma once

#include "widgets/capture_change.h"

#include <QString>

#include <map>
#include <set>

namespace cpt {

constexpr int kDefaultHeaderWidth = 280;
constexpr int kNarrowestHeader = 200;

enum class Section : std::uint8_t { Cores, Tasks, Channels };
enum class CounterMode : std::uint8_t { PerSlice, Rate, Total };
enum class AxisMode : std::uint8_t { Fitted, Shared, Fixed };

/// The values at the bottom and the top of a lane.
struct Axis {
    double low = 0;
    double high = 0;

    bool operator==(const Axis &) const = default;
};

/// How a counter is drawn, in all of its lanes.
struct CounterStyle {
    CounterMode mode = CounterMode::PerSlice;
    AxisMode axis = AxisMode::Fitted;
    Axis fixed;

    bool operator==(const CounterStyle &) const = default;
};

/// Which lanes are wanted for the moment. Pinned ones show regardless.
struct LaneFilter {
    enum class Kind : std::uint8_t { Any, Cores, Tasks, Isrs, Runnables, Channels };

    QString pattern; ///< parts of names, separated by commas, with * and ?
    Kind kind = Kind::Any;
    bool onlyActive = false;
    bool onlyViolating = false;
    /// The lanes that meet the last two, which takes the store to tell.
    std::optional<std::set<Lane>> found;

    bool isSet() const
    {
        return !pattern.isEmpty() || kind != Kind::Any || onlyActive || onlyViolating;
    }

    bool operator==(const LaneFilter &) const = default;
};

/// What the user has chosen to see.
struct ViewSettings {
    CounterId overlay = CounterId::None;
    CounterId colouring = CounterId::None; ///< of slices, in place of their tasks' hues
    std::map<CounterId, CounterStyle> styles;
    std::set<std::pair<Lane, CounterId>> counterLanes;

    std::set<Section> collapsed;
    std::set<EntityId> unfolded; ///< whose runnables are shown
    std::vector<Lane> pinned;
    std::vector<Lane> order; ///< those that are not in it keep their places
    std::set<Lane> hidden;
    std::set<Lane> shrunk;
    int headerWidth = kDefaultHeaderWidth;

    LaneFilter filter;
    std::optional<Lane> revealed; ///< shows even if hidden, since the user was led to it

    /// Overlays the first counter that says more than a slice's length does.
    static ViewSettings initialFor(const Capture &capture);

    /// A derived counter has no rate or total, so it is always per slice.
    CounterStyle styleOf(CounterId counter) const;
    /// A fixed axis is let go, since its values were in another unit.
    void setMode(CounterId counter, CounterMode mode);
    bool isPinned(Lane lane) const;

    /// Takes the ids of the new capture, and forgets what that lacks.
    void renumber(const CaptureChange &change);

    bool operator==(const ViewSettings &) const = default;
};

} // namespace cpt
