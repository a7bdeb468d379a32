#include "app/record/linux/closing.h"
#include "app/record/linux/process.h"
#include "app/record/linux/session.h"
#include "model/core/problem_kinds.h"

#include <future>

#include <pthread.h>
#include <sys/resource.h>

namespace cpt::record {
namespace {

constexpr int kLongestSleepMs = 100;
/// A thread that is not held gets its counters only when the recorder next looks.
constexpr int kSleepForThreadsMs = 10;

/// Each counter takes a descriptor for each CPU or thread. The child keeps the limit that it had.
void allowMoreDescriptors()
{
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

/// Under `chrt`, the priority is meant for the command, which must have inherited it by now.
void leaveRealTime()
{
    if (const sched_param plain{}; isRealTime(0))
        pthread_setschedparam(pthread_self(), SCHED_OTHER, &plain);
}

Plan prepare(const Request &request, const RequestedEvents &requested, pid_t trialPid)
{
    leaveRealTime();
    allowMoreDescriptors();
    return makePlan(request, requested, trialPid);
}

} // namespace

Session::Session(const Request &request, const RequestedEvents &requested, pid_t trialPid,
                 SpooledRecords &recording)
    : plan(prepare(request, requested, trialPid)),
      collector(plan, recording.spool, recording.findings),
      m_recording(recording),
      m_durationNs(static_cast<std::uint64_t>(request.durationNs))
{
}

void Session::startClock()
{
    m_dueNs = m_durationNs > 0 ? nowNs() + m_durationNs : UINT64_MAX;
}

void Session::wait(const std::vector<int> &descriptors, bool looksForThreads)
{
    const std::uint64_t now = nowNs();
    const std::uint64_t leftMs = now < m_dueNs ? (m_dueNs - now) / 1'000'000 + 1 : UINT64_MAX;
    const int most = looksForThreads ? kSleepForThreadsMs : kLongestSleepMs;
    collector.wait(descriptors,
                   leftMs < static_cast<std::uint64_t>(most) ? static_cast<int>(leftMs) : most);
}

void Session::countLate(pid_t tid)
{
    if (plan.counting != Counting::Threads || collector.counts(tid))
        return;
    if (!plan.functions.empty())
        missThread(tid, "uprobes: " + std::generic_category().message(ETIME));
    try {
        collector.count({tid});
    } catch (const Failure &) {
        return; // It may have ended. Its slices are recorded, with their counts unknown.
    }
}

void Session::missThread(pid_t tid, const std::string &reason)
{
    if (std::ranges::count(plan.problems, ProblemKind::ThreadsMissed, &Problem::kind) == 0)
        plan.problems.push_back({ProblemKind::ThreadsMissed, {std::to_string(tid), reason}});
}

void Session::finish(const Ending &ending)
{
    if (!ending.isRunning && !plan.tracepoints.empty())
        collector.wait({}, 2); // The last thread's last switch comes after the news of its end.
    const std::uint64_t stopNs = std::min(nowNs(), ending.isRunning ? m_dueNs : UINT64_MAX);
    collector.finish();
    m_recording.findings.stopNs = stopNs;
    if (ending.isRunning)
        m_recording.spool.add(
            {{.ns = stopNs, .pid = UINT32_MAX, .tid = UINT32_MAX, .kind = RecordKind::Stop}});

    WatchResult &watched = m_recording.watched;
    watched = {.ending = ending,
               .counting = plan.counting,
               .functions = plan.functions,
               .stateLetters = plan.stateLetters,
               .problems = plan.problems};
    std::ranges::transform(plan.counters, std::back_inserter(watched.counters), &PerfEvent::name);
    std::ranges::transform(plan.samplers, std::back_inserter(watched.samplers),
                           [](const Sampler &sampler) { return sampler.event.name; });
    std::ranges::transform(plan.tracepoints, std::back_inserter(watched.tracepoints),
                           &Tracepoint::name);
}

std::unique_ptr<StoredRecords> watchProgram(const Request &request,
                                            const RequestedEvents &requested, const Path &folder)
{
    auto recording = std::make_unique<SpooledRecords>(folder);
    const ClosingScope closing;
    // The end of this thread frees whatever the command has left running under ptrace.
    auto watching = std::async(std::launch::async, [&] {
        (request.command.empty() ? watchRunning : watchCommand)(request, requested, *recording);
    });
    leaveRealTime();
    watching.get();
    return recording;
}

} // namespace cpt::record
