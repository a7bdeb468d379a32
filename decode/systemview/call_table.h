#pragma once

#include "model/core/objects.h"

namespace cpt::systemview {

/// Lists the systems whose calls are understood. ESP-IDF numbers FreeRTOS's calls in its own way.
enum class Os : std::uint8_t { Unknown, FreeRtos, EspIdf, Zephyr };

/// Says what one packet of an OS means.
struct Call {
    /// The roles after AwaitPeriod act on the task that the first argument names.
    enum class Role : std::uint8_t {
        Operate,
        CreateQueue, ///< The first argument is the length and the last the type. It returns the id.
        Sleep,
        AwaitPeriod,
        Suspend,
        Delete,
        SetPriority,
        Requeue, ///< The task may be put on another ready list next, which is no wake-up.
        Inherit  ///< The same, but it has just happened, and the caller is about to block.
    };

    /// Says how the packet names the object or the task.
    enum class Handle : std::uint8_t { Id, Address, Caller };

    /// Says how the end of the call tells whether it worked.
    enum class Result : std::uint8_t {
        NoEnd,  ///< The packet tells all, and follows any wait.
        Silent, ///< The end has no value.
        ZeroIsGood,
        ZeroIsBad,
        Bytes ///< The end is the number of bytes that were moved.
    };

    static constexpr std::uint8_t kAbsent = 0xFF;

    std::uint16_t id = 0;
    std::uint8_t arguments = 0;
    Role role = Role::Operate;
    Result result = Result::NoEnd;
    Handle handle = Handle::Id;
    /// FreeRTOS also makes its semaphores and mutexes from queues.
    ObjectKind kind = ObjectKind::Queue;
    ObjectOperation operation = ObjectOperation::Create;
    // These are positions among the arguments.
    std::uint8_t timeout = kAbsent;
    std::uint8_t amount = kAbsent; ///< The bits of an event group, or the bytes of a buffer.
    std::uint8_t index = kAbsent;  ///< Which of a task's notifications is meant.
    std::uint8_t clears = kAbsent; ///< Whether a take clears the whole count.
    bool fromIsr = false;
};

/// Returns null unless the call is known and, if `arguments` is given, has that many.
const Call *findCall(Os os, std::uint32_t id, std::optional<std::size_t> arguments);

/// Returns the function's name, or an empty string.
std::string_view callName(Os os, std::uint32_t id);

} // namespace cpt::systemview
