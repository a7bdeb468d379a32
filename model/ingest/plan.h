#pragma once

#include "model/core/counts.h"
#include "model/core/time.h"

#include <exception>
#include <map>

namespace cpt {

/// Holds the stretches in which one counter of one core does not count what the core does.
struct Outages {
    std::vector<TimeRange> stalls; ///< The counter may have gained more than its readings show.
    std::vector<TimeRange> spikes; ///< Each ends in a reading that is too high.

    static constexpr std::size_t kMost = 1024;
};

/// Holds what an import assumes about a capture before reading it. The defaults let it stream.
struct IngestPlan {
    /// Whether to sort through a file, for captures whose events lie far out of order.
    bool sortOnDisk = false;
    /// The highest rate of the cycle counter, in cycles a nanosecond, as far as it is known.
    double cycleRate = 0;
    /// The rate that an earlier attempt ended with, which a capture may declare only late.
    double finalRate = 0;
    /// Outages by core and counter. They show only afterwards, so an earlier attempt found them.
    std::map<std::pair<CoreId, std::size_t>, Outages> outages;
};

/// Thrown when an assumption proves wrong. The import starts again with the better plan.
class ImportRestart : public std::exception {
public:
    explicit ImportRestart(IngestPlan plan) : m_plan(std::move(plan)) {}
    const IngestPlan &plan() const { return m_plan; }

private:
    IngestPlan m_plan;
};

} // namespace cpt
