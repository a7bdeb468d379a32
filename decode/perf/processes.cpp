#include "decode/perf/processes.h"

namespace cpt::perf {

void Processes::note(const Line &line)
{
    place({line.pid, line.tid});
    const std::optional<ThreadIds> subject = subjectOf(line);
    if (!subject)
        return;
    place(*subject);
    if (line.event != kCommRecord || subject->pid != subject->tid)
        return;
    // The rest is ": name:pid/tid", with "exec" before it for a new program.
    const std::string_view named = line.rest.substr(0, line.rest.rfind(':'));
    if (const std::size_t start = named.find(": "); start != std::string_view::npos)
        m_translator.nameProcess(subject->tid, named.substr(start + 2));
}

kernel::Thread Processes::completed(kernel::Thread thread) const
{
    if (const auto known = m_processes.find(thread.id); known != m_processes.end())
        thread.process = known->second;
    return thread;
}

void Processes::place(ThreadIds ids)
{
    if (ids.pid > 0 && ids.tid > 0
        && (m_processes.size() < kMaxEntities || m_processes.contains(ids.tid)))
        m_processes[ids.tid] = *ids.pid;
}

} // namespace cpt::perf
