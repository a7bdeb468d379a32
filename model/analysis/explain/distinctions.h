#pragma once

#include "model/analysis/explain/explanation.h"

namespace cpt {

/// Describes something that most jobs of a group have, and few usual jobs. It is evidence of
/// a cause, and no proof.
struct Distinction {
    enum class Kind : std::uint8_t {
        Followed, ///< `end` ran for at least `least` since the job before.
        OnPath,   ///< The job's path ended in `end` for at least `least`.
        Core,     ///< The job started on `core`.
        Event     ///< `channel` had a point since the job before.
    };

    Kind kind = Kind::OnPath;
    PathEnd end;
    Duration least{};
    CoreId core = CoreId::None;
    ChannelId channel = ChannelId::None;

    std::int64_t jobs = 0; ///< How many of the group's jobs have it, of `jobsTried`.
    std::int64_t jobsTried = 0;
    std::int64_t usual = 0;
    std::int64_t usualTried = 0;
};

/// Holds a job of a group, with the first answer to why it was long.
struct GroupMember {
    Job job;
    PathEnd end;
    Duration time{};
};

/// Returns what sets `members` apart from the habit's jobs, with the most telling first. A task is
/// named only if it is on the path, or if the counters show that the work was slowed from outside.
std::vector<Distinction> findDistinctions(ConfiguredStore &store,
                                          std::span<const GroupMember> members,
                                          const Explanation &worst, const Habit &habit);

} // namespace cpt
