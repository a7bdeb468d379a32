#include "app/record/linux/process.h"
#include "app/record/linux/session.h"
#include "app/record/linux/signals.h"
#include "model/core/error_codes.h"

#include <set>

namespace cpt::record {
namespace {

/// Opens the events of each thread. Those made meanwhile may inherit none, so it looks again.
void followAllThreads(const Process &process, Session &session)
{
    // After this many rounds, only the offspring of threads that are followed can be new.
    constexpr int mostRounds = 8;
    std::set<pid_t> followed;
    for (int round = 0, found = 1; round < mostRounds && found > 0; ++round) {
        found = 0;
        for (const pid_t tid : process.threads()) {
            if (!followed.insert(tid).second)
                continue;
            ++found;
            try {
                session.collector.follow({tid});
                if (session.plan.counting == Counting::Threads)
                    session.collector.count({tid});
            } catch (const Failure &failure) {
                // The thread may have ended since it was listed.
                if (std::ranges::count(failure.arguments(), std::generic_category().message(ESRCH))
                    > 0)
                    continue;
                if (failure.code() != ErrorCode::CannotRecord)
                    throw;
                throw process.cannotAttach(failure.arguments().front());
            }
        }
    }
    if (followed.empty())
        throw process.cannotAttach(std::generic_category().message(ESRCH));
}

} // namespace

void watchRunning(const Request &request, const RequestedEvents &requested,
                  SpooledRecords &recording)
{
    Signals signals;
    std::optional<Process> process;
    if (request.pid != 0)
        process.emplace(request.pid);
    Session session(request, requested, 0, recording);
    if (process)
        followAllThreads(*process, session);
    session.collector.traceCpus();
    session.collector.drain([&](const Record &fork) {
        try {
            if (session.plan.counting == Counting::Threads)
                session.collector.count({static_cast<pid_t>(fork.idAt(1))});
        } catch (const Failure &) {
            return; // It has ended before the start.
        }
    });

    recording.findings.startNs = nowNs();
    session.startClock();
    if (process) {
        if (process->ending()) // An empty recording would only hide that.
            throw process->cannotAttach(std::generic_category().message(ESRCH));
        recording.attachedPid = static_cast<std::uint32_t>(process->pid());
        process->describe(recording.findings.startNs,
                          [&](const Record &record) { session.collector.add(record); });
    }
    std::optional<Ending> ending;
    while (!ending) {
        session.wait({signals.descriptor(), process ? process->descriptor() : -1},
                     session.plan.counting == Counting::Threads);
        ending = process ? process->ending() : std::nullopt;
        const bool isInterrupted = std::ranges::any_of(
            signals.take(), [](const Signals::Caught &caught) { return caught.number != SIGCHLD; });
        if (!ending && (isInterrupted || session.isDue()))
            ending = Ending{.isRunning = true};
        session.collector.drain(
            [&](const Record &fork) { session.countLate(static_cast<pid_t>(fork.idAt(1))); });
    }
    session.finish(*ending);
}

} // namespace cpt::record
