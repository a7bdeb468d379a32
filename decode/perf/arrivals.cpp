#include "decode/perf/arrivals.h"

#include "decode/perf/line.h"

namespace cpt::perf {

const Arrival *Arrivals::firstAfter(std::int64_t lineNumber,
                                    const std::function<bool(const Arrival &)> &isWanted)
{
    constexpr std::size_t mostAhead = 8192;
    while (!m_ahead.empty() && m_ahead.front().lineNumber <= lineNumber)
        m_ahead.pop_front();
    for (std::size_t index = 0; index < mostAhead; ++index) {
        if (index == m_ahead.size() && !readAnother(lineNumber))
            break;
        if (isWanted(m_ahead[index]))
            return &m_ahead[index];
    }
    return nullptr;
}

bool Arrivals::readAnother(std::int64_t afterLine)
{
    while (const auto text = m_lines.next()) {
        const bool mayArrive = m_lines.lineNumber() > afterLine
            && (text->find(kSwitchTracepoint) != std::string_view::npos
                || text->find("SWITCH IN") != std::string_view::npos);
        const std::optional<Line> line = mayArrive ? parseLine(*text) : std::nullopt;
        if (!line || !line->cpu || *line->cpu >= kMaxCores)
            continue;
        Arrival arrival{m_lines.lineNumber(), line->tid, *line->cpu};
        if (!line->isRecord()) {
            const auto event = m_tracepoints.parseSwitch(line->rest);
            if (!event)
                continue;
            arrival.tid = event->next.id;
            if (!m_survey.recorded.contains(event->thread.id)) {
                arrival.strangerId = event->thread.id;
                arrival.strangerName = event->thread.name;
            }
        }
        m_ahead.push_back(std::move(arrival));
        return true;
    }
    return false;
}

} // namespace cpt::perf
