#include "app/record/linux/signals.h"

#include "app/record/linux/plan.h"

#include <atomic>
#include <cerrno>

#include <fcntl.h>

namespace cpt::record {
namespace {

std::atomic<int> queueEnd = -1;

extern "C" void queueSignal(int number, siginfo_t *origin, void *)
{
    const int savedError = errno;
    const Signals::Caught caught{number, origin->si_code == SI_KERNEL && number != SIGHUP};
    [[maybe_unused]] const ssize_t written = write(queueEnd, &caught, sizeof caught);
    errno = savedError;
}

} // namespace

Signals::Signals()
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        throw cannotRecord(errno);
    m_reader = Descriptor(ends[0]);
    m_writer = Descriptor(ends[1]);
    queueEnd = m_writer.get();

    struct sigaction action {};
    action.sa_sigaction = queueSignal;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    for (std::size_t index = 0; index < kNumbers.size(); ++index) {
        sigaction(kNumbers[index], nullptr, &m_before[index]);
        // A signal that is ignored, as under nohup, stays ignored.
        if (m_before[index].sa_handler != SIG_IGN || kNumbers[index] == SIGCHLD)
            sigaction(kNumbers[index], &action, nullptr);
    }
}

Signals::~Signals()
{
    restore();
    queueEnd = -1;
}

std::vector<Signals::Caught> Signals::take()
{
    std::vector<Caught> all;
    for (Caught caught; read(m_reader.get(), &caught, sizeof caught) > 0;)
        all.push_back(caught);
    return all;
}

void Signals::restore() const
{
    for (std::size_t index = 0; index < kNumbers.size(); ++index)
        sigaction(kNumbers[index], &m_before[index], nullptr);
}

} // namespace cpt::record
