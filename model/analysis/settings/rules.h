#pragma once

#include "model/core/ids.h"
#include "model/core/time.h"

#include <array>
#include <string>

// Rules bound a capture, or the change between two. docs/guide/checks.md has the keys.
namespace cpt {

/// These metrics belong to a stretch of time, and not to a job.
constexpr std::string_view kLoadMetric = "load";
constexpr std::string_view kPeakLoadMetric = "peak_load";

enum class Statistic : std::uint8_t { Every, Mean, P50, P90, P99, Max, Total };
constexpr std::array<std::string_view, 7> kStatisticNames{"every", "mean", "p50",  "p90",
                                                          "p99",   "max",  "total"};

/// Holds a number with the kind of unit that it was written in.
struct Quantity {
    enum class Kind : std::uint8_t { Number, Nanoseconds, Percentage };

    double value = 0; ///< A time is in nanoseconds, and a percentage is a fraction.
    Kind kind = Kind::Number;
};

struct Budget {
    std::string pattern;
    bool onCores = false;
    std::string metric;
    Statistic statistic = Statistic::Every;
    std::optional<Quantity> min;
    std::optional<Quantity> max;
    Duration window{}; ///< The window of a peak load.
    std::int64_t allowed = 0;
    std::size_t line = 0;
    std::vector<EntityId> targets; ///< What `pattern` matches, in order. Set by applySettings().
};

/// Says how far a figure may move from its baseline. A percentage is of the baseline.
struct Limit {
    std::string pattern;
    bool onChains = false;
    std::string metric;
    Statistic statistic = Statistic::Mean;
    std::optional<Quantity> maxDecrease;
    std::optional<Quantity> maxIncrease;
    std::size_t line = 0;
};

} // namespace cpt
