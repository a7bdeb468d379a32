#include "app/record/script_writer.h"

#include "decode/perf/notes.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

#include <utility>

namespace cpt::record {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{1} << 16U;

} // namespace

ScriptWriter::ScriptWriter(File file, const Request &request, const WatchResult &watched)
    : m_file(std::move(file)),
      m_outputName(request.output.string()),
      m_watched(watched),
      m_summary{.ending = watched.ending, .problems = watched.problems}
{
    m_text = fmt::format("{}{}\n", perf::kSignature, perf::kVersion);
    for (const std::string &counter : watched.counters)
        m_text += fmt::format("{}{}\n", perf::kCounterNote, counter);
    for (const Problem &problem : watched.problems)
        m_text += perf::problemNote(problem) + '\n';
}

void ScriptWriter::add(const Record &record)
{
    switch (record.kind) {
    case RecordKind::SwitchIn:
        switchIn(record, threadOf(record));
        break;
    case RecordKind::SwitchOut:
    case RecordKind::Preemption:
        switchOut(record, threadOf(record));
        break;
    case RecordKind::Reading:
        writeReading(record, threadOf(record), record.values);
        break;
    case RecordKind::Sample:
        writeSample(record, threadOf(record));
        break;
    case RecordKind::Fork:
        fork(record, threadOf(record));
        break;
    case RecordKind::Exit:
        exit(record, threadOf(record));
        break;
    case RecordKind::Rename:
        threadOf(record).name = printable(record.text);
        break;
    case RecordKind::Exec:
        exec(record);
        break;
    case RecordKind::Map:
        for (const Problem &problem : m_samples.map(record, m_text))
            report(problem);
        break;
    case RecordKind::Loss:
        lose(record);
        break;
    case RecordKind::Throttle:
        report({ProblemKind::LogDropped, {m_outputName}});
        break;
    case RecordKind::LastCount:
        break;
    }
    if (m_text.size() >= kBufferBytes)
        flush();
}

Summary ScriptWriter::finish()
{
    const Ending &ending = m_watched.ending;
    const std::string_view word = ending.signal != 0 ? perf::kKilled : perf::kExited;
    const std::string note =
        fmt::format("{}{} {}", perf::kEndingNote, ending.wasStopped ? perf::kStopped : word,
                    ending.signal != 0 ? ending.signal : ending.status);
    if (const std::optional<Problem> problem = perf::parseEndingNote(note))
        m_summary.problems.push_back(*problem);
    m_text += fmt::format("{}\n{}\n", note, perf::kEndNote);
    flush();
    return m_summary;
}

ScriptWriter::Thread &ScriptWriter::threadOf(const Record &record)
{
    const auto [thread, isNew] = m_threads.try_emplace(record.tid, Thread{record.pid});
    if (isNew) {
        ++m_summary.threads;
        ++m_threadCounts[record.pid];
    }
    return thread->second;
}

void ScriptWriter::switchIn(const Record &record, Thread &thread)
{
    writeLine(record, thread.name, "PERF_RECORD_SWITCH IN");
    thread.running = true;
    thread.read = false;
    ++m_summary.slices;
}

void ScriptWriter::switchOut(const Record &record, Thread &thread)
{
    if (std::exchange(thread.running, false) && !thread.read && !m_watched.counters.empty()) {
        thread.missed = true;
        report({ProblemKind::CountersMultiplexed});
    }
    writeLine(record, thread.name,
              record.kind == RecordKind::Preemption ? "PERF_RECORD_SWITCH OUT preempt"
                                                    : "PERF_RECORD_SWITCH OUT");
}

