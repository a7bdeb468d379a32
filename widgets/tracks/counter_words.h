#pragma once

#include "widgets/tracks/counter_scales.h"

// These functions put a counter's band into words.
namespace cpt {

/// Returns the words for a mode, such as "per slice" or "per second".
QString modeWords(CounterMode mode, TimeBase base);

/// Returns words such as "cycles per job".
QString counterTitle(const Capture &capture, CounterId counter, CounterMode mode);

/// Formats `value` rounded to three digits, and as a percentage if the counter is a share.
QString axisValue(const Capture &capture, CounterId counter, double value);

/// Gives a step's value, or its extremes, with the mark of its quality.
QString stepWords(const Capture &capture, CounterId counter, const CounterStep &step);

} // namespace cpt
