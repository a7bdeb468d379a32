#pragma once

#include "model/analysis/timing/schedule.h"

namespace cpt {

/// Says what part something played in a job. The first four roles add up to IPT, preempted and
/// waiting time. The others overlap those and CET, and are only evidence.
enum class Role : std::uint8_t {
    BeforeStart, ///< It held the core on which the job was to start.
    Preemptor,
    MutexHolder, ///< It held a mutex while the job was blocked on that mutex.
    Releaser,    ///< It ended a wait that was for no known mutex.
    Inverter,    ///< It ranks below the job, yet kept the mutex's holder off its core.
    SpunOn,      ///< It held a mutex while the job spun on that mutex.
    Runnable,    ///< The job called it.
    OtherCore    ///< It ran on another core in the meantime.
};
constexpr std::array<std::string_view, 8> kRoleNames{"before-start", "preempted", "mutex",
                                                     "blocked",      "inversion", "spinning",
                                                     "runnable",     "other-core"};

struct Participant {
    Role role = Role::BeforeStart;
    EntityId entity = EntityId::None; ///< None if it is unknown.
    MutexId mutex = MutexId::None;

    auto operator<=>(const Participant &) const = default;
};

struct Involvement {
    Duration time{};
    TimeRange longest; ///< The participant's longest stretch.
};

/// Holds a job, and everything that had a part in its response time.
struct JobProfile {
    Job job;
    std::map<Participant, Involvement> parties;
};

JobProfile profileOf(ConfiguredStore &store, const Job &job);

} // namespace cpt
