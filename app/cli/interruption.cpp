#include "app/cli/interruption.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace cpt::cli {
namespace {

constexpr unsigned kGraceSeconds = 10;

std::atomic<int> caught = 0;
std::atomic<int> wakeUpPipe = -1;

extern "C" void onInterruption(int signal)
{
    caught = signal;
    interruption().cancel();
    if (const int pipe = wakeUpPipe.exchange(-1); pipe >= 0)
        close(pipe);
    if (signal == SIGINT)
        std::signal(signal, SIG_DFL);
    else
        alarm(kGraceSeconds); // A silent pipe may block us, with nobody there to signal again.
}

} // namespace

void catchInterruptions()
{
    interruption(); // This constructs the flag, which a signal handler may not do.
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler == SIG_IGN && signal == SIGHUP)
            continue;
        action.sa_handler = onInterruption;
        action.sa_flags = 0; // Without SA_RESTART, the signal ends a wait for input.
        sigaction(signal, &action, nullptr);
    }
}

void quitAtInterruptions()
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return;
    wakeUpPipe = ends[1];
    auto *closed =
        new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(closed, &QSocketNotifier::activated, closed, [closed] {
        closed->setEnabled(false);
        QCoreApplication::exit(interruptedStatus());
    });
    catchInterruptions();
}

const Cancellation &interruption()
{
    static const Cancellation flag;
    return flag;
}

int interruptedStatus()
{
    return 128 + caught;
}

} // namespace cpt::cli
