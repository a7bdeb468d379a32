#include "model/analysis/jobs/thread_loops.h"

#include "model/analysis/jobs/grid.h"

namespace cpt::jobs {
namespace {

constexpr int kMostSleepsInCycle = 4;
constexpr std::int64_t kFewestCycles = 3;

/// Returns the CPU time in the runnable, if the task comes to its loop's wait between its calls.
std::optional<Duration> workOfCycles(StoreReader &store, EntityId task, EntityId runnable,
                                     const Loop &loop, std::span<const Burst> sample)
{
    constexpr Duration waitingCode = std::chrono::microseconds(30);
    OwnCalls calls(store, task, runnable);
    std::int64_t count = 0, afterOneWait = 0, waits = 0, allWaits = 0;
    Duration inside{}, whole{}, between{}, lastCet{}, sleptInside{}, sleptOutside{};
    Time callEnd = Time::min();
    for (const Burst &burst : sample) {
        if (loop.isAtSite(burst) && count > 0) {
            const bool isInside = burst.pause->since < callEnd;
            waits += isInside ? 0 : 1;
            (isInside ? sleptInside : sleptOutside) += burst.slept();
        }
        for (const Job *call = nullptr; (call = calls.before(burst.run.span.end)); calls.pop()) {
            ++count;
            afterOneWait += waits == 1 ? 1 : 0;
            allWaits += std::exchange(waits, 0);
            inside += std::exchange(lastCet, call->cet);
            between = whole;
            callEnd = call->span.end;
        }
        if (count > 0)
            whole += burst.run.cet;
    }
    // A runnable that has the loop's wait inside it, comes only now and then or leaves out some of
    // the work is no cycle.
    const bool isCycle = afterOneWait >= kFewestCycles && afterOneWait * 2 > count
        && allWaits <= count + count / 2 && between - inside <= between / 10 + waitingCode * count
        && sleptOutside > sleptInside / 16;
    return isCycle ? std::optional(inside) : std::nullopt;
}

bool isTimedOut(const Burst &burst)
{
    const std::optional<Pause> &pause = burst.pause;
    return pause && pause->due && !pause->isInCycle && !pause->blocked
        && (pause->reason == WaitReason::Period || pause->reason == WaitReason::Delay
            || pause->hasTimedOut);
}

/// Returns whether one of the next few waits for the period is due whole periods after `due`.
bool leadsToPeriod(const Loop &loop, std::span<const Burst> later, Time due, Duration tolerance,
                   int mostPeriodWaits)
{
    constexpr std::size_t mostBursts = 128;
    for (const Burst &burst : later.first(std::min(later.size(), mostBursts))) {
        if (!burst.pause || burst.pause->reason != WaitReason::Period || loop.isPrompt(burst))
            continue;
        // A timer that the kernel repeats is never mistaken for a sleep.
        if (burst.pause->object != ObjectId::None)
            return false;
        const Duration since = burst.pause->due.value_or(burst.latestRelease()) - due;
        if (since > loop.period / 2 && isWholePeriods(since, loop.period, tolerance))
            return true;
        if (--mostPeriodWaits == 0)
            break;
    }
    return false;
}

/// Acts as followDueTimes() for a wait whose due time is not known, and returns the grid's point.
/// A wake-up may come late, so only one that comes early is known to lie inside a cycle.
std::optional<Time> followWake(const Loop &loop, std::span<Burst> bursts, std::optional<Time> last)
{
    Burst &burst = bursts.front();
    const Time woken = burst.latestRelease();
    if (!last)
        return loop.isPrompt(burst) ? std::nullopt : std::optional(woken);
    const Time next = *last + loop.period;
    if (woken < next - loop.tolerance
        && leadsToPeriod(loop, bursts.subspan(1), *last, loop.tolerance, kMostSleepsInCycle)) {
        burst.opensJob = false;
        return last;
    }
    const bool isOnGrid =
        !loop.isPrompt(burst) && isWholePeriods(woken - *last, loop.period, loop.tolerance);
    return isOnGrid ? woken : std::min(woken, next);
}

} // namespace

bool isThread(const StoredCapture &capture, EntityId task)
{
    const auto isFrom = [&](const char *format) {
        return capture.format.find(format) != std::string::npos;
    };
    return capture.entities[task].processId || isFrom("ftrace") || isFrom("trace-dat")
        || isFrom("perf-script")
        || (isFrom("ctf") && std::ranges::any_of(capture.channels, [](const Channel &channel) {
                return channel.name.starts_with("timer_hrtimer_")
                    || channel.name.starts_with("syscall_e");
            }));
}

OwnCalls::OwnCalls(StoreReader &store, EntityId task, EntityId runnable)
    : m_calls(store, Lane::jobsOf(runnable), ScanColumns::Main),
      m_slices(store.scan<Slice>(task, TimeRange::all(), ScanColumns::Main))
{
}

const Job *OwnCalls::before(Time time)
{
    for (; m_calls.start() < time; m_calls.pop()) {
        if (m_isChecked)
            return m_calls.get();
        if (m_calls.start() < m_end || !m_calls->complete())
            continue;
        const Slice *slice = m_slices.seek({m_calls.start(), m_calls.start() + Duration(1)}).next();
        m_isChecked = slice && slice->core == m_calls->core;
        if (m_isChecked)
            return m_calls.get();
    }
    return nullptr;
}

void OwnCalls::pop()
{
    m_end = m_calls->span.end;
    m_isChecked = false;
    m_calls.pop();
}

EntityId findCycleRunnable(StoreReader &store, EntityId task, const Loop &loop,
                           std::span<const Burst> sample)
{
    constexpr int mostTries = 32;
    if (std::ssize(sample) < kFewestCycles)
        return EntityId::None;
    const Catalog &catalog = store.storedCapture();
    const std::optional<std::int64_t> process = catalog.entities[task].processId;
    EntityId best = EntityId::None;
    Duration most{};
    int tries = 0;
    // A runnable names only its first caller, and the loops of one program may share a marker.
    const bool isRealTime =
        catalog.entities[task].priority > 0 || loop.site == WaitSite{WaitReason::Period};
    for (const bool isOwn : {true, false}) {
        if (!isOwn && !isRealTime)
            break;
        for (const EntityId id : catalog.entities.ids()) {
            const Entity &entity = catalog.entities[id];
            if (entity.kind != EntityKind::Runnable || entity.caller == EntityId::None
                || (entity.caller == task) != isOwn
                || catalog.entities[entity.caller].processId != process
                || store.rowCount(Lane::jobsOf(id)) < kFewestCycles || ++tries > mostTries)
                continue;
            if (const auto work = workOfCycles(store, task, id, loop, sample); work > most) {
                most = *work;
                best = id;
            }
        }
    }
    return best;
}

void followDueTimes(const Loop &loop, std::span<Burst> bursts, std::optional<Time> last)
{
    constexpr Duration clockError = std::chrono::microseconds(10);

    for (std::size_t index = 0; index < bursts.size(); ++index) {
        Burst &burst = bursts[index];
        if (burst.opensJob && !burst.pause->due)
            last = followWake(loop, bursts.subspan(index), last);
        if (!isTimedOut(burst))
            continue;
        Pause &pause = *burst.pause;
        const Time due = pause.due.value_or(Time());
        const std::span later = bursts.subspan(index + 1);
        const bool isNext = !last || due - *last > loop.period / 2;
        if (pause.reason != WaitReason::Period) {
            // A timeout shows itself as a period only once it has kept to the grid for a while.
            if (!isNext
                || !leadsToPeriod(loop, later, due, std::min(clockError, loop.tolerance), 1))
                continue;
            pause.reason = WaitReason::Period;
            pause.object = ObjectId::None;
            burst.opensJob = true;
        } else if (due > burst.run.span.start + loop.tolerance) {
            continue; // Something else has woken the thread.
        } else if (last && pause.object == ObjectId::None
                   && !(isNext && isWholePeriods(due - *last, loop.period, loop.tolerance))
                   && leadsToPeriod(loop, later, *last, loop.tolerance, kMostSleepsInCycle)) {
            burst.opensJob = false; // The loop goes back to its grid, so this is part of a cycle.
            continue;
        }
        last = due;
    }
}

} // namespace cpt::jobs