void ScriptWriter::writeReading(const Record &record, Thread &thread,
                                const std::vector<std::uint64_t> &totals)
{
    std::vector<std::uint64_t> &before = thread.readings[record.group];
    before.resize(totals.size());
    thread.read = true;
    // Totals fall only if they are another thread's, whose exit was lost.
    if (std::ranges::equal(before, totals, std::less_equal())) {
        for (std::size_t index = 0; index < totals.size(); ++index) {
            const std::string_view event =
                index == 0 ? perf::kOwnLeader : std::string_view(m_watched.counters[index - 1]);
            if (totals[index] != before[index])
                writeLine(record, thread.name,
                          fmt::format("{} {}:", totals[index] - before[index], event));
        }
    }
    before = totals;
}

void ScriptWriter::writeSample(const Record &record, const Thread &thread)
{
    writeLine(record, thread.name,
              fmt::format("{} {}:", record.values[0], m_watched.samplers[record.detail]));
    m_samples.writeCallChain(record, m_text);
    ++m_summary.samples;
}

void ScriptWriter::fork(const Record &record, const Thread &parent)
{
    Record child;
    child.pid = static_cast<std::uint32_t>(record.values[0]);
    child.tid = static_cast<std::uint32_t>(record.values[1]);
    writeLine(record, parent.name,
              fmt::format("PERF_RECORD_FORK({}:{}):({}:{})", child.pid, child.tid, record.pid,
                          record.tid));
    threadOf(child).name = parent.name;
    if (child.pid != record.pid)
        m_samples.fork(record.pid, child.pid);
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
        writeLine(end, former->second.name,
                  fmt::format("PERF_RECORD_EXIT({0}:{1}):({0}:{1})", end.pid, end.tid));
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
    writeLine(record, thread.name,
              fmt::format("PERF_RECORD_COMM exec: {}:{}/{}", thread.name, record.pid, record.tid));
}

void ScriptWriter::exit(const Record &record, Thread &thread)
{
    // Once the kernel has taken a thread's counters away, they no longer advance.
    if (!record.values.empty() && !thread.missed) {
        const std::vector<std::uint64_t> &before = thread.readings[record.group];
        std::vector<std::uint64_t> totals{before.empty() ? 1 : before.front() + 1};
        totals.insert(totals.end(), record.values.begin(), record.values.end());
        writeReading(record, thread, totals);
    }
    writeLine(record, thread.name,
              fmt::format("PERF_RECORD_EXIT({0}:{1}):({0}:{1})", record.pid, record.tid));
    if (--m_threadCounts[thread.pid] == 0) {
        m_threadCounts.erase(thread.pid);
        m_samples.forget(thread.pid);
    }
    m_threads.erase(record.tid);
}

void ScriptWriter::lose(const Record &record)
{
    writeLine(record, {}, fmt::format("PERF_RECORD_LOST lost {}", record.values[0]));
    // A reading that is missing now was lost, and tells nothing of the counters.
    for (auto &[tid, thread] : m_threads)
        thread.read = true;
    if (std::ranges::count(m_summary.problems, ProblemKind::KernelDropped, &Problem::kind) == 0)
        m_summary.problems.push_back({ProblemKind::KernelDropped, {m_outputName}});
}

void ScriptWriter::writeLine(const RecordHead &record, std::string_view name, std::string_view text)
{
    const std::string comm = name.empty() ? fmt::format(":{}", record.tid) : std::string(name);
    fmt::format_to(std::back_inserter(m_text), "{:>16} {}/{} [{:03}] {}.{:09}: {}\n", comm,
                   static_cast<std::int32_t>(record.pid), static_cast<std::int32_t>(record.tid),
                   record.cpu, record.ns / kNsPerSecond, record.ns % kNsPerSecond, text);
}

void ScriptWriter::report(const Problem &problem)
{
    if (std::ranges::count(m_summary.problems, problem.kind, &Problem::kind) > 0)
        return;
    m_summary.problems.push_back(problem);
    m_text += perf::problemNote(problem) + '\n';
}

void ScriptWriter::flush()
{
    m_file.appendText(m_text);
    m_text.clear();
}

} // namespace cpt::record
