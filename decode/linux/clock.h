#pragma once

#include "decode/format.h"
#include "model/core/troubles.h"

namespace cpt::kernel {

/// Most trace clocks count nanoseconds. Of those that count ticks, such as "counter" and "x86-tsc",
/// only the user can give the rate.
inline TickScale scaleOfClock(bool countsTicks, DecodeContext &context)
{
    if (!countsTicks)
        return {};
    if (!context.options.tick) {
        context.problems.report({Trouble::ClockRateUnknown});
        context.names.catalog().timeBase = TimeBase::Ticks;
    }
    return context.options.tick.value_or(TickScale{});
}

} // namespace cpt::kernel
