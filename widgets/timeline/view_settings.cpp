#include "widgets/timeline/view_settings.h"

#include "model/core/problem_kinds.h"

namespace cpt {

ViewSettings ViewSettings::initialFor(const Capture &capture)
{
    ViewSettings settings;
    int best = -1;
    for (const CounterId id : capture.counters.ids()) {
        const std::string &name = capture.counters[id].name;
        const int interest = name == "cycles" ? 0 : 1 + (name == "instructions" ? 0 : 1);
        if (interest > best) {
            best = interest;
            settings.overlay = id;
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
    if (isDerived(counter))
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

    overlay = change.find(overlay);
    colouring = change.find(colouring);
    for (const auto &[id, style] : std::exchange(styles, {}))
        styles.emplace(change.find(id), style);
    styles.erase(CounterId::None);
    for (const auto &[lane, id] : std::exchange(counterLanes, {})) {
        const std::optional<Lane> found = change.find(lane);
        if (found && change.find(id) != CounterId::None)
            counterLanes.emplace(*found, change.find(id));
    }
}

} // namespace cpt
