#include "decode/child_process.h"

#include "model/core/faults.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio_ext.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <system_error>
#include <utility>

namespace cpt {
namespace {

/// Added to the result, to tell it from the status of a library or sanitizer that exits.
constexpr int kReturned = 64;
constexpr int kPipeBytes = 1 << 20;
constexpr int kPollMs = 50;
constexpr int kMostSilentCpuSeconds = 20;

constexpr std::array kFatalSignals{SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,
                                   SIGTRAP, SIGABRT, SIGPROF, SIGXCPU};

std::function<void()> farewell; ///< set only in a child

void lower(decltype(RLIMIT_CPU) resource, rlim_t most)
{
    if (rlimit bounds{}; getrlimit(resource, &bounds) == 0 && most < bounds.rlim_cur) {
        bounds.rlim_cur = most;
        setrlimit(resource, &bounds);
    }
}

void restartWatchdog()
{
    const itimerval limit{{}, {kMostSilentCpuSeconds, 0}};
    setitimer(ITIMER_PROF, &limit, nullptr);
}

[[noreturn]] void runChild(int pipe,
                           const std::function<std::uint8_t(const ChildProcess::Inside &)> &work)
{
    // Neither an exception nor exit() may reach the parent's stack or files.
    try {
        _exit(kReturned + work(ChildProcess::Inside(pipe)));
    } catch (...) {
        _exit(1);
    }
}

} // namespace

ChildProcess::Inside::Inside(int pipe) : m_pipe(pipe)
{
    for (const int signal : kFatalSignals)
        std::signal(signal, SIG_DFL);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, SIG_DFL);
    lower(RLIMIT_CORE, 0);
    restartWatchdog();

    __fpurge(stdout); // what the parent has yet to write
    int printed = memfd_create("printed", 0);
    if (printed < 0)
        printed = open("/dev/null", O_RDWR);
    dup2(printed, STDOUT_FILENO);
    dup2(printed, STDERR_FILENO);
}

void ChildProcess::Inside::send(Bytes bytes) const
{
    while (!bytes.empty()) {
        const ssize_t written = write(m_pipe, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            _exit(1);
        bytes = bytes.subspan(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    restartWatchdog();
}

void ChildProcess::Inside::limit(std::chrono::seconds cpu, std::uint64_t bytes)
{
    lower(RLIMIT_CPU, static_cast<rlim_t>(cpu.count()));
    std::ifstream usage("/proc/self/statm");
    std::array<std::uint64_t, 6> pages{}; // the last is data
    for (std::uint64_t &count : pages)
        usage >> count;
    if (usage)
        lower(RLIMIT_DATA,
              pages.back() * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)) + bytes);
}

void ChildProcess::Inside::onDeath(std::function<void()> lastWords)
{
    farewell = std::move(lastWords);
    for (const int signal : kFatalSignals) {
        std::signal(signal, [](int) {
            farewell();
            _exit(1);
        });
    }
}

std::string ChildProcess::Inside::takePrinted() const
{
    std::fflush(stdout);
    std::array<char, 4096> text{};
    const off_t length = std::min<off_t>(lseek(STDOUT_FILENO, 0, SEEK_CUR), text.size());
    const ssize_t count =
        length > 0 ? pread(STDOUT_FILENO, text.data(), static_cast<std::size_t>(length), 0) : 0;
    lseek(STDOUT_FILENO, 0, SEEK_SET);
    return {text.data(), count < 0 ? 0 : static_cast<std::size_t>(count)};
}

ChildProcess::ChildProcess(const std::string &subject,
                           const std::function<std::uint8_t(const Inside &)> &work)
{
    (void)std::signal(SIGCHLD, SIG_DFL); // if it is ignored, the child's status is lost
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) == 0)
        m_id = fork();
    if (m_id == 0) {
        close(ends[0]);
        runChild(ends[1], work);
    }
    const int error = errno;
    close(ends[1]);
    if (m_id < 0) {
        close(ends[0]);
        throw Failure(Fault::CannotRead, {subject, std::generic_category().message(error)});
    }
    m_pipe = ends[0];
    fcntl(m_pipe, F_SETPIPE_SZ, kPipeBytes); // only for speed
}

ChildProcess::~ChildProcess()
{
    close(m_pipe);
    if (m_id > 0) {
        kill(m_id, SIGKILL);
        wait();
    }
}

std::size_t ChildProcess::receive(std::span<std::uint8_t> buffer,
                                  const Cancellation &cancellation) const
{
    for (;;) {
        cancellation.throwIfRequested();
        pollfd request{m_pipe, POLLIN, 0};
        if (poll(&request, 1, kPollMs) <= 0)
            continue;
        const ssize_t count = read(m_pipe, buffer.data(), buffer.size());
        if (count >= 0 || errno != EINTR)
            return count < 0 ? 0 : static_cast<std::size_t>(count);
    }
}

std::optional<std::uint8_t> ChildProcess::wait()
{
    const int id = std::exchange(m_id, -1);
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {}
    if (!WIFEXITED(status) || WEXITSTATUS(status) < kReturned)
        return std::nullopt;
    return static_cast<std::uint8_t>(WEXITSTATUS(status) - kReturned);
}

} // namespace cpt
