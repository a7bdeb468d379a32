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

void Format::run(const Input &input, DecodeContext &context) const
{
    decode(input, context);

    const DecodeOptions &options = context.options;
    if (const std::optional<TickScale> stated = context.clock.otherRate)
        context.problems.reportEach(
            {options.tickOverrules ? ProblemKind::RateOverruled : ProblemKind::RateNotNeeded,
             {input.name(), spellRate(stated->hz()),
              spellRate(options.tick.value_or(TickScale{}).hz())}});
    else if (options.tick && !context.clock.countsTicks)
        context.problems.reportEach(
            {ProblemKind::OptionUnused,
             {options.tickOverrules ? "--clock-hz" : "clock_hz", input.name()}});
}

} // namespace cpt
