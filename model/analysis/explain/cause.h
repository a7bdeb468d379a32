#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cpt {

/// Says what made a job long. docs/guide/explain.md defines the causes.
enum class Cause : std::uint8_t {
    None,      ///< The job took about as long as a typical job, or less.
    LateStart, ///< Something else held the core.
    Backlog,   ///< The job started late, behind the task's own earlier jobs.
    Preemption,
    Interrupts,
    Mutex,   ///< The job waited for a lock, which may also be a semaphore.
    Blocked, ///< The job waited for anything else, or was suspended.
    MoreWork,
    SlowerWork,
    CacheRefills, ///< The work was slower, with more refills for each instruction.
    PageFaults,   ///< The job had enough extra page faults to account for its extra time.
    OffCpu,       ///< The job was preempted or blocked, and the capture does not show which.
    Execution     ///< The job took more time on the core, and no more can be told.
};
constexpr std::array<std::string_view, 13> kCauseNames{
    "none",      "late-start",  "backlog",       "preemption",  "interrupts", "mutex",    "blocked",
    "more-work", "slower-work", "cache-refills", "page-faults", "off-cpu",    "execution"};

/// Returns whether the cause lies in the job's own work.
constexpr bool isOnCore(Cause cause)
{
    return cause >= Cause::MoreWork && cause != Cause::OffCpu;
}

} // namespace cpt
