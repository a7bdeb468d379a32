#pragma once

#include "model/analysis/timing/schedule.h"

namespace cpt {

/// What something was to a job. The first four add up to IPT, preempted and waiting time; the
/// others overlap them and CET, and are evidence only.
enum class Role : std::uint8_t {
    BeforeStart, ///< it held the core on which the job was to start
    Preemptor,
    MutexHolder, ///< while the job was blocked on that mutex
    Releaser,    ///< it ended a wait that was for no known mutex
    Inverter,    ///< it ranks below the job, yet kept the mutex's holder off its core
    SpunOn,      ///< it held a mutex while the job ran and waited for that
    Runnable,    ///< the job called it
    OtherCore    ///< it ran on another core in the meantime
};
constexpr std::array<std::string_view, 8> kRoleNames{"before-start", "preempted", "mutex",
                                                     "blocked",      "inversion", "spinning",
                                                     "runnable",     "other-core"};

struct Participant {
    Role role = Role::BeforeStart;
    EntityId entity = EntityId::None; ///< None if it is unknown
    MutexId mutex = MutexId::None;

    auto operator<=>(const Participant &) const = default;
};

struct Involvement {
    Duration time{};
    TimeRange longest; ///< its longest stretch
};

/// A complete job, and all that had a part in its response time.
struct JobProfile {
    Job job;
    std::map<Participant, Involvement> parties;
};

JobProfile profileOf(Store &store, const Job &job);

} // namespace cpt
