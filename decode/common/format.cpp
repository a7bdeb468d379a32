#include "decode/common/format.h"

#include "model/core/problem_kinds.h"
#include "model/core/typed.h"

namespace cpt {

std::optional<TickScale> DecodeContext::scaleOf(std::optional<TickScale> stated)
{
    clock.countsTicks = true;
    if (!stated) {
        clock.tookGivenRate |= options.tick.has_value();
        return options.tick;
    }
    if (options.tick && *options.tick != *stated)
        clock.otherRate = stated;
    clock.tookGivenRate |= options.tick && options.tickOverrules;
    return options.tick && options.tickOverrules ? options.tick : stated;
}

TickScale DecodeContext::scaleOrTicks(std::optional<TickScale> stated)
{
    const std::optional<TickScale> scale = scaleOf(stated);
    if (!scale)
        countInTicks();
    return scale.value_or(TickScale{});
}

void DecodeContext::countInTicks()
{
    problems.report({ProblemKind::ClockRateUnknown});
    names.catalog().timeBase = TimeBase::Ticks;
}

EventHead DecodeContext::otherEvent(std::string_view name, std::span<const FieldView> fields)
{
    constexpr std::size_t mostLanes = 2000;
    constexpr std::string_view sharedLane = "other events";

    auto lane = eventLanes.find(name);
    if (lane == eventLanes.end() && eventLanes.size() >= mostLanes && name != sharedLane) {
        std::vector<FieldView> withName{{"event", name}};
        withName.insert(withName.end(), fields.begin(), fields.end());
        return otherEvent(sharedLane, withName);
    }
    if (lane == eventLanes.end())
        lane =
            eventLanes.emplace(name, names.channel({std::string(name), ChannelKind::Mark})).first;
    return {.channel = lane->second,
            .kind = EventKind::Point,
            .fields = texts.addFields(lane->second, fields)};
}

void DecodeContext::checkGivenRate()
{
    if (const std::optional<TickScale> stated = clock.otherRate)
        problems.reportEach(
            {options.tickOverrules ? ProblemKind::RateOverruled : ProblemKind::RateNotNeeded,
             {inputName, spellRate(stated->hz()),
              spellRate(options.tick.value_or(TickScale{}).hz())}});
    else if (options.tick && !clock.countsTicks)
        problems.reportEach({ProblemKind::OptionUnused,
                             {options.tickOverrules ? "--clock-hz" : "clock_hz", inputName}});
}

void DecodeContext::reportSkipped(std::uint64_t bytes, std::optional<Time> time)
{
    if (bytes > 0)
        problems.report({ProblemKind::SkippedToSync, {inputName, std::to_string(bytes)}, time});
}

CounterId DecodeContext::addCounter(const Counter &counter)
{
    const CounterId id = names.counter(counter);
    if (id == CounterId::None)
        problems.report(
            {ProblemKind::TooManyCounters, {counter.name, std::to_string(kMaxCounters)}});
    return id;
}

} // namespace cpt
