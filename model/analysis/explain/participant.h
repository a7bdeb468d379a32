#pragma once

#include "model/core/rows.h"

namespace cpt {

/// Says what part something played in a job. The first four roles add up to IPT, preempted and
/// waiting time. The others overlap those and CET, and are only evidence.
enum class Role : std::uint8_t {
    BeforeStart, ///< It held the core on which the job was to start.
    Preemptor,
    MutexHolder, ///< It held a lock while the job was blocked on that lock.
    Releaser,    ///< It ended a wait that was for no known lock.
    Inverter,    ///< It ranks below the job, yet kept the lock's holder off its core.
    SpunOn,      ///< It held a lock while the job spun on that lock.
    Runnable,    ///< The job called it.
    OtherCore    ///< It ran on another core in the meantime.
};
constexpr std::array<std::string_view, 8> kRoleNames{"before-start", "preempted", "mutex",
                                                     "blocked",      "inversion", "spinning",
                                                     "runnable",     "other-core"};

/// Adds suspension to the values of WaitReason.
enum class Awaited : std::uint8_t { Unknown, Input, Room, Delay, Period, Resumption };
constexpr std::array<std::string_view, 6> kAwaitedNames{"",      "input",  "room",
                                                        "delay", "period", "resumption"};

struct Participant {
    Role role = Role::BeforeStart;
    EntityId entity = EntityId::None;   ///< None if it is unknown.
    ObjectId object = ObjectId::None;   ///< The lock, or what else the job waited for.
    Awaited awaited = Awaited::Unknown; ///< Not set for a lock.
    bool timedOut = false;

    ObjectId lock() const { return role == Role::Releaser ? ObjectId::None : object; }
    auto operator<=>(const Participant &) const = default;
};

} // namespace cpt
