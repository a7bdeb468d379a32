#include "tests/bench/child_run.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <system_error>

namespace cpt {
namespace {

/// Linux counts a parent's memory into its child's peak, even past an exec. So a small shell is the
/// parent, and leaves the child to us. The child starts the program when its input closes.
constexpr const char *kLauncher =
    R"(exec 3<&0; (read -r _ <&3; exec "$@" 3<&- </dev/null >/dev/null) &)";

void check(bool succeeded, const char *call)
{
    if (!succeeded)
        throw std::system_error(errno, std::generic_category(), call);
}

/// Returns the shell's id, which is also that of a new process group.
pid_t startLauncher(std::vector<std::string> command, int input)
{
    command.insert(command.begin(), {"sh", "-c", kLauncher, "sh"});
    std::vector<char *> arguments(command.size() + 1);
    for (std::size_t at = 0; at < command.size(); ++at)
        arguments[at] = command[at].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    pid_t shell = 0;
    const int error =
        posix_spawn(&shell, "/bin/sh", &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), "posix_spawn");
    return shell;
}

double secondsIn(timeval time)
{
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

} // namespace

ChildRun runChild(const std::vector<std::string> &command)
{
    using Clock = std::chrono::steady_clock;

    check(prctl(PR_SET_CHILD_SUBREAPER, 1UL) == 0, "prctl");
    std::array<int, 2> gate{};
    check(pipe2(gate.data(), O_CLOEXEC) == 0, "pipe2");
    const pid_t group = startLauncher(command, gate[0]);
    close(gate[0]);
    waitpid(group, nullptr, 0);

    const Clock::time_point start = Clock::now();
    close(gate[1]);
    int status = 0;
    rusage usage{};
    while (wait4(-group, &status, 0, &usage) < 0)
        check(errno == EINTR, "wait4");
    const std::chrono::duration<double> elapsed = Clock::now() - start;

    if (!WIFEXITED(status))
        throw std::runtime_error(command.front() + " died of signal "
                                 + std::to_string(WTERMSIG(status)));
    if (WEXITSTATUS(status) != 0)
        throw std::runtime_error(command.front() + " failed with exit code "
                                 + std::to_string(WEXITSTATUS(status)));
    return {elapsed.count(), secondsIn(usage.ru_utime) + secondsIn(usage.ru_stime),
            static_cast<std::uint64_t>(usage.ru_maxrss) * 1024};
}

bool isInstalled(const std::string &program)
{
    const char *path = std::getenv("PATH");
    std::istringstream folders(path ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (access((std::filesystem::path(folder) / program).c_str(), X_OK) == 0)
            return true;
    }
    return false;
}

} // namespace cpt
