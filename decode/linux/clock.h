#pragma once

#include "decode/format.h"
#include "model/core/troubles.h"

namespace cpt::kernel {

inline void declineRate(const Input &input, DecodeContext &context)
{
    if (context.options.tick)
        context.problems.report({Trouble::OptionUnused, {"--clock-hz", input.name()}});
}

/// Most trace clocks count nanoseconds. Of those that count ticks, such as "counter" and "x86-tsc",
/// only the user can give the rate.
inline TickScale scaleOfClock(bool countsTicks, const Input &input, DecodeContext &context)
{
    if (!countsTicks) {
        declineRate(input, context);
        return {};
    }
    if (!context.options.tick) {
        context.problems.report({Trouble::ClockRateUnknown});
        context.names.catalog().timeBase = TimeBase::Ticks;
    }
    return context.options.tick.value_or(TickScale{});
}

} // namespace cpt::kernel
