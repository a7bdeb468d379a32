#pragma once

#include "decode/ctf/record.h"
#include "model/core/ids.h"

// This file lists the events of Zephyr's tracing and instrumentation, under old and new names.
namespace cpt::ctf::zephyr {

enum class Meaning : std::uint8_t {
    // These events name a thread.
    SwitchIn,
    SwitchOut,
    Create,
    Describe,
    Ready,
    Pend,
    Suspend,
    Resume,
    Abort,
    EnterFunction,
    ExitFunction,
    // These events concern whatever is running.
    Sleep,
    Awake,
    EnterIsr,
    ExitIsr,
    Idle,
    MutexWait,
    MutexLock,
    MutexUnlock,
    Value,
    StartTimer,
    StopTimer,
    Mark
};

struct Known {
    std::string_view name;
    Meaning meaning;
};

constexpr std::array kKnown{
    Known{"thread_switched_in", Meaning::SwitchIn},
    Known{"thread_switched_out", Meaning::SwitchOut},
    Known{"thread_create", Meaning::Create},
    Known{"thread_info", Meaning::Describe},
    Known{"thread_name_set", Meaning::Describe},
    Known{"thread_priority_set", Meaning::Describe},
    Known{"thread_sched_priority_set", Meaning::Describe},
    Known{"thread_ready", Meaning::Ready},
    Known{"thread_sched_ready", Meaning::Ready},
    Known{"thread_pending", Meaning::Pend},
    Known{"thread_sched_pend", Meaning::Pend},
    Known{"thread_suspend", Meaning::Suspend},
    Known{"thread_sched_suspend", Meaning::Suspend},
    Known{"thread_resume", Meaning::Resume},
    Known{"thread_sched_resume", Meaning::Resume},
    Known{"thread_wakeup", Meaning::Resume},
    Known{"thread_sched_wakeup", Meaning::Resume},
    Known{"thread_abort", Meaning::Abort},
    Known{"thread_sched_abort", Meaning::Abort},
    Known{"k_sleep_enter", Meaning::Sleep},
    Known{"k_sleep_exit", Meaning::Awake},
    Known{"thread_sleep_enter", Meaning::Sleep},
    Known{"thread_sleep_exit", Meaning::Awake},
    Known{"isr_enter", Meaning::EnterIsr},
    Known{"isr_exit", Meaning::ExitIsr},
    Known{"isr_exit_to_scheduler", Meaning::ExitIsr},
    Known{"idle", Meaning::Idle},
    Known{"mutex_lock_blocking", Meaning::MutexWait},
    Known{"mutex_lock_exit", Meaning::MutexLock},
    Known{"mutex_unlock_enter", Meaning::MutexUnlock}, // The exit comes after any switch.
    Known{"timer_start", Meaning::StartTimer},
    Known{"timer_stop", Meaning::StopTimer},
    Known{"named_event", Meaning::Value},
    Known{"func_entry_with_context", Meaning::EnterFunction},
    Known{"func_exit_with_context", Meaning::ExitFunction},
    Known{"sched_switched_in", Meaning::SwitchIn},
    Known{"sched_switched_out", Meaning::SwitchOut}};

struct Plan {
    explicit Plan(const EventType &type)
        : thread(type.find({"thread_id"})),
          name(type.find({"name", "thread_name"})),
          priority(type.find({"prio"})),
          cpu(type.find({"cpu_id", "cpu"})),
          object(type.find({"id", "callee"})),
          result(type.find({"ret"})),
          timeout(type.find({"timeout"})),
          period(type.find({"period"})),
          arguments{type.find({"arg0"}), type.find({"arg1"})}
    {
        const auto known = std::ranges::find(kKnown, type.name, &Known::name);
        meaning = known == kKnown.end() ? Meaning::Mark : known->meaning;
        if (namesThread() && !thread)
            meaning = Meaning::Mark;
    }

    bool namesThread() const { return meaning <= Meaning::ExitFunction; }

    Meaning meaning = Meaning::Mark;
    Slot thread;
    Slot name;
    Slot priority;
    Slot cpu;
    Slot object; ///< A mutex, a timer or a function.
    Slot result;
    Slot timeout;
    Slot period;
    std::array<Slot, 2> arguments;
    ChannelId marks = ChannelId::None;
};

} // namespace cpt::ctf::zephyr
