#include "app/import/input_placer.h"

#include "model/core/problem_kinds.h"
#include "model/core/text.h"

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

std::optional<std::size_t> inputNamed(const std::vector<Path> &inputs, const std::string &name)
{
    auto named = std::ranges::find(inputs, Path(name));
    if (named == inputs.end())
        named = std::ranges::find(inputs, name, displayName);
    const std::uint64_t index = named != inputs.end()
        ? static_cast<std::uint64_t>(named - inputs.begin())
        : parseDigits(name).value_or(0) - 1;
    return index < inputs.size() ? std::optional<std::size_t>(index) : std::nullopt;
}

std::vector<DecodeOptions> optionsOfEach(const std::vector<Path> &inputs,
                                         const DecodeOptions &options, ProblemLog &problems)
{
    DecodeOptions common = options;
    common.rates.clear();
    common.offsets.clear();
    std::vector<DecodeOptions> each(inputs.size(), common);
    const auto optionsOf = [&](const std::string &name) -> DecodeOptions * {
        const std::optional<std::size_t> index = inputNamed(inputs, name);
        if (!index)
            problems.report({ProblemKind::UnknownInputInConfig, {displayName(name)}});
        return index ? &each[*index] : nullptr;
    };
    for (const RateOption &rate : options.rates) {
        if (DecodeOptions *own = optionsOf(rate.input)) {
            own->tick = rate.tick;
            own->tickOverrules = true;
            own->rates = {rate};
        }
    }
    for (const OffsetOption &offset : options.offsets) {
        if (DecodeOptions *own = optionsOf(offset.input))
            own->offsets = {offset};
    }
    return each;
}

std::string displayName(const Path &path)
{
    return (path.has_filename() ? path : path.parent_path()).filename().string();
}

} // namespace cpt
