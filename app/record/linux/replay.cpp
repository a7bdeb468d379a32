#include "app/record/linux/replay.h"

#include "app/record/linux/call_filter.h"
#include "app/record/linux/merger.h"
#include "app/record/linux/tracefs.h"
#include "model/core/problem_kinds.h"

#include <array>

namespace cpt::record {
namespace {

/// No thread has an id this high, so adding it keeps those outside a container apart.
constexpr std::uint32_t kOutsiders = 1U << 22U;

/// The kernel starts these timers for itself, in whichever thread is running.
bool isHousekeeping(std::string_view function)
{
    constexpr std::array<std::string_view, 7> prefixes{
        "tick_", "hrtick", "sched_", "perf_", "watchdog_", "idle_inject", "dl_server"};
    return std::ranges::any_of(
        prefixes, [&](std::string_view prefix) { return function.starts_with(prefix); });
}

/// Tells how a process ended from its threads' last calls and the signals that it was sent.
class EndingReader {
public:
    explicit EndingReader(std::uint32_t pid) : m_pid(pid) {}

    void add(const Record &record)
    {
        if (record.kind == RecordKind::Signal && record.values[2] == 0
            && m_isLeaving.contains(record.idAt(0)))
            m_signal = static_cast<int>(record.values[1]);
        m_lost |= record.kind == RecordKind::Loss;
        if (record.pid != m_pid)
            return;
        if (record.kind == RecordKind::Exec) {
            m_ending.reset(); // An exec kills the other threads.
            m_signal = 0;
        } else if (record.kind == RecordKind::Rename) {
            m_isLeaving.try_emplace(record.tid);
        } else if (record.kind == RecordKind::Fork && record.idAt(0) == m_pid) {
            m_isLeaving[record.idAt(1)] = false;
        } else if (record.kind == RecordKind::CallEntry) {
            const CallClass kind = callNumbered(record.values[0]).kind;
            m_isLeaving[record.tid] = kind == CallClass::Exit;
            if (kind == CallClass::ExitAll && !m_ending)
                m_ending = Ending{.status = static_cast<std::uint8_t>(record.values[1])};
        } else if (record.kind == RecordKind::Exit) {
            if (!m_isLeaving[record.tid] && !m_ending && m_signal != 0 && !m_lost)
                m_ending = Ending{.signal = m_signal};
            m_isLeaving.erase(record.tid);
        }
    }

    std::optional<Ending> ending() const { return m_ending; }

private:
    std::uint32_t m_pid;
    std::unordered_map<std::uint32_t, bool> m_isLeaving; ///< By thread, whether it called exit.
    int m_signal = 0;
    bool m_lost = false;
    std::optional<Ending> m_ending;
};

class Replay {
public:
    Replay(Findings &findings, std::uint32_t pid, WatchResult &result, const RecordSink &sink)
        : m_findings(findings), m_pid(pid), m_result(result), m_calls(sink), m_ending(pid)
    {
        nameKernelFunctions(findings.timerFunctions);
        for (const std::uint32_t root : findings.roots)
            m_rootOf[root] = root;
    }

    void add(const Record &stored)
    {
        if (!isInTime(stored) || isDuplicate(stored) || isWaitForCounters(stored))
            return;
        m_record = stored;
        m_record.ns = std::min(m_record.ns, m_findings.stopNs);
        findProcess(m_record);
        if (m_findings.localIds && stored.kind >= RecordKind::Switch)
            localize(m_record);
        if (!isReadable(m_record) || (m_record.kind == RecordKind::Timer && !nameTimer(m_record)))
            return;
        m_ending.add(m_record);
        m_calls.add(m_record);
    }

    void finish()
    {
        m_calls.finish();
        const bool sawCalls = !m_hasForeignCalls
            && std::ranges::count(m_result.tracepoints, "raw_syscalls:sys_enter") > 0;
        if (m_result.ending.isUnknown && sawCalls)
            m_result.ending = m_ending.ending().value_or(m_result.ending);
        if (m_hasForeignCalls)
            m_result.problems.push_back(
                {ProblemKind::TracepointsMissing,
                 {sizeof(long) == 4 ? "raw_syscalls (64-bit)" : "raw_syscalls (32-bit)"}});
    }

private:
    /// Outside these times, some threads or CPUs were not watched.
    bool isInTime(const Record &record)
    {
        const bool isReading = record.kind == RecordKind::Reading;
        if (record.ns < m_findings.startNs && isReading)
            m_early[record.group] = record;
        if (record.ns < m_findings.startNs)
            return false;
        // Later readings count from the last of these, which the writer takes as partial.
        if (!m_early.empty() && record.ns > m_findings.startNs) {
            for (const auto &[group, reading] : std::exchange(m_early, {}))
                m_calls.add(reading);
        }
        if (record.ns <= m_findings.stopNs)
            return true;
        // A loss of known size is too late to matter if its ring had passed the stop before it.
        const bool isFirst = m_pastStop.insert(record.group).second;
        return record.kind == RecordKind::Loss && (isFirst || record.values[0] == 0);
    }

