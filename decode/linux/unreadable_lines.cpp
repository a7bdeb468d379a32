#include "decode/linux/unreadable_lines.h"

#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::kernel {

void UnreadableLines::read(std::int64_t line, Time time)
{
    m_latest = time;
    m_latestLine = line;
    if (!m_run)
        return;
    // A text that was joined late begins with the rest of a row.
    if (m_run->count == 1 && !m_run->since)
        m_problems.report(
            {ProblemKind::SkippedToSync, {m_file, std::to_string(m_run->firstBytes)}});
    else
        report(*m_run, time);
    m_run.reset();
}

void UnreadableLines::skip(std::int64_t line, std::size_t bytes, std::optional<Time> time)
{
    Run &run = m_run ? *m_run : m_run.emplace(Run{line, bytes, m_latest});
    ++run.count;
    if (time && run.since)
        run.since = std::min(*run.since, *time);
}

void UnreadableLines::finish()
{
    const std::optional<Run> run = std::exchange(m_run, std::nullopt);
    if (run && run->count == 1 && run->since && run->firstLine >= m_latestLine)
        m_problems.report({ProblemKind::EndsInRecord, {m_file}, run->since});
    else if (run)
        report(*run, TimeRange::all().end);
    m_latest.reset();
}

void UnreadableLines::report(const Run &run, Time until)
{
    m_problems.report({ProblemKind::UnreadableRows,
                       {m_file, std::to_string(run.firstLine)},
                       run.since,
                       run.count,
                       {{run.since.value_or(TimeRange::all().start), until}}});
}

} // namespace cpt::kernel
