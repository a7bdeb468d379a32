#include "decode/helper/process.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <utility>

namespace cpt {
namespace {

constexpr std::size_t kBatchBytes = std::size_t{1} << 16;
constexpr int kMostSilentCpuSeconds = 20;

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

} // namespace

Outbox::Outbox() : m_bytes(2 * kBatchBytes, '\0') {}

void Outbox::send()
{
    const auto length = static_cast<Message::Length>(m_size - m_whole - sizeof(Message::Length));
    std::memcpy(m_bytes.data() + m_whole, &length, sizeof length);
    m_whole = m_size;
    putValue(Message::Length());
    if (m_whole >= kBatchBytes)
        flush();
}

void Outbox::flush()
{
    for (std::string_view rest(m_bytes.data(), std::exchange(m_whole, 0)); !rest.empty();) {
        const ssize_t written = write(ReaderProcess::kPipe, rest.data(), rest.size());
        if (written < 0 && errno != EINTR)
            _exit(1);
        rest.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    m_size = sizeof(Message::Length);
    restartWatchdog();
}

void guardProcess(Outbox &outbox)
{
    static Outbox *const guarded = &outbox;
    for (const int signal : ReaderProcess::kCrashSignals) {
        std::signal(signal, [](int) {
            guarded->flush();
            _exit(1);
        });
    }
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, SIG_IGN); // The parent gets these too, and ends the child.
    lower(RLIMIT_CORE, 0);
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max; // A trace may have a stream for each channel and CPU.
        setrlimit(RLIMIT_NOFILE, &files);
    }
    restartWatchdog();

    int printed = memfd_create("printed", 0);
    if (printed < 0)
        printed = open("/dev/null", O_RDWR);
    dup2(printed, STDOUT_FILENO);
    dup2(printed, STDERR_FILENO);
}

void limitProcess(std::chrono::seconds cpu, std::uint64_t bytes)
{
    lower(RLIMIT_CPU, static_cast<rlim_t>(cpu.count()));
    std::ifstream usage("/proc/self/statm");
    std::array<std::uint64_t, 6> pages{}; // The last is the size of the data.
    for (std::uint64_t &count : pages)
        usage >> count;
    if (usage)
        lower(RLIMIT_DATA,
              pages.back() * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)) + bytes);
}

std::string takePrinted()
{
    std::fflush(stdout);
    std::array<char, 4096> text{};
    const off_t length = std::min<off_t>(lseek(STDOUT_FILENO, 0, SEEK_CUR), text.size());
    const ssize_t count =
        length > 0 ? pread(STDOUT_FILENO, text.data(), static_cast<std::size_t>(length), 0) : 0;
    lseek(STDOUT_FILENO, 0, SEEK_SET);
    return {text.data(), count < 0 ? 0 : static_cast<std::size_t>(count)};
}

} // namespace cpt
