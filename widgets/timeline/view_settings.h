#pragma once

#include "widgets/capture_change.h"

#include <QString>

#include <map>
#include <set>

namespace cpt {

constexpr int kDefaultHeaderWidth = 280;
constexpr int kNarrowestHeader = 200;

enum class Section : std::uint8_t { Cores, Tasks, Objects, Channels, Raised };
enum class CounterMode : std::uint8_t { PerJob, PerSlice, Rate, Total };
enum class AxisMode : std::uint8_t { Shared, Fitted, Fixed };

/// Concern puts late tasks first, and then the busiest.
enum class LaneSort : std::uint8_t { Concern, Priority, Name };

/// Holds the values at the bottom and the top of a lane.
struct Axis {
    double low = 0;
    double high = 0;

    bool operator==(const Axis &) const = default;
};

/// Describes how a counter is drawn in all of its lanes.
struct CounterStyle {
    CounterMode mode = CounterMode::PerJob;
    AxisMode axis = AxisMode::Shared;
    Axis fixed;

    bool operator==(const CounterStyle &) const = default;
};

/// Selects the lanes to show for the moment. Pinned lanes show regardless.
struct LaneFilter {
    enum class Kind : std::uint8_t { Any, Cores, Tasks, Isrs, Runnables, Objects, Channels };

    QString pattern; ///< Parts of names, separated by commas, with * and ? as wildcards.
    Kind kind = Kind::Any;
    bool onlyActive = false;
    bool onlyViolating = false;
    /// These lanes pass onlyActive and onlyViolating. Finding them takes a query of the store.
    std::optional<std::set<Lane>> found;

    bool isSet() const
    {
        return !pattern.isEmpty() || kind != Kind::Any || onlyActive || onlyViolating;
    }

    bool operator==(const LaneFilter &) const = default;
};

/// Holds what the user has chosen to see.
struct ViewSettings {
    std::vector<CounterId> overlays;       ///< These counters are drawn over every task.
    CounterId colouring = CounterId::None; ///< Colours the slices instead of their tasks' hues.
    std::map<CounterId, CounterStyle> styles;
    std::set<std::pair<Lane, CounterId>> laneCounters; ///< These are drawn over one lane each.
    std::map<Lane, int> heights;                       ///< In pixels, where the user has chosen.
    LaneSort sort = LaneSort::Concern;

    std::set<Section> collapsed;
    std::set<EntityId> unfolded; ///< The entities whose runnables are shown.
    std::vector<Lane> pinned;
    std::vector<Lane> order; ///< The user's order. Lanes not listed here keep their places.
    std::set<Lane> hidden;
    std::set<Lane> shrunk;
    bool groupsThreads = true;
    std::map<QString, bool> openGroups; ///< By ThreadGroup::key, where the user has chosen.
    bool showsQuietObjects = false;
    int headerWidth = kDefaultHeaderWidth;

    LaneFilter filter;
    std::optional<Lane> revealed; ///< A lane that the user was led to, shown even if hidden.
    /// These lanes lie at the top for the moment, under this heading, even if they are hidden.
    std::vector<Lane> raised;
    QString raisedTitle;
    /// The counters that the selected job's explanation rests on. A raised lane shows only these.
    std::map<Lane, std::vector<CounterId>> cited;

    /// Returns defaults that overlay the first counter that says more than a slice's length does.
    static ViewSettings initialFor(const Capture &capture);

    /// Returns a counter's style. A derived counter has no rate or total.
    CounterStyle styleOf(CounterId counter) const;
    /// Sets the mode. A new mode resets a fixed axis, since its values were in another unit.
    void setMode(CounterId counter, CounterMode mode);
    bool isPinned(Lane lane) const;

    /// Returns the counters that are drawn over a lane, from the top down.
    std::vector<CounterId> countersOver(Lane lane, const Capture &capture) const;

    /// Maps all ids to the new capture, and drops the ids that have no match.
    void renumber(const CaptureChange &change);

    bool operator==(const ViewSettings &) const = default;
};

} // namespace cpt