    /// A thread that was made while attaching may have inherited events, and got its own too.
    bool isDuplicate(const Record &record)
    {
        if (m_pid == 0 || record.root == 0 || record.kind == RecordKind::Rename)
            return false;
        std::uint32_t &root = m_rootOf.try_emplace(record.tid, record.root).first->second;
        if (record.kind == RecordKind::Exec)
            root = record.root; // It may have taken over the id of the process's first thread.
        if (root != record.root)
            return true;
        if (record.kind == RecordKind::Fork)
            m_rootOf[record.idAt(1)] = record.root;
        return false;
    }

    /// Until a held thread has its counters, it runs only to be stopped by the recorder.
    bool isWaitForCounters(const Record &record)
    {
        if (record.kind == RecordKind::Fork && m_findings.held.contains(record.idAt(1))
            && m_result.tracepoints.empty())
            m_waiting.insert(record.idAt(1));
        else if (record.kind == RecordKind::Counting || record.kind == RecordKind::Exit)
            m_waiting.erase(record.tid);
        return record.kind <= RecordKind::Preemption && m_waiting.contains(record.tid);
    }

    /// The tracepoints of the program's own threads do not give the process.
    void findProcess(Record &record)
    {
        // A Switch makes up for a Fork that was lost.
        const bool givesProcess = record.kind == RecordKind::Rename
            || record.kind == RecordKind::Exec
            || (record.kind == RecordKind::Switch && static_cast<std::int32_t>(record.tid) > 0);
        if (record.kind == RecordKind::Fork)
            m_processOf[record.idAt(1)] = record.idAt(0);
        else if (givesProcess)
            m_processOf[record.tid] = record.pid;
        else if (record.root != 0 && record.pid == 0)
            record.pid = m_processOf.try_emplace(record.tid, record.tid).first->second;
    }

    void localize(Record &record) const
    {
        const auto local = [&ids = *m_findings.localIds](std::uint32_t id) {
            const auto known = ids.find(id);
            if (known != ids.end())
                return known->second;
            return id == 0 ? 0 : id + kOutsiders;
        };
        if (record.tid == 0)
            record.pid = record.tid = local(record.kernelTid);
        if (record.kind == RecordKind::Switch)
            record.values[NextTid] = local(record.idAt(NextTid));
        if (record.kind == RecordKind::Switch || record.kind == RecordKind::Wake
            || record.kind == RecordKind::Boost || record.kind == RecordKind::Signal)
            record.values[0] = local(record.idAt(0));
    }

    /// The calls of a program with another word size have other numbers, and would be misnamed.
    bool isReadable(const Record &record)
    {
        if (record.kind == RecordKind::Exec)
            m_isWide.erase(record.pid);
        else if (record.kind == RecordKind::Map)
            m_isWide[record.pid] |= record.values[0] > UINT32_MAX;
        else if (record.kind == RecordKind::Fork && m_isWide.contains(record.pid))
            m_isWide[record.idAt(0)] = m_isWide.at(record.pid);
        if (record.kind != RecordKind::CallEntry && record.kind != RecordKind::CallReturn)
            return true;
        const auto wide = m_isWide.find(record.pid);
        const bool isForeign = wide != m_isWide.end() && wide->second != (sizeof(long) > 4);
        m_hasForeignCalls |= isForeign;
        return !isForeign;
    }

    /// Returns false for a timer that is not the thread's own.
    bool nameTimer(Record &record)
    {
        // An address would tell whoever reads the file where the kernel's memory lies.
        std::uint64_t &timer = record.values[Address];
        timer = m_timers.try_emplace(timer, m_timers.size() + 1).first->second;
        record.text = m_findings.timerFunctions.at(record.values[Function]);
        if (record.text == "dl_task_timer")
            return true;
        return !isInInterrupt(record.values[TimerFlags]) && !isHousekeeping(record.text);
    }

    const Findings &m_findings;
    std::uint32_t m_pid;
    WatchResult &m_result;
    CallFilter m_calls;
    EndingReader m_ending;
    Record m_record;
    std::map<std::uint32_t, Record> m_early; ///< By group, the last reading before the start.
    std::unordered_map<std::uint32_t, std::uint32_t> m_rootOf;    ///< By thread.
    std::unordered_map<std::uint32_t, std::uint32_t> m_processOf; ///< By thread.
    std::unordered_set<std::uint32_t> m_waiting;
    std::unordered_set<std::uint32_t> m_pastStop;     ///< By group.
    std::unordered_map<std::uint32_t, bool> m_isWide; ///< By process, whether it has 64 bits.
    std::unordered_map<std::uint64_t, std::uint64_t> m_timers; ///< Their numbers, by address.
    bool m_hasForeignCalls = false;
};

} // namespace

void replayInOrder(Spool &spool, Findings &findings, std::uint32_t pid, WatchResult &result,
                   const RecordSink &sink)
{
    Replay replay(findings, pid, result, sink);
    Merger merger(result.counting == Counting::Cpus ? 0 : result.counters.size(),
                  [&replay](const Record &record) { replay.add(record); });
    spool.replay([&merger](const Record &record) {
        if (record.kind == RecordKind::Mark)
            merger.releaseBefore(record.ns);
        else
            merger.add(record);
    });
    merger.finish();
    replay.finish();
}

} // namespace cpt::record
