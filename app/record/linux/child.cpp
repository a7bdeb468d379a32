#include "app/record/linux/child.h"

#include "app/record/linux/plan.h"
#include "app/record/linux/process.h"
#include "model/core/error_codes.h"

#include <cerrno>

#include <sched.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace cpt::record {
namespace {

constexpr int kOwnChildren = __WALL | __WNOTHREAD;
constexpr int kNotRun = 127;

enum class Order : char { Run, RunCopy };

/// Holds the child's reply: its copy's pid, or why the command was not run.
struct Answer {
    pid_t pid = 0;
    int error = 0;
};

template <typename Message>
void tell(int line, const Message &message)
{
    send(line, &message, sizeof message, MSG_NOSIGNAL);
}

template <typename Message>
bool hear(int line, Message &message, int flags = 0)
{
    ssize_t size = 0;
    do
        size = recv(line, &message, sizeof message, flags);
    while (size < 0 && errno == EINTR);
    return size > 0;
}

/// Works like fork(), but the new process is the caller's sibling.
long forkSibling()
{
    constexpr long flags = CLONE_PARENT | SIGCHLD;
#ifdef __s390__
    return syscall(SYS_clone, 0L, flags, 0L, 0L, 0L);
#else
    return syscall(SYS_clone, flags, 0L, 0L, 0L, 0L);
#endif
}

/// This follows a fork, so it may not allocate or take a lock.
[[noreturn]] void runWhenTold(int line, char *const *arguments)
{
    Order order = Order::Run;
    if (!hear(line, order))
        _exit(kNotRun);
    const long copy = order == Order::RunCopy ? forkSibling() : 0;
    if (copy > 0)
        _exit(0);
    if (copy == 0) {
        if (order == Order::RunCopy)
            tell(line, Answer{.pid = static_cast<pid_t>(syscall(SYS_getpid))});
        execvp(arguments[0], arguments);
    }
    tell(line, Answer{.error = errno});
    _exit(kNotRun);
}

long trace(int request, pid_t tid, long data)
{
    return syscall(SYS_ptrace, long{request}, long{tid}, 0L, data);
}

} // namespace

Child::Child(const std::vector<std::string> &command, const Signals &signals)
    : m_program(command.front())
{
    std::vector<std::string> words = command;
    std::vector<char *> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string &word) { return word.data(); });

    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw cannotRecord(errno);
    m_line = Descriptor(ends[0]);
    const Descriptor childsLine(ends[1]);
    m_pid = fork();
    if (m_pid < 0)
        throw Failure(ErrorCode::CannotRun, {m_program, std::generic_category().message(errno)});
    if (m_pid == 0) {
        close(m_line.get());
        signals.restore();
        runWhenTold(childsLine.get(), arguments.data());
    }
}

Child::~Child()
{
    if (m_pid <= 0)
        return;
    kill(m_pid, SIGKILL);
    // A traced process can be reaped only after its threads.
    for (pid_t ended = 0; ended != m_pid && (ended >= 0 || errno == EINTR);)
        ended = waitpid(-1, nullptr, kOwnChildren);
}

void Child::start()
{
    tell(m_line.get(), Order::Run);
}

void Child::startTraced()
{
    constexpr long options =
        PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACEEXEC;
    if (trace(PTRACE_SEIZE, m_pid, options) != 0)
        throw cannotRecord(errno, "ptrace: ");
    m_traced.insert(m_pid);
    start();
}

void Child::startCopy()
{
    tell(m_line.get(), Order::RunCopy);
    Answer answer{.error = ECHILD};
    hear(m_line.get(), answer);
    if (answer.pid == 0)
        throw Failure(ErrorCode::CannotRun,
                      {m_program, std::generic_category().message(answer.error)});
    m_pid = answer.pid;
}

std::optional<Ending> Child::reap(const std::function<void(pid_t)> &onNewThread)
{
    int status = 0;
    for (pid_t tid = 0; (tid = waitpid(-1, &status, WNOHANG | kOwnChildren)) > 0;) {
        if (WIFSTOPPED(status)) {
            resume(tid, status, onNewThread);
            continue;
        }
        m_traced.erase(tid);
        if (tid == m_pid) {
            m_pid = 0;
            throwIfNotRun();
            return WIFEXITED(status) ? Ending{.status = WEXITSTATUS(status)}
                                     : Ending{.signal = WTERMSIG(status)};
        }
    }
    return std::nullopt;
}

bool Child::hasEnded() const
{
    siginfo_t news{};
    waitid(P_PID, static_cast<id_t>(m_pid), &news, WEXITED | WNOHANG | WNOWAIT);
    return news.si_pid == m_pid && news.si_code != CLD_TRAPPED;
}

void Child::resume(pid_t tid, int status, const std::function<void(pid_t)> &onNewThread)
{
    const int event = status >> 16;
    const int signal = WSTOPSIG(status);
    // This also waits until the thread is really off its CPU.
    unsigned long formerTid = 0;
    ptrace(PTRACE_GETEVENTMSG, tid, nullptr, &formerTid);

    if (event == PTRACE_EVENT_EXEC) {
        m_traced.erase(static_cast<pid_t>(formerTid));
        m_traced.insert(tid);
    } else if (m_traced.insert(tid).second) {
        m_released.erase(tid);
        onNewThread(tid);
    }
    if (event == PTRACE_EVENT_STOP && signal != SIGTRAP) {
        trace(PTRACE_LISTEN, tid, 0); // After Ctrl+Z and the like, the thread stays stopped.
    } else if (event == 0 && signal != SIGCHLD && isRealTime(tid)) {
        // SIGCHLD is spared, since it marks a shell, whose later children must be held too.
        trace(PTRACE_DETACH, tid, signal);
        m_traced.erase(tid);
        m_released.insert(tid);
    } else {
        trace(PTRACE_CONT, tid, event == 0 ? signal : 0);
    }
}

void Child::throwIfNotRun() const
{
    if (Answer answer; hear(m_line.get(), answer, MSG_DONTWAIT))
        throw Failure(ErrorCode::CannotRun,
                      {m_program, std::generic_category().message(answer.error)});
}

} // namespace cpt::record
