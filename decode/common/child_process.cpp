#include "decode/common/child_process.h"

#include "model/core/error_codes.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <map>
#include <system_error>
#include <utility>

namespace cpt {
namespace {

constexpr const char *kThisProgram = "/proc/self/exe";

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

std::map<std::string_view, ChildProcess::Routine::Function> &routines()
{
    static std::map<std::string_view, ChildProcess::Routine::Function> byName;
    return byName;
}

/// A child's command line is the routine's name, the pipe's descriptor and the arguments.
void runIfChild(std::span<char *> words)
{
    const auto routine = words.size() < 2 ? routines().end() : routines().find(words[0]);
    if (routine == routines().end())
        return;
    try {
        const ChildProcess::Inside process(std::stoi(words[1]));
        _exit(kReturned + routine->second({words.begin() + 2, words.end()}, process));
    } catch (...) {
        _exit(1);
    }
}

/// A child that was killed, or never started, says nothing about its input.
void throwIfStopped(pid_t id)
{
    constexpr int notLoaded = 127;
    siginfo_t end{};
    while (waitid(P_PID, static_cast<id_t>(id), &end, WEXITED | WNOWAIT) < 0 && errno == EINTR) {}
    if (end.si_code == CLD_EXITED && end.si_status == notLoaded)
        throw Failure(ErrorCode::ReaderStopped, {"it did not start"});
    if (end.si_code == CLD_KILLED && std::ranges::count(kFatalSignals, end.si_status) == 0)
        throw Failure(ErrorCode::ReaderStopped, {"signal " + std::to_string(end.si_status)});
}

/// Returns 0 or an error number.
int spawn(pid_t &id, const char *routine, int pipe, ChildProcess::Arguments words)
{
    words.insert(words.begin(), {routine, std::to_string(pipe)});
    std::vector<char *> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string &word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, pipe, pipe); // keeps it open in this child alone
    const int error = posix_spawn(&id, kThisProgram, &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

} // namespace

ChildProcess::Inside::Inside(int pipe) : m_pipe(pipe)
{
    for (const int signal : kFatalSignals)
        std::signal(signal, SIG_DFL);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, SIG_IGN); // the parent gets them too, and ends the child
    lower(RLIMIT_CORE, 0);
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max; // a trace may have a stream for each channel and CPU
        setrlimit(RLIMIT_NOFILE, &files);
    }
    restartWatchdog();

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

ChildProcess::Routine::Routine(const char *uniqueName, Function function) : name(uniqueName)
{
    routines()[name] = function;
}

ChildProcess::ChildProcess(const Routine &routine, const Arguments &arguments)
{
    (void)std::signal(SIGCHLD, SIG_DFL); // if it is ignored, the child's status is lost
    std::array<int, 2> ends{-1, -1};
    const int error =
        pipe2(ends.data(), O_CLOEXEC) == 0 ? spawn(m_id, routine.name, ends[1], arguments) : errno;
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        throw Failure(ErrorCode::ReaderStopped,
                      {std::string(kThisProgram) + ": " + std::generic_category().message(error)});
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
        if (count == 0) {
            cancellation.throwIfRequested();
            throwIfStopped(m_id);
        }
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

// The linker's --wrap puts this before the main() of each program that has decoders, tests too.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __real_main(int argc, char **argv);

extern "C" int __wrap_main(int argc, char **argv)
{
    cpt::runIfChild({argv, static_cast<std::size_t>(argc)});
    return __real_main(argc, argv);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
