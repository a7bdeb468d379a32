#pragma once

#include "model/analysis/jobs/burst.h"
#include "model/analysis/settings/job_rule.h"

namespace cpt::jobs {

/// Identifies the waits that one place in a task's code makes, as far as a capture can.
struct WaitSite {
    WaitReason reason = WaitReason::Unknown;
    ObjectId object = ObjectId::None;

    static WaitSite of(WaitReason reason, ObjectId object)
    {
        return {reason, reason == WaitReason::Input ? object : ObjectId::None};
    }

    auto operator<=>(const WaitSite &) const = default;
};

/// Describes a task's loop, which is all that is needed to apply its rule.
struct Loop {
    enum class Method : std::uint8_t {
        Stored,   ///< The stored jobs are the rule's jobs.
        Marks,    ///< They are too, but they lack activations that the period gives.
        Switches, ///< The jobs are inferred from what ran next.
        Site,     ///< Every wait at the site parts two jobs.
        Grid,     ///< Only those waits at the site do that end on the period's grid.
        Spaced    ///< Only those do that end about a period after the last.
    };

    JobRule rule;
    Method method = Method::Stored;
    std::optional<WaitSite> site; ///< With no site, any sleep will do.
    /// Whether the site's waits are stored as lying inside a job, since that job never ends.
    bool loopsInsideJob = false;
    bool anyWait = false; ///< Whether every wait will do, even one for a lock.

    bool isThread = false;
    /// The runnable that holds each cycle. No wait inside it is the loop's own.
    EntityId cycle = EntityId::None;

    /// The period as the capture's clock measures it, or zero if there is none.
    Duration period{};
    Duration tolerance{};       ///< How far from the grid a wake-up can be and still lie on it.
    bool followsGrid = false;   ///< Whether jobs are due on the grid, whenever they are woken.
    bool isPeriodKnown = false; ///< If false, the period was only inferred.
    bool showsOverruns = false; ///< Whether the capture parts jobs that follow with no sleep.
    EntityId timer = EntityId::None; ///< What ends the waits for the period, if it is always one.
    std::int64_t usualWaits = 0;     ///< How many waits most jobs have inside.
    std::int64_t sureWaits = 0;      ///< On a grid, how many waits nearly all jobs have at least.
    Duration usualCet{};
    Duration leastCet{};

    bool isAtSite(const Pause &pause) const
    {
        if (pause.isInCycle && !anyWait)
            return false;
        if (anyWait || !site)
            return anyWait ? pause.waited : !pause.blocked && (pause.waited || pause.isOverrun);
        return WaitSite::of(pause.reason, pause.object) == *site && !pause.followsRunnable
            && (site->reason != WaitReason::Unknown || !pause.blocked
                || (loopsInsideJob && !pause.suspension));
    }

    bool isAtSite(const Burst &burst) const { return burst.pause && isAtSite(*burst.pause); }

    /// Returns whether the burst follows so soon that its release says nothing of when it was due.
    bool isPrompt(const Burst &burst) const
    {
        const Pause &pause = *burst.pause;
        return !pause.due && (!pause.waited || burst.latestRelease() - pause.since < tolerance);
    }
};

} // namespace cpt::jobs
