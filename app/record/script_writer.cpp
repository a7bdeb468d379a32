#include "app/record/script_writer.h"

#include "app/record/trace_text.h"
#include "decode/perf/notes.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

#include <utility>

namespace cpt::record {
ScriptWriter::ScriptWriter(File file, const Request &request, const WatchResult &watched)
    : m_watched(watched),
      m_isSystem(request.wholeSystem),
      m_isAttached(request.pid != 0),
      m_probes(probeEvents(watched.functions)),
      m_file(std::move(file), request, watched, m_probes)
{
    for (const ProbedFunction &function : watched.functions)
        m_summary.functions.push_back({function.name, function.module});
}

void ScriptWriter::add(const Record &record)
{
    m_latestNs = std::max(m_latestNs, record.ns);
    switch (record.kind) {
    case RecordKind::SwitchIn:
        switchIn(record, threadOf(record));
        break;
    case RecordKind::SwitchOut:
    case RecordKind::Preemption:
        switchOut(record, threadOf(record), record.kind == RecordKind::Preemption);
        break;
    case RecordKind::Reading:
        if (Thread *thread = knownThread(record.tid))
            readThread(record, *thread, record.values);
        break;
    case RecordKind::Sample:
        writeSample(record, runningThread(record));
        break;
    case RecordKind::Fork:
        fork(record, threadOf(record));
        break;
    case RecordKind::Exit:
        exit(record, threadOf(record));
        break;
    case RecordKind::Rename:
        rename(record);
        break;
    case RecordKind::Exec:
        exec(record);
        break;
    case RecordKind::Map:
        if (m_watched.samplers.empty())
            break;
        for (const Problem &problem : m_samples.map(record, m_file.text()))
            m_file.report(problem);
        break;
    case RecordKind::Loss:
        lose(record);
        break;
    case RecordKind::Throttle:
        m_file.throttle();
        break;
    case RecordKind::Counting:
        if (Thread *thread = knownThread(record.tid))
            thread->counts = true;
        break;
    case RecordKind::Probe:
        writeProbe(record);
        break;
    case RecordKind::Stop:
        m_file.writeLine(record, {}, "PERF_RECORD_FINISHED_ROUND");
        break;
    default:
        addTrace(record);
    }
}

Summary ScriptWriter::finish()
{
    if (std::ranges::any_of(m_threads, [](const auto &each) { return each.second.missed; }))
        m_file.report({ProblemKind::CountersMultiplexed});
    m_summary.ending = m_watched.ending;
    m_summary.problems = m_file.finish(m_watched);
    return m_summary;
}

void ScriptWriter::addTrace(const Record &record)
{
    const Thread *current = knownThread(record.tid);
    switch (record.kind) {
    case RecordKind::Switch:
        return switchThreads(record);
    case RecordKind::Wake:
    case RecordKind::Boost: {
        const bool isInterrupts =
            record.kind == RecordKind::Wake && isInInterrupt(record.values[3]);
        if (!m_isSystem && !knownThread(record.values[0]) && (!current || isInterrupts))
            return;
        if (record.kind == RecordKind::Wake && knownThread(record.values[0]))
            m_ready.wake(record);
        break;
    }
    case RecordKind::Timer:
    case RecordKind::CallEntry:
    case RecordKind::CallReturn:
        current = &runningThread(record);
        break;
    case RecordKind::Interrupt:
        break;
    default:
        return;
    }
    const Cpu &cpu = m_cpus[record.cpu];
    const std::string_view other = cpu.tid == record.tid ? std::string_view(cpu.name) : "";
    m_file.writeLine(record, current ? std::string_view(current->name) : other,
                     traceText(record, m_watched));
}

ScriptWriter::Thread &ScriptWriter::threadOf(const RecordHead &record)
{
    const auto [thread, isNew] = m_threads.try_emplace(record.tid, Thread{record.pid});
    if (isNew) {
        ++m_summary.threads;
        ++m_threadCounts[record.pid];
    }
    return thread->second;
}

ScriptWriter::Thread &ScriptWriter::runningThread(const Record &record)
{
    Thread &thread = threadOf(record);
    if (m_isAttached && !thread.seen) {
        switchIn(record, thread);
        thread.whole = false;
    }
    return thread;
}

ScriptWriter::Thread *ScriptWriter::knownThread(std::uint64_t tid)
{
    const auto thread = m_threads.find(static_cast<std::uint32_t>(tid));
    return thread == m_threads.end() ? nullptr : &thread->second;
}

void ScriptWriter::switchIn(const RecordHead &record, Thread &thread)
{
    if (!m_isSystem)
        m_file.writeLine(record, thread.name, "PERF_RECORD_SWITCH IN");
    thread.seen = true;
    thread.running = true;
    thread.whole = thread.counts;
    thread.read = false;
    ++m_summary.slices;
}

void ScriptWriter::switchOut(const RecordHead &record, Thread &thread, bool isPreempted)
{
    thread.missed |= thread.running && thread.whole && !thread.read && !m_watched.counters.empty();
    if (thread.missed && m_watched.counting == Counting::Cpus)
        m_file.report({ProblemKind::CountersMultiplexed});
    thread.seen = true;
    thread.running = false;
    if (!m_isSystem)
        m_file.writeLine(record, thread.name,
                         isPreempted ? "PERF_RECORD_SWITCH OUT preempt" : "PERF_RECORD_SWITCH OUT");
}

void ScriptWriter::switchThreads(const Record &record)
{
    Cpu &cpu = m_cpus[record.cpu];
    cpu.tid = record.idAt(NextTid);
    cpu.name = printable(record.secondText());
    const Totals before =
        std::exchange(cpu.reading, {record.values.begin() + SwitchFields, record.values.end()});

    // A thread that has ended may have lost its ids by now.
    RecordHead head = record;
    head.tid = record.idAt(PrevTid);
    Thread *previous = knownThread(head.tid);
    Thread *next = knownThread(cpu.tid);
    // A switch between other threads may come late, only to name the one that runs.
    const bool isWaitedFor = record.ns >= m_latestNs && m_ready.follow(record, previous != nullptr);
    if (!m_isSystem && !previous && !next && !isWaitedFor)
        return;
    if (previous)
        head.pid = previous->pid;
    const std::string name = printable(record.firstText());
    m_file.writeLine(head, name, traceText(record, m_watched));
    if (m_watched.counting != Counting::Cpus)
        return; // The threads' own records follow.

    if ((m_isSystem || (previous && previous->whole && previous->running)) && !before.empty()
        && before.size() == cpu.reading.size() && cpu.reading.front() == before.front() + 1)
        writeReading(head, name, before, cpu.reading);
    if (previous) {
        const std::string state = stateText(record, m_watched);
        previous->read |= !cpu.reading.empty();
        if (state.find_first_of("XZx") == std::string::npos) {
            switchOut(head, *previous, state.starts_with('R'));
        } else {
            if (!m_isSystem)
                writeExit(head, *previous);
            forget(head.tid);
        }
    }
    if (next) {
        head.pid = next->pid;
        head.tid = cpu.tid;
        next->name = cpu.name;
        switchIn(head, *next);
    }
}

void ScriptWriter::readThread(const RecordHead &record, Thread &thread, const Totals &totals)
{
    Totals &before = thread.readings[record.group];
    before.resize(totals.size());
    thread.read = true;
    if (thread.missed)
        m_file.report({ProblemKind::CountersMultiplexed});
    // Totals fall only if they are another thread's, whose exit was lost.
    if (thread.whole && std::ranges::equal(before, totals, std::less_equal()))
        writeReading(record, thread.name, before, totals);
    before = totals;
}

void ScriptWriter::writeReading(const RecordHead &record, std::string_view name,
                                const Totals &before, const Totals &totals)
{
    const bool isProbe = record.kind == RecordKind::Probe;
    for (std::size_t index = isProbe ? 1 : 0; index < totals.size(); ++index) {
        const std::string_view event =
            index == 0 ? perf::kOwnLeader : std::string_view(m_watched.counters[index - 1]);
        if (isProbe || totals[index] != before[index])
            m_file.writeLine(record, name,
                             fmt::format("{} {}:", totals[index] - before[index], event));
    }
}

void ScriptWriter::writeProbe(const Record &record)
{
    if (!knownThread(record.tid))
        return;
    Thread &thread = runningThread(record);
    const std::size_t function = record.detail / 2;
    m_summary.functions[function].calls += record.detail % 2 == 0 ? 1 : 0;
    m_file.writeLine(record, thread.name,
                     fmt::format("{}{}: ({:x})", m_probes[function],
                                 record.detail % 2 == 0 ? "" : "__return",
                                 m_watched.functions[function].offset));

    const Totals &totals = record.values;
    const bool isCpus = m_watched.counting == Counting::Cpus;
    Totals &before = isCpus ? m_cpus[record.cpu].reading : thread.readings[record.group];
    if (!isCpus)
        before.resize(totals.size());
    // Unless both have seen the same switches, the reading before is not of this slice.
    if (thread.whole && !totals.empty() && before.size() == totals.size()
        && before.front() == totals.front())
        writeReading(record, thread.name, before, totals);
    else
        thread.whole = false;
    before = totals;
}

void ScriptWriter::writeSample(const Record &record, const Thread &thread)
{
    m_file.writeLine(record, thread.name,
                     fmt::format("{} {}:", record.values[0], m_watched.samplers[record.detail]));
    m_samples.writeCallChain(record, m_file.text());
    ++m_summary.samples;
}

void ScriptWriter::fork(const Record &record, const Thread &parent)
{
    Record child;
    child.pid = static_cast<std::uint32_t>(record.values[0]);
    child.tid = static_cast<std::uint32_t>(record.values[1]);
    m_file.writeLine(record, parent.name,
                     fmt::format("PERF_RECORD_FORK({}:{}):({}:{})", child.pid, child.tid,
                                 record.pid, record.tid));
    Thread &thread = threadOf(child);
    thread.name = parent.name;
    thread.seen = true;
    thread.counts = m_watched.counting != Counting::Threads;
    if (child.pid != record.pid)
        m_samples.fork(record.pid, child.pid);
}

void ScriptWriter::rename(const Record &record)
{
    const bool isNew = !knownThread(record.tid);
    Thread &thread = threadOf(record);
    thread.name = printable(record.text);
    // A thread that never runs would otherwise be missing.
    if (isNew && m_isAttached)
        m_file.writeLine(
            record, thread.name,
            fmt::format("PERF_RECORD_COMM: {}:{}/{}", thread.name, record.pid, record.tid));
}

void ScriptWriter::exec(const Record &record)
{
    // A thread that execs takes over the id of its process's first thread, and keeps its counts.
    const auto former = m_threads.contains(record.tid)
        ? m_threads.end()
        : std::ranges::find(m_threads, record.pid,
                            [](const auto &each) { return each.second.pid; });
    if (former != m_threads.end()) {
        RecordHead end = record;
        end.tid = former->first;
        writeExit(end, former->second);
        auto node = m_threads.extract(former);
        node.key() = record.tid;
        node.mapped().running = false;
        m_threads.insert(std::move(node));
    }

    Thread &thread = threadOf(record);
    thread.name = printable(record.text);
    m_samples.forget(record.pid);
    if (!thread.running)
        switchIn(record, thread);
    m_file.writeLine(
        record, thread.name,
        fmt::format("PERF_RECORD_COMM exec: {}:{}/{}", thread.name, record.pid, record.tid));
}

void ScriptWriter::exit(const Record &record, Thread &thread)
{
    if (m_watched.counting == Counting::Cpus) { // The thread's last switch is still to come.
        if (m_isSystem)
            writeExit(record, thread);
        return;
    }
    // A thread that ends gives up its counters a little earlier, and may be preempted meanwhile.
    if (record.values.empty() && thread.missed)
        m_file.report({ProblemKind::CountersMultiplexed});
    // Once the kernel has taken a thread's counters away, they no longer advance.
    if (!record.values.empty() && !thread.missed) {
        const Totals &before = thread.readings[record.group];
        Totals totals{before.empty() ? 1 : before.front() + 1};
        totals.insert(totals.end(), record.values.begin(), record.values.end());
        readThread(record, thread, totals);
    }
    writeExit(record, thread);
    forget(record.tid);
}

void ScriptWriter::writeExit(const RecordHead &record, const Thread &thread)
{
    m_file.writeLine(record, thread.name,
                     fmt::format("PERF_RECORD_EXIT({0}:{1}):({0}:{1})", record.pid, record.tid));
}

void ScriptWriter::forget(std::uint32_t tid)
{
    const std::uint32_t pid = m_threads.at(tid).pid;
    if (--m_threadCounts[pid] == 0) {
        m_threadCounts.erase(pid);
        m_samples.forget(pid);
    }
    m_threads.erase(tid);
}

void ScriptWriter::lose(const Record &record)
{
    m_file.lose(record);
    // A reading that is missing now was lost, and tells nothing of the counters.
    for (auto &[tid, thread] : m_threads)
        thread.read = true;
}

} // namespace cpt::record
