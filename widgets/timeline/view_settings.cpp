#include "widgets/timeline/view_settings.h"

#include "model/core/problem_kinds.h"

namespace cpt {

ViewSettings ViewSettings::initialFor(const Capture &capture)
{
    constexpr std::size_t mostCoresShown = 12; // More would fill the first screen.
    ViewSettings settings;
    if (capture.cores.size() > mostCoresShown && !capture.entities.empty())
        settings.collapsed = {Section::Cores};
    int best = -1;
    for (const CounterId id : capture.counters.ids()) {
        const std::string &name = capture.counters[id].name;
        const int interest = name == "cycles" ? 0 : 1 + (name == "instructions" ? 0 : 1);
        if (interest > best) {
            best = interest;
            settings.overlays = {id};
        }
    }
    // A tracer such as timerlat names threads, but all that it shows is its values.
    if (std::ranges::count(capture.problems, ProblemKind::NoSwitches, &Problem::kind) > 0
        && std::ranges::count(capture.channels, ChannelKind::Value, &Channel::kind) > 0)
        settings.collapsed = {Section::Cores, Section::Tasks};
    return settings;
}

CounterStyle ViewSettings::styleOf(CounterId counter) const
{
    const auto found = styles.find(counter);
    CounterStyle style = found == styles.end() ? CounterStyle() : found->second;
    if (isDerived(counter) && style.mode != CounterMode::PerJob)
        style.mode = CounterMode::PerSlice;
    return style;
}

void ViewSettings::setMode(CounterId counter, CounterMode mode)
{
    CounterStyle &style = styles[counter];
    if (std::exchange(style.mode, mode) != mode && style.axis == AxisMode::Fixed)
        style = {mode};
}

bool ViewSettings::isPinned(Lane lane) const
{
    return std::find(pinned.begin(), pinned.end(), lane) != pinned.end();
}

std::vector<CounterId> ViewSettings::countersOver(Lane lane, const Capture &capture) const
{
    if (!lane.holdsSlices() || shrunk.contains(lane))
        return {};
    const bool isCore = lane.kind == LaneKind::CoreSlices;
    const auto isForCores = [&](CounterId id) {
        return isDerived(id) && !capture.derivedCounter(id).perEntity;
    };
    std::vector<CounterId> counters;
    std::ranges::copy_if(overlays, std::back_inserter(counters),
                         [&](CounterId id) { return isForCores(id) == isCore; });

    const auto found = cited.find(lane);
    if (!cited.empty() && std::ranges::count(raised, lane) > 0)
        counters = found == cited.end() ? std::vector<CounterId>() : found->second;
    else if (found != cited.end() && !counters.empty()
             && std::ranges::count(counters, found->second.front()) == 0)
        counters.front() = found->second.front(); // No lane moves from under the pointer.

    for (auto each = laneCounters.lower_bound({lane, CounterId()});
         each != laneCounters.end() && each->first == lane; ++each) {
        if (std::ranges::count(counters, each->second) == 0
            && (isCore || !isForCores(each->second)))
            counters.push_back(each->second);
    }
    return counters;
}

void ViewSettings::renumber(const CaptureChange &change)
{
    const auto renumberLanes = [&](auto &lanes) {
        for (const Lane lane : std::exchange(lanes, {})) {
            if (const std::optional<Lane> found = change.find(lane))
                lanes.insert(lanes.end(), *found);
        }
    };
    renumberLanes(pinned);
    renumberLanes(raised);
    renumberLanes(order);
    renumberLanes(hidden);
    renumberLanes(shrunk);
    if (filter.found)
        renumberLanes(*filter.found);
    revealed = revealed ? change.find(*revealed) : std::nullopt;
    for (const EntityId id : std::exchange(unfolded, {}))
        unfolded.insert(change.find(id));
    unfolded.erase(EntityId::None);

    for (const auto &[lane, height] : std::exchange(heights, {})) {
        if (const std::optional<Lane> found = change.find(lane))
            heights.emplace(*found, height);
    }

    cited.clear();
    for (CounterId &id : overlays)
        id = change.find(id);
    std::erase(overlays, CounterId::None);
    colouring = change.find(colouring);
    for (const auto &[id, style] : std::exchange(styles, {}))
        styles.emplace(change.find(id), style);
    styles.erase(CounterId::None);
    for (const auto &[lane, id] : std::exchange(laneCounters, {})) {
        const std::optional<Lane> found = change.find(lane);
        if (found && change.find(id) != CounterId::None)
            laneCounters.emplace(*found, change.find(id));
    }
}

} // namespace cpt
