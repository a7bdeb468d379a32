#include "decode/ctf/child.h"

#include "model/core/faults.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <system_error>
#include <utility>

namespace cpt::ctf {
namespace {

constexpr std::size_t kBatchBytes = std::size_t{1} << 16;
constexpr std::size_t kLengthBytes = sizeof(std::uint64_t);
constexpr std::uint64_t kMegabyte = 1 << 20;
constexpr int kPollMs = 100;

Outbox *lastWords = nullptr; ///< set only in a child

void flushAndExit(int)
{
    lastWords->flush();
    _exit(1);
}

void limit(decltype(RLIMIT_CPU) resource, rlim_t most)
{
    if (rlimit bounds{}; getrlimit(resource, &bounds) == 0 && most < bounds.rlim_cur) {
        bounds.rlim_cur = most;
        setrlimit(resource, &bounds);
    }
}

void limitResources(std::uint64_t inputBytes)
{
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_CPU, 1 + 4 * inputBytes / kMegabyte);

    std::ifstream usage("/proc/self/statm");
    std::array<std::uint64_t, 6> pages{}; // the last is data
    for (std::uint64_t &count : pages)
        usage >> count;
    const auto pageBytes = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    if (usage)
        limit(RLIMIT_DATA, pages.back() * pageBytes + 512 * kMegabyte + inputBytes / 16);
}

[[noreturn]] void live(const std::function<void(Outbox &)> &work, int pipe,
                       std::uint64_t inputBytes) noexcept
{
    Outbox outbox(pipe);
    lastWords = &outbox;
    for (const int fatal : {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGXCPU})
        std::signal(fatal, flushAndExit);
    if (const int nowhere = open("/dev/null", O_WRONLY); nowhere >= 0) {
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
    }
    limitResources(inputBytes);
    work(outbox);
    outbox.flush();
    _exit(0);
}

Failure cannotStart(int error)
{
    return Failure(Fault::CannotRun, {"libbabeltrace2", std::generic_category().message(error)});
}

} // namespace

Outbox::Outbox(int pipe) : m_pipe(pipe), m_bytes(2 * kBatchBytes, '\0')
{
    put(0); // room for the first message's length
}

void Outbox::send()
{
    const std::uint64_t length = m_size - m_whole - kLengthBytes;
    std::memcpy(m_bytes.data() + m_whole, &length, kLengthBytes);
    m_whole = m_size;
    if (m_whole >= kBatchBytes)
        flush();
    put(0);
}

void Outbox::flush()
{
    std::string_view rest(m_bytes.data(), std::exchange(m_whole, 0));
    while (!rest.empty()) {
        const ssize_t written = write(m_pipe, rest.data(), rest.size());
        if (written >= 0)
            rest.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            _exit(1);
    }
    m_size = 0;
}

Child::Child(const std::function<void(Outbox &)> &work, std::uint64_t inputBytes)
{
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        throw cannotStart(errno);
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);

    m_process = fork();
    const int error = errno;
    if (m_process == 0) {
        close(ends[0]);
        live(work, ends[1], inputBytes);
    }
    close(ends[1]);
    m_pipe = ends[0];
    if (m_process < 0) {
        close(m_pipe);
        throw cannotStart(error);
    }
}

Child::~Child()
{
    close(m_pipe);
    if (waitpid(m_process, nullptr, WNOHANG) != 0)
        return;
    kill(m_process, SIGKILL);
    while (waitpid(m_process, nullptr, 0) < 0 && errno == EINTR) {}
}

std::optional<Message> Child::next(const Cancellation &cancellation)
{
    if (!fill(kLengthBytes, cancellation))
        return std::nullopt;
    const std::uint64_t length = Message(std::string_view(m_bytes).substr(m_taken)).number();
    m_taken += kLengthBytes;
    if (!fill(length, cancellation))
        return std::nullopt;
    return Message(
        std::string_view(m_bytes).substr(std::exchange(m_taken, m_taken + length), length));
}

/// Waits until `count` bytes are there to take.
bool Child::fill(std::size_t count, const Cancellation &cancellation)
{
    while (m_bytes.size() - m_taken < count) {
        cancellation.throwIfRequested();
        if (pollfd waiting{m_pipe, POLLIN, 0}; poll(&waiting, 1, kPollMs) <= 0)
            continue;
        m_bytes.erase(0, std::exchange(m_taken, 0));
        const std::size_t kept = m_bytes.size();
        m_bytes.resize(kept + kBatchBytes);
        const ssize_t got = read(m_pipe, m_bytes.data() + kept, kBatchBytes);
        const bool ended = got == 0 || (got < 0 && errno != EINTR);
        m_bytes.resize(kept + static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
        if (ended)
            return false;
    }
    return true;
}

} // namespace cpt::ctf
