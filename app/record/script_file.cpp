#include "app/record/script_file.h"

#include "decode/perf/notes.h"
#include "model/core/problem_kinds.h"
#include "model/core/text.h"

#include <fmt/format.h>

namespace cpt::record {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{1} << 16U;

std::string endingNote(const Ending &ending)
{
    if (ending.isRunning || ending.isUnknown)
        return fmt::format("{}{}", perf::kEndingNote,
                           ending.isRunning ? perf::kRunning : perf::kUnknownEnding);
    const std::string_view word = ending.signal != 0 ? perf::kKilled : perf::kExited;
    return fmt::format("{}{} {}", perf::kEndingNote, ending.wasStopped ? perf::kStopped : word,
                       ending.signal != 0 ? ending.signal : ending.status);
}

} // namespace

ScriptFile::ScriptFile(File file, const Request &request, const WatchResult &watched,
                       const std::vector<std::string> &probes)
    : m_file(std::move(file)), m_name(request.output.string()), m_problems(watched.problems)
{
    m_text = fmt::format("{}{}\n{}{}\n", perf::kSignature, perf::kVersion, perf::kScopeNote,
                         request.wholeSystem ? perf::kSystemScope : "program");
    for (std::size_t index = 0; index < probes.size(); ++index)
        m_text += fmt::format("{}{}\t{}\n", perf::kFunctionNote, probes[index],
                              printable(watched.functions[index].name));
    for (const std::string &counter : watched.counters)
        m_text += fmt::format("{}{}\n", perf::kCounterNote, counter);
    for (const Problem &problem : watched.problems)
        m_text += perf::problemNote(problem) + '\n';
}

void ScriptFile::lose(const Record &record)
{
    writeLine(record, {}, fmt::format("PERF_RECORD_LOST lost {}", record.values[0]));
    if (std::ranges::count(m_problems, ProblemKind::KernelDropped, &Problem::kind) == 0)
        m_problems.push_back({ProblemKind::KernelDropped, {m_name}});
}

void ScriptFile::throttle()
{
    report({ProblemKind::LogDropped, {m_name}});
}

std::vector<Problem> ScriptFile::finish(const WatchResult &watched)
{
    for (const Problem &problem : watched.problems)
        report(problem);
    const std::string note = endingNote(watched.ending);
    if (const std::optional<Problem> problem = perf::parseEndingNote(note))
        m_problems.push_back(*problem);
    m_text += fmt::format("{}\n{}\n", note, perf::kEndNote);
    flush();
    return m_problems;
}

void ScriptFile::writeLine(const RecordHead &record, std::string_view name, std::string_view text)
{
    const std::string comm = name.empty()
        ? fmt::format(":{}", static_cast<std::int32_t>(record.tid))
        : std::string(name);
    fmt::format_to(std::back_inserter(m_text), "{:>16} {}/{} [{:03}] {}.{:09}: {}\n", comm,
                   static_cast<std::int32_t>(record.pid), static_cast<std::int32_t>(record.tid),
                   record.cpu, record.ns / kNsPerSecond, record.ns % kNsPerSecond, text);
    if (m_text.size() >= kBufferBytes)
        flush();
}

void ScriptFile::report(const Problem &problem)
{
    if (std::ranges::count(m_problems, problem.kind, &Problem::kind) > 0)
        return;
    m_problems.push_back(problem);
    m_text += perf::problemNote(problem) + '\n';
}

void ScriptFile::flush()
{
    m_file.appendText(m_text);
    m_text.clear();
}

} // namespace cpt::record
