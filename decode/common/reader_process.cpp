#include "decode/common/reader_process.h"

#include "model/core/error_codes.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

namespace cpt {
namespace {

constexpr int kPipeBytes = 1 << 20;
constexpr std::size_t kReceiveBytes = std::size_t{1} << 18;
constexpr int kPollMs = 50;

/// Returns 0 or an error number.
int spawn(pid_t &id, const Path &program, std::vector<std::string> words, int pipe)
{
    words.insert(words.begin(), program.string());
    std::vector<char *> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string &word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, pipe, ReaderProcess::kPipe);
    const int error =
        posix_spawn(&id, program.c_str(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

} // namespace

ReaderProcess::Child::Child(const Path &program, std::vector<std::string> arguments)
{
    (void)std::signal(SIGCHLD, SIG_DFL); // If ignored, the child's status would be lost.
    std::array<int, 2> ends{-1, -1};
    const int error = pipe2(ends.data(), O_CLOEXEC) == 0
        ? spawn(id, program, std::move(arguments), ends[1])
        : errno;
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        const std::string reason = std::generic_category().message(error);
        if (error == ENOENT || error == EACCES)
            throw Failure(ErrorCode::ReaderMissing, {program.string(), reason});
        throw Failure(ErrorCode::ReaderStopped, {program.string() + ": " + reason});
    }
    pipe = ends[0];
    fcntl(pipe, F_SETPIPE_SZ, kPipeBytes); // This is only for speed.
}

ReaderProcess::Child::~Child()
{
    close(pipe);
    kill(id, SIGKILL);
    while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) {}
}

/// Throws Failure if the child was killed from outside, which says nothing about its input.
void ReaderProcess::Child::throwIfKilled() const
{
    siginfo_t end{};
    while (waitid(P_PID, static_cast<id_t>(id), &end, WEXITED | WNOWAIT) < 0 && errno == EINTR) {}
    if (end.si_code == CLD_KILLED && std::ranges::count(kCrashSignals, end.si_status) == 0)
        throw Failure(ErrorCode::ReaderStopped, {"signal " + std::to_string(end.si_status)});
}

Path ReaderProcess::helperPath()
{
    constexpr const char *self = "/proc/self/exe";
    std::error_code error;
    const Path program = std::filesystem::read_symlink(self, error);
    if (error) // A relative path would start whatever lies in the current folder.
        throw Failure(ErrorCode::CannotRead, {self, error.message()});
    return (program.parent_path() / CPT_HELPER).lexically_normal();
}

ReaderProcess::ReaderProcess(const std::string &inputName, std::vector<std::string> arguments,
                             Cancellation cancellation, const Path &program)
    : m_child(program, std::move(arguments)),
      m_cancellation(std::move(cancellation)),
      m_buffer(kReceiveBytes, '\0'),
      m_unread(std::string_view(m_buffer).substr(0, 0))
{
    std::optional<Message> greeting = next();
    if (!greeting)
        throw Failure(ErrorCode::ReaderStopped, {"it did not start"});
    if (!greeting->atEnd())
        throw Failure(ErrorCode::LibraryMissing, {inputName, std::string(greeting->text())});
}

std::optional<Message> ReaderProcess::next()
{
    constexpr std::size_t head = sizeof(Message::Length);
    if (m_unread.size() < head && !waitFor(head))
        return std::nullopt;
    const std::size_t size = head + Message(m_unread).value<Message::Length>();
    if (m_unread.size() < size && !waitFor(size))
        return std::nullopt;
    const Message message(m_unread.substr(head, size - head));
    m_unread.remove_prefix(size);
    return message;
}

/// Returns false if the pipe ends before `count` bytes are unread.
bool ReaderProcess::waitFor(std::size_t count)
{
    std::size_t held = m_unread.size();
    std::memmove(m_buffer.data(), m_unread.data(), held);
    for (bool isOpen = true; isOpen && held < count;) {
        if (held == m_buffer.size())
            m_buffer.resize(2 * held);
        if (pollfd request{m_child.pipe, POLLIN, 0}; poll(&request, 1, kPollMs) > 0) {
            const ssize_t got = read(m_child.pipe, &m_buffer[held], m_buffer.size() - held);
            isOpen = got > 0 || (got < 0 && errno == EINTR);
            held += static_cast<std::size_t>(std::max<ssize_t>(got, 0));
        }
        m_unread = {m_buffer.data(), held};
        m_cancellation.throwIfRequested();
    }
    if (held < count)
        m_child.throwIfKilled();
    return held >= count;
}

} // namespace cpt
