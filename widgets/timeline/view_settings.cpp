#include "widgets/timeline/view_settings.h"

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

void ViewSettings::renumberCounters(const Capture &before, const Capture &after)
{
    const auto renumbered = [&](CounterId id) {
        return isDerived(id) ? after.counterNamed(before.counterName(id)) : id;
    };
    overlay = renumbered(overlay);
    colouring = renumbered(colouring);
    for (const auto &[id, style] : std::exchange(styles, {})) {
        if (renumbered(id) != CounterId::None)
            styles.emplace(renumbered(id), style);
    }
    for (const auto &[lane, id] : std::exchange(counterLanes, {})) {
        if (renumbered(id) != CounterId::None)
            counterLanes.emplace(lane, renumbered(id));
    }
}

} // namespace cpt
