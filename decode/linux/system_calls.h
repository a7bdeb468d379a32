#pragma once

#include "model/core/fields.h"
#include "model/core/time.h"

#include <array>
#include <optional>
#include <span>

namespace cpt::kernel {

/// Lists the system calls that tell of waits. The comments give the arguments in their order.
enum class Call : std::uint8_t {
    Other,
    Futex, ///< uaddr, op, val, utime, uaddr2, val3
    FutexWaitv,
    Read,           ///< fd, buffer, count; or readv
    Write,          ///< fd, buffer, count; or writev
    Receive,        ///< fd; any of the recv calls
    Send,           ///< fd; any of the send calls
    Close,          ///< fd
    QueueSend,      ///< mqdes, message, length, priority
    QueueReceive,   ///< mqdes
    Poll,           ///< poll, select and their variants
    Epoll,          ///< epfd
    OnDescriptor,   ///< fd; any other call that can block on one
    MayBlock,       ///< Any other call that is known to block at times.
    Nanosleep,      ///< Always for a length of time.
    ClockNanosleep, ///< clock, flags
    TimerfdSettime, ///< fd, flags
    TimerSettime,   ///< timer, flags
    SignalWait,     ///< sigtimedwait, sigsuspend or pause
    Yield,
    Exit ///< exit or exit_group
};

/// Says how system calls are numbered. A 64-bit kernel also runs programs of another numbering.
enum class Abi : std::uint8_t { Arm64, X64, Arm };

struct SystemCall {
    Call kind = Call::Other;
    /// The kernel's name without a suffix such as "_time64". It is empty if the tracer gives only a
    /// number that is not known.
    std::string_view name;
    /// Tracers leave some arguments out, and all are unknown if the entry was not seen.
    std::array<std::optional<std::uint64_t>, 6> arguments;
    std::optional<Time> entered;
    /// Whether the call is known to wait for a timer, and so for no other object.
    bool awaitsTimer = false;
};

/// Holds the entry of a system call or its return, however the tracer spelt it.
struct CallEvent {
    SystemCall call;
    bool isReturn = false;
    std::optional<std::int64_t> result; ///< An error is its negated number.
    /// Only raw_syscalls has this, and then `call` is Other until identify() has named it.
    std::optional<std::int64_t> number;
};

/// Returns nothing for any other event. `event` is in lower case, with no subsystem before it.
std::optional<CallEvent> parseCall(std::string_view event, std::span<const FieldView> fields);

/// Returns the numbering under which a call is one that sleeps, if no other numbering has a call
/// of that number which could sleep with such arguments.
std::optional<Abi> abiOfSleep(std::int64_t number, const SystemCall &call);

/// Sets the kind and the name of the call that has `number`.
void identify(SystemCall &call, std::int64_t number, Abi abi);

/// Returns the field's bits if it is an integer, whichever way the tracer printed it.
std::optional<std::uint64_t> bitsIn(std::span<const FieldView> fields, std::string_view name);
/// Returns an empty text unless the field is a text.
std::string_view textIn(std::span<const FieldView> fields, std::string_view name);

} // namespace cpt::kernel
