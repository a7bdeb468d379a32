#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Kernel objects, and what can be done to them. Stores keep the numbers of these enums, so a new
// value goes at the end.
namespace cpt {

/// The comments say what an object's level is.
enum class ObjectKind : std::uint8_t {
    Mutex,        ///< It has holders, and no level.
    Semaphore,    ///< The count.
    Queue,        ///< The number of messages. Mailboxes and FIFOs are queues too.
    EventGroup,   ///< The bits that are set. OSEK's events and ThreadX's flags are such groups.
    Notification, ///< The number of notifications that one task has not yet taken.
    StreamBuffer, ///< The number of bytes. Pipes are such buffers too.
    Timer,        ///< It has no level.
    Heap,         ///< The number of bytes in use. Pools and slabs are heaps too.
    Condition,    ///< A condition variable, which has no level.
    Signal,       ///< A shared variable. Its level is its value.
    Futex,        ///< A futex whose use the capture does not show. It has no level.
    SystemCall    ///< Whatever a call such as read() or poll() waits for. It has no level.
};
constexpr std::array<std::string_view, 12> kObjectKindNames{
    "mutex", "semaphore", "queue",     "event-group", "notification", "stream-buffer",
    "timer", "heap",      "condition", "signal",      "futex",        "system-call"};

/// The comments list the kinds of object that have each operation.
enum class ObjectOperation : std::uint8_t {
    Create,
    Delete,
    Reset,       ///< All that the object held is discarded.
    Send,        ///< Queues and stream buffers.
    SendToFront, ///< Queues.
    Overwrite,   ///< Queues: the message replaces the newest, if the queue is full.
    Receive,     ///< Queues and stream buffers.
    Peek,        ///< Queues.
    Give,        ///< Mutexes, semaphores, notifications and conditions.
    Take,        ///< The same.
    Set,         ///< Event groups.
    Clear,       ///< The same.
    Wait,        ///< The same.
    Start,       ///< Timers.
    Stop,        ///< The same.
    Expire,      ///< The same.
    Allocate,    ///< Heaps.
    Free,        ///< The same.
    Read,        ///< Signals.
    Write        ///< The same.
};
constexpr std::array<std::string_view, 20> kObjectOperationNames{
    "create", "delete", "reset",    "send", "send-to-front", "overwrite", "receive",
    "peek",   "give",   "take",     "set",  "clear",         "wait",      "start",
    "stop",   "expire", "allocate", "free", "read",          "write"};

/// An operation that has to wait is reported twice: as Blocked, and later with its result.
enum class ObjectOutcome : std::uint8_t {
    Done,
    Blocked,
    TimedOut,
    Failed ///< The object was full or empty and the caller would not wait, or the call was refused.
};
constexpr std::array<std::string_view, 4> kObjectOutcomeNames{"done", "blocked", "timed-out",
                                                              "failed"};

/// Returns whether the operation puts something into an object for another context to take.
constexpr bool supplies(ObjectOperation operation)
{
    using enum ObjectOperation;
    return operation == Send || operation == SendToFront || operation == Overwrite
        || operation == Give || operation == Set;
}

/// Returns whether the operation takes what another context supplied.
constexpr bool consumes(ObjectOperation operation)
{
    using enum ObjectOperation;
    return operation == Receive || operation == Take || operation == Wait;
}

constexpr std::int64_t kNoLevel = -1;

struct KernelObject {
    std::string name;
    ObjectKind kind = ObjectKind::Mutex;
    std::optional<std::int64_t> capacity; ///< The highest level that it can have.
    /// Whether a task took this semaphore and then gave it back. Ingest sets this, unless the
    /// format says so.
    bool wasHeld = false;
    /// Whether the capture has only those operations that had to do with a wait, as a trace of
    /// Linux has. The object then has no level, and a hold is known only while a task waits.
    bool isPartlySeen = false;

    /// Returns whether the object can have rows of holds, and of waits for its holder.
    bool isLock() const { return kind == ObjectKind::Mutex || wasHeld; }
};

} // namespace cpt
