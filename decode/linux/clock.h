#pragma once

#include "decode/common/format.h"
#include "model/core/problem_kinds.h"

namespace cpt::kernel {

/// Most trace clocks count nanoseconds. Of those that count ticks, such as "counter" and "x86-tsc",
/// only the user can give the rate.
inline TickScale scaleOfClock(bool countsTicks, DecodeContext &context)
{
    const std::optional<TickScale> scale = countsTicks ? context.scaleOf() : TickScale{};
    if (!scale) {
        context.problems.report({ProblemKind::ClockRateUnknown});
        context.names.catalog().timeBase = TimeBase::Ticks;
    }
    return scale.value_or(TickScale{});
}

} // namespace cpt::kernel
