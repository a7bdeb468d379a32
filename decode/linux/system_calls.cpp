#include "decode/linux/system_calls.h"

#include "model/core/text.h"

#include <algorithm>

namespace cpt::kernel {
namespace {

struct CallRow {
    Call kind;
    std::string_view name;
    std::string_view arguments;
    /// One for each Abi, and then Arm's for the variant with 64-bit times or offsets. -1 stands for
    /// none.
    std::array<std::int16_t, 4> numbers;
};

constexpr std::array<CallRow, 57> kCallRows{{
    {Call::Futex, "futex", "uaddr op val utime uaddr2 val3", {98, 202, 240, 422}},
    {Call::FutexWaitv,
     "futex_waitv",
     "waiters nr_futexes flags timeout clockid",
     {449, 449, 449, -1}},
    {Call::Read, "read", "fd buf count", {63, 0, 3, -1}},
    {Call::Read, "readv", "fd vec vlen", {65, 19, 145, -1}},
    {Call::Write, "write", "fd buf count", {64, 1, 4, -1}},
    {Call::Write, "writev", "fd vec vlen", {66, 20, 146, -1}},
    {Call::Receive, "recvfrom", "fd ubuf size flags", {207, 45, 292, -1}},
    {Call::Receive, "recvmsg", "fd msg flags", {212, 47, 297, -1}},
    {Call::Receive, "recvmmsg", "fd mmsg vlen flags", {243, 299, 365, 417}},
    {Call::Send, "sendto", "fd buff len flags", {206, 44, 290, -1}},
    {Call::Send, "sendmsg", "fd msg flags", {211, 46, 296, -1}},
    {Call::Send, "sendmmsg", "fd mmsg vlen flags", {269, 307, 374, -1}},
    {Call::Close, "close", "fd", {57, 3, 6, -1}},
    {Call::QueueSend,
     "mq_timedsend",
     "mqdes u_msg_ptr msg_len msg_prio u_abs_timeout",
     {182, 242, 276, 418}},
    {Call::QueueReceive,
     "mq_timedreceive",
     "mqdes u_msg_ptr msg_len u_msg_prio u_abs_timeout",
     {183, 243, 277, 419}},
    {Call::Poll, "poll", "ufds nfds", {-1, 7, 168, -1}},
    {Call::Poll, "ppoll", "ufds nfds", {73, 271, 336, 414}},
    {Call::Poll, "select", "n", {-1, 23, 142, -1}},
    {Call::Poll, "pselect6", "n", {72, 270, 335, 413}},
    {Call::Epoll, "epoll_wait", "epfd", {-1, 232, 252, -1}},
    {Call::Epoll, "epoll_pwait", "epfd", {22, 281, 346, -1}},
    {Call::Epoll, "epoll_pwait2", "epfd", {441, 441, 441, -1}},
    {Call::OnDescriptor, "ioctl", "fd", {29, 16, 54, -1}},
    {Call::OnDescriptor, "fsync", "fd", {82, 74, 118, -1}},
    {Call::OnDescriptor, "fdatasync", "fd", {83, 75, 148, -1}},
    {Call::OnDescriptor, "pread64", "fd", {67, 17, 180, -1}},
    {Call::OnDescriptor, "pwrite64", "fd", {68, 18, 181, -1}},
    {Call::OnDescriptor, "accept", "fd", {202, 43, 285, -1}},
    {Call::OnDescriptor, "accept4", "fd", {242, 288, 366, -1}},
    {Call::OnDescriptor, "connect", "fd", {203, 42, 283, -1}},
    {Call::OnDescriptor, "flock", "fd", {32, 73, 143, -1}},
    {Call::OnDescriptor, "fcntl", "fd", {25, 72, 55, 221}},
    {Call::OnDescriptor, "io_uring_enter", "fd", {426, 426, 426, -1}},
    {Call::MayBlock, "wait4", "", {260, 61, 114, -1}},
    {Call::MayBlock, "waitid", "", {95, 247, 280, -1}},
    {Call::MayBlock, "openat", "", {56, 257, 322, -1}},
    {Call::MayBlock, "msync", "", {227, 26, 144, -1}},
    {Call::MayBlock, "mmap", "", {222, 9, -1, 192}},
    {Call::MayBlock, "munmap", "", {215, 11, 91, -1}},
    {Call::MayBlock, "mprotect", "", {226, 10, 125, -1}},
    {Call::MayBlock, "madvise", "", {233, 28, 220, -1}},
    {Call::MayBlock, "brk", "", {214, 12, 45, -1}},
    {Call::MayBlock, "msgrcv", "", {188, 70, 302, -1}},
    {Call::MayBlock, "msgsnd", "", {189, 69, 301, -1}},
    {Call::MayBlock, "semop", "", {193, 65, 298, -1}},
    {Call::MayBlock, "semtimedop", "", {192, 220, 312, 420}},
    {Call::MayBlock, "io_getevents", "", {4, 208, 245, -1}},
    {Call::Nanosleep, "nanosleep", "rqtp rmtp", {101, 35, 162, -1}},
    {Call::ClockNanosleep, "clock_nanosleep", "which_clock flags rqtp rmtp", {115, 230, 265, 407}},
    {Call::TimerfdSettime, "timerfd_settime", "ufd flags", {86, 286, 353, -1}},
    {Call::TimerSettime, "timer_settime", "timer_id flags", {110, 223, 258, -1}},
    {Call::SignalWait, "rt_sigtimedwait", "", {137, 128, 177, 421}},
    {Call::SignalWait, "rt_sigsuspend", "", {133, 130, 179, -1}},
    {Call::SignalWait, "pause", "", {-1, 34, 29, -1}},
    {Call::Yield, "sched_yield", "", {124, 24, 158, -1}},
    {Call::Exit, "exit", "", {93, 60, 1, -1}},
    {Call::Exit, "exit_group", "", {94, 231, 248, -1}},
}};

bool takePrefix(std::string_view &text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

const CallRow *callNamed(std::string_view name)
{
    if (name.ends_with("_time32") || name.ends_with("_time64"))
        name = name.substr(0, name.rfind('_'));
    const auto row = std::ranges::find(kCallRows, name, &CallRow::name);
    return row == kCallRows.end() ? nullptr : &*row;
}

/// Reads "FUTEX_WAIT_BITSET|FUTEX_PRIVATE_FLAG", as trace-cmd's futex plugin prints it.
std::optional<std::uint64_t> spelledFutexOperation(std::string_view text)
{
    constexpr std::array<std::string_view, 14> commands{
        "WAIT",           "WAKE",        "FD",          "REQUEUE",
        "CMP_REQUEUE",    "WAKE_OP",     "LOCK_PI",     "UNLOCK_PI",
        "TRYLOCK_PI",     "WAIT_BITSET", "WAKE_BITSET", "WAIT_REQUEUE_PI",
        "CMP_REQUEUE_PI", "LOCK_PI2"};
    constexpr std::uint64_t privateFlag = 128, realTimeFlag = 256;
    takePrefix(text, "FUTEX_");
    const auto command = std::ranges::find(commands, takeField(text, "|"));
    if (command == commands.end())
        return std::nullopt;
    const auto has = [&](std::string_view flag) {
        return text.find(flag) != std::string_view::npos;
    };
    return static_cast<std::uint64_t>(command - commands.begin())
        | (has("PRIVATE") ? privateFlag : 0) | (has("CLOCK_REALTIME") ? realTimeFlag : 0);
}

void readArguments(const CallRow &row, std::span<const FieldView> fields, SystemCall &call)
{
    std::string_view names = row.arguments;
    for (std::size_t index = 0; !names.empty(); ++index)
        call.arguments[index] = bitsIn(fields, takeField(names, " "));
    if (row.kind != Call::Futex)
        return;
    if (!call.arguments[1])
        call.arguments[1] = spelledFutexOperation(textIn(fields, "op"));
    if (!call.arguments[3])
        call.arguments[3] = bitsIn(fields, "val2");
}

/// A 32-bit kernel prints an error as a large number. No call here returns one so large.
std::optional<std::int64_t> resultIn(std::span<const FieldView> fields)
{
    constexpr std::uint64_t leastError = 0xFFFFF001, mostError = 0xFFFFFFFF;
    const std::optional<std::uint64_t> bits = bitsIn(fields, "ret");
    if (!bits)
        return std::nullopt;
    return *bits >= leastError && *bits <= mostError ? static_cast<std::int32_t>(*bits)
                                                     : static_cast<std::int64_t>(*bits);
}

} // namespace

std::optional<CallEvent> parseCall(std::string_view event, std::span<const FieldView> fields)
{
    takePrefix(event, "compat_");
    const bool isReturn = takePrefix(event, "sys_exit") || takePrefix(event, "syscall_exit");
    if (!isReturn && !takePrefix(event, "sys_enter") && !takePrefix(event, "syscall_entry"))
        return std::nullopt;
    if (!event.empty() && !takePrefix(event, "_"))
        return std::nullopt;
    CallEvent parsed{.isReturn = isReturn, .result = isReturn ? resultIn(fields) : std::nullopt};
    const std::string_view name = event.empty() ? textIn(fields, "syscall") : event;
    if (name.empty()) {
        constexpr std::array<std::string_view, 6> places{"args[0]", "args[1]", "args[2]",
                                                         "args[3]", "args[4]", "args[5]"};
        const std::optional<std::uint64_t> number = bitsIn(fields, "id");
        if (!number)
            return std::nullopt;
        parsed.number = static_cast<std::int64_t>(*number);
        for (std::size_t index = 0; !isReturn && index < places.size(); ++index)
            parsed.call.arguments[index] = bitsIn(fields, places[index]);
    } else if (const CallRow *row = callNamed(name)) {
        parsed.call.kind = row->kind;
        parsed.call.name = row->name;
        if (!isReturn)
            readArguments(*row, fields, parsed.call);
    } else {
        parsed.call.name = name;
        parsed.call.arguments[0] = bitsIn(fields, "fd");
    }
    return parsed;
}

std::optional<Abi> abiOfSleep(std::int64_t number, const SystemCall &call)
{
    constexpr std::uint64_t clocks = 16, leastAddress = 1U << 16U, futexCommand = 0x7F;
    constexpr std::uint64_t futexWait = 0, futexWaitBitset = 9;
    const std::uint64_t first = call.arguments[0].value_or(clocks);
    const std::uint64_t second = call.arguments[1].value_or(futexCommand);
    for (const Abi abi : {Abi::Arm64, Abi::X64, Abi::Arm}) {
        SystemCall named;
        identify(named, number, abi);
        if (named.kind == Call::ClockNanosleep && first < clocks && second <= 1)
            return abi;
        // The other 32-bit architectures have Arm's number for a futex.
        if (named.kind == Call::Futex && abi != Abi::Arm && first >= leastAddress
            && ((second & futexCommand) == futexWait || (second & futexCommand) == futexWaitBitset))
            return abi;
    }
    return std::nullopt;
}

void identify(SystemCall &call, std::int64_t number, Abi abi)
{
    for (const CallRow &row : kCallRows) {
        if (number >= 0
            && (row.numbers[static_cast<std::size_t>(abi)] == number
                || (abi == Abi::Arm && row.numbers.back() == number))) {
            call.kind = row.kind;
            call.name = row.name;
            return;
        }
    }
}

std::optional<std::uint64_t> bitsIn(std::span<const FieldView> fields, std::string_view name)
{
    const auto field = std::ranges::find(fields, name, &FieldView::name);
    if (field == fields.end())
        return std::nullopt;
    if (const auto *number = std::get_if<std::int64_t>(&field->value))
        return static_cast<std::uint64_t>(*number);
    if (const auto *hex = std::get_if<Hex>(&field->value))
        return hex->bits;
    return std::nullopt;
}

std::string_view textIn(std::span<const FieldView> fields, std::string_view name)
{
    const auto field = std::ranges::find(fields, name, &FieldView::name);
    const auto *text =
        field == fields.end() ? nullptr : std::get_if<std::string_view>(&field->value);
    return text ? *text : std::string_view();
}

} // namespace cpt::kernel
