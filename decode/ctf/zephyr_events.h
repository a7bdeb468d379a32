#pragma once

#include "decode/ctf/record.h"
#include "model/core/ids.h"
#include "model/core/objects.h"

// This file says what the events of Zephyr's tracing and instrumentation mean.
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
    Wakeup,
    Abort,
    EnterFunction,
    ExitFunction,
    // These events concern whatever is running.
    Sleep,
    Awake,
    EnterIsr,
    ExitIsr,
    Idle,
    Call, ///< A step in a call on a kernel object.
    StartTimer,
    StopTimer,
    AwaitTimer,
    LeaveTimer,
    EnterCallback,
    ExitCallback,
    Implied, ///< Another event of the same call says all that this one does.
    Value,
    Other
};

enum class Step : std::uint8_t {
    Whole,  ///< The call cannot wait or fail, or this event has its result.
    Enter,  ///< The call begins.
    Blocks, ///< The call is sure to wait. Not every event named "blocking" means that.
    Exit    ///< The call returns.
};

/// Says how a call's result shows that it succeeded.
enum class Success : std::uint8_t { Zero, NotZero, Count };

/// Describes a function of the kernel that acts on an object.
struct Api {
    std::string_view noun; ///< Begins the name of an object that has no symbol.
    ObjectKind kind = ObjectKind::Mutex;
    ObjectOperation operation = ObjectOperation::Create;
    Success success = Success::Zero;
    /// Whether the call makes a waiting thread ready if it succeeds, before its exit is traced.
    bool wakes = false;
};

struct Plan {
    explicit Plan(const EventType &type);

    bool namesThread() const { return meaning <= Meaning::ExitFunction; }

    Meaning meaning = Meaning::Other;
    Step step = Step::Whole;
    Api api;
    Slot thread;
    Slot name;
    Slot priority;
    Slot cpu;
    Slot function;
    Slot object;
    Slot result;
    Slot amount; ///< A number of bytes, or bits of an event object.
    Slot mask;
    Slot timeout; ///< In microseconds, like the period.
    Slot period;
    std::array<Slot, 2> arguments;
};

} // namespace cpt::ctf::zephyr
