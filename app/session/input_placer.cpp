#include "app/session/input_placer.h"

#include "model/core/text.h"
#include "model/core/troubles.h"

namespace cpt {

void InputPlacer::Use::extendTo(Time time)
{
    const TimeRange before = current.value_or(TimeRange{time, time});
    current = {std::min(before.start, time), std::max(before.end, time)};
    for (const TimeRange other : earlier) {
        if (current->start < other.end && other.start < current->end)
            throw InputsOverlap();
    }
}

void InputPlacer::beginInput(Duration offset)
{
    m_offset = offset;
    m_end = Time::min();
}

void InputPlacer::endInput()
{
    for (Use &use : m_uses) {
        if (!use.current)
            continue;
        use.extendTo(m_end);
        use.earlier.push_back(*use.current);
        use.current.reset();
    }
}

void InputPlacer::add(const EventHead &event, const Readings &readings)
{
    EventHead moved = event;
    moved.time =
        std::clamp(event.time + m_offset, timeAt(1 - kTimeLimitNs), timeAt(kTimeLimitNs - 1));
    m_end = std::max(m_end, moved.time);
    if (moved.core != CoreId::None)
        m_uses.ensure(moved.core).extendTo(moved.time);
    m_next.add(moved, readings);
}

std::vector<Duration> offsetsOf(const std::vector<Path> &inputs,
                                const std::vector<OffsetOption> &options, ProblemLog &problems)
{
    std::vector<Duration> offsets(inputs.size());
    for (const OffsetOption &option : options) {
        auto named = std::ranges::find(inputs, Path(option.input));
        if (named == inputs.end())
            named = std::ranges::find(inputs, option.input, displayName);
        const std::uint64_t index = named != inputs.end()
            ? static_cast<std::uint64_t>(named - inputs.begin())
            : parseDigits(option.input).value_or(0) - 1;
        if (index < offsets.size())
            offsets[index] = option.offset;
        else
            problems.report({Trouble::UnknownInputInConfig, {option.input}});
    }
    return offsets;
}

std::string displayName(const Path &path)
{
    return (path.has_filename() ? path : path.parent_path()).filename().string();
}

} // namespace cpt
