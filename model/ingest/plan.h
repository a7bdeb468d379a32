#pragma once

#include <exception>

namespace cpt {

/// What an import assumes about a capture that it has not yet read. The defaults let it stream.
struct IngestPlan {
    /// Sort through a file, for captures whose events lie far out of order.
    bool sortOnDisk = false;
    /// The highest rate of the cycle counter, in cycles a nanosecond, as far as it is known.
    double cycleRate = 0;
    /// The rate that an earlier attempt ended with, which a capture may declare only late.
    double finalRate = 0;
};

/// Thrown when an assumption proves wrong. The import starts again with the better plan.
class Replan : public std::exception {
public:
    explicit Replan(IngestPlan plan) : m_plan(plan) {}
    const IngestPlan &plan() const { return m_plan; }

private:
    IngestPlan m_plan;
};

} // namespace cpt
