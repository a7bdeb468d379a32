#include "app/record/linux/process.h"

#include "model/core/error_codes.h"
#include "model/core/text.h"

#include <array>
#include <fstream>

#include <fcntl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace cpt::record {
namespace {

/// These count the fields of /proc/PID/stat as proc(5) does.
enum StatField : std::uint8_t { State = 3, Flags = 9, ThreadCount = 20, ExitStatus = 52 };

/// This is the start of Linux 6.15's pidfd_info, which older headers lack.
struct HandleInfo {
    std::uint64_t mask = 0;
    std::array<std::uint32_t, 13> ids{};
    std::int32_t status = 0;
};

std::string contentsOf(const Descriptor &file)
{
    constexpr std::size_t mostBytes = 4096;
    std::string text(mostBytes, '\0');
    const ssize_t size = pread(file.get(), text.data(), text.size(), 0);
    text.resize(size > 0 ? static_cast<std::size_t>(size) : 0);
    return text;
}

Descriptor openToRead(const Path &file)
{
    return Descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC));
}

std::string_view statField(std::string_view stat, StatField field)
{
    stat.remove_prefix(stat.rfind(')') + 1); // The name before this may hold anything.
    for (int number = State; number < field; ++number)
        takeWord(stat);
    return takeWord(stat);
}

bool isDead(std::string_view stat)
{
    return stat.empty() || statField(stat, State) == "Z" || statField(stat, State) == "X";
}

/// Opening an event on such a thread fails, and with PREEMPT_RT it takes long to.
bool isEnding(std::string_view stat)
{
    constexpr std::uint64_t exiting = 4;
    return isDead(stat) || (parseDigits(statField(stat, Flags)).value_or(0) & exiting) != 0;
}

Ending endingOf(int status)
{
    return WIFEXITED(status) ? Ending{.status = WEXITSTATUS(status)}
                             : Ending{.signal = WTERMSIG(status)};
}

/// Reads "start-end rwxp offset device inode file" if it maps code.
bool readMapping(std::string_view line, Record &record)
{
    const auto start = parseDigits(takeField(line, "-"), 16);
    const auto end = parseDigits(takeWord(line), 16);
    const bool isCode = takeWord(line).find('x') != std::string_view::npos;
    const auto offset = parseDigits(takeWord(line), 16);
    if (!start || !end || !offset || !isCode)
        return false;
    takeWord(line);
    takeWord(line);
    record.values = {*start, *end - *start, *offset};
    record.text = trimmed(line).empty() ? "//anon" : trimmed(line);
    return true;
}

} // namespace

bool isRealTime(pid_t tid)
{
    constexpr long deadline = 6; // Older C libraries lack SCHED_DEADLINE.
    const long policy = syscall(SYS_sched_getscheduler, tid) & ~long{SCHED_RESET_ON_FORK};
    return policy == SCHED_FIFO || policy == SCHED_RR || policy == deadline;
}

Process::Process(pid_t tid) : m_pid(tid)
{
    const std::string status = contentsOf(openToRead("/proc/" + std::to_string(tid) + "/status"));
    constexpr std::string_view key = "\nTgid:";
    const std::size_t place = status.find(key);
    if (place == std::string::npos)
        throw cannotAttach(std::generic_category().message(ESRCH));
    std::string_view rest = std::string_view(status).substr(place + key.size());
    m_pid = static_cast<pid_t>(parseDigits(trimmed(takeField(rest, "\n"))).value_or(0));
    if (m_pid == getpid())
        throw cannotAttach(std::generic_category().message(EINVAL));

    m_folder = "/proc/" + std::to_string(m_pid);
    m_stat = openToRead(m_folder / "stat");
#ifdef SYS_pidfd_open
    m_handle = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, m_pid, 0)));
#endif
    // To a user who may not follow this link, the kernel shows every exit status as 0.
    std::error_code error;
    m_showsStatus = !std::filesystem::read_symlink(m_folder / "exe", error).empty();
}

std::vector<pid_t> Process::threads() const
{
    std::vector<pid_t> all;
    std::error_code error;
    for (std::filesystem::directory_iterator task(m_folder / "task", error), end;
         !error && task != end; task.increment(error)) {
        const auto tid = parseDigits(task->path().filename().string());
        if (tid && !isEnding(contentsOf(openToRead(task->path() / "stat"))))
            all.push_back(static_cast<pid_t>(*tid));
    }
    return all;
}

void Process::describe(std::uint64_t ns, const RecordSink &sink) const
{
    Record record{{.ns = ns, .pid = static_cast<std::uint32_t>(m_pid), .kind = RecordKind::Rename}};
    Path task; // The main thread may have ended, and then it shows no mappings.
    for (const pid_t tid : threads()) {
        task = m_folder / "task" / std::to_string(tid);
        record.tid = static_cast<std::uint32_t>(tid);
        record.text = contentsOf(openToRead(task / "comm"));
        if (record.text.empty())
            continue;
        record.text.pop_back();
        sink(record);
    }
    record.kind = RecordKind::Map;
    std::ifstream maps(m_showsStatus ? m_folder / "maps" : task / "maps");
    for (std::string line; std::getline(maps, line);) {
        if (readMapping(line, record))
            sink(record);
    }
}

std::optional<Ending> Process::ending() const
{
    const std::string stat = contentsOf(m_stat);
    if (!isDead(stat) || parseDigits(statField(stat, ThreadCount)).value_or(0) > 1)
        return std::nullopt;
    if (const std::optional<int> status = statusOnceReaped())
        return endingOf(*status);
    if (const auto status = parseDigits(statField(stat, ExitStatus)); status && m_showsStatus)
        return endingOf(static_cast<int>(*status));
    return Ending{.isUnknown = true};
}

std::optional<int> Process::statusOnceReaped() const
{
    constexpr std::uint64_t exitBit = 8;
    HandleInfo info{.mask = exitBit};
    if (syscall(SYS_ioctl, m_handle.get(), _IOWR(0xFF, 11, HandleInfo), &info) != 0
        || (info.mask & exitBit) == 0)
        return std::nullopt;
    return info.status;
}

Failure Process::cannotAttach(const std::string &reason) const
{
    return Failure(ErrorCode::CannotAttach, {std::to_string(m_pid), reason});
}

} // namespace cpt::record
