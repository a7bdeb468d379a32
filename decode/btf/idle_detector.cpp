#include "decode/btf/idle_detector.h"

#include "decode/btf/look_ahead.h"
#include "model/core/idle_tasks.h"
#include "model/core/problem_kinds.h"
#include "model/core/typed.h"

namespace cpt::btf {
namespace {

/// In public FreeRTOS traces, the kernel's gaps between tasks take up to 7% of the time.
constexpr double kMostKernelShare = 0.25;

/// Returns true for "IDLE", "IDLE1", "Idle_Task" and the like.
bool namesIdleTask(std::string_view name)
{
    if (!startsWithIgnoringCase(name, "idle"))
        return false;
    name.remove_prefix(4);
    name = name.substr(0, name.find_last_not_of("0123456789_ /") + 1);
    return name.empty() || equalsIgnoringCase(name, "task") || equalsIgnoringCase(name, "_task");
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(
        words, [&](std::string_view each) { return equalsIgnoringCase(word, each); });
}

/// Measures how much of the time nothing runs on any core.
class IdleGapMeter {
public:
    void add(const Row &row)
    {
        const bool enters = isOneOf(row.event, {"start", "resume", "poll_parking"});
        if (!enters && !isOneOf(row.event, {"terminate", "preempt", "suspend", "wait", "park"}))
            return;
        const std::optional<double> time = timeOf(row.time);
        if (m_latest && time > m_latest)
            (m_running.empty() ? m_empty : m_occupied) += time.value_or(0) - *m_latest;
        if (enters || m_latest)
            m_latest = time;
        if (enters)
            m_running.emplace(row.target);
        else if (const auto found = m_running.find(row.target); found != m_running.end())
            m_running.erase(found);
    }

    bool exceed(double share) const { return m_empty > share * (m_empty + m_occupied); }

private:
    static std::optional<double> timeOf(std::string_view text)
    {
        if (const auto ticks = parseDigits(text))
            return static_cast<double>(*ticks);
        const std::optional<TypedNumber> number = TypedNumber::read(text);
        return number && !number->asThousands ? std::optional(number->value.real()) : std::nullopt;
    }

    std::set<std::string, std::less<>> m_running;
    std::optional<double> m_latest;
    double m_empty = 0;
    double m_occupied = 0;
};

} // namespace

bool IdleDetector::isIdle(const std::string &name, bool kernelHasIdleTasks)
{
    if (!namesIdleTask(name))
        return false;
    if (const std::optional<bool> listed = isListedAsIdle(name, m_context.options.idleTasks))
        return *listed;
    if (const auto judged = m_judged.find(name); judged != m_judged.end())
        return judged->second;

    bool idle = true;
    if (!kernelHasIdleTasks) {
        const Evidence &evidence = m_evidence ? *m_evidence : m_evidence.emplace(gather());
        idle = !evidence.showsIdlenessAsGaps && !evidence.workers.contains(name);
    }
    m_context.problems.report(
        {idle ? ProblemKind::IdleByName : ProblemKind::BusyDespiteName, {name}});
    return m_judged[name] = idle;
}

IdleDetector::Evidence IdleDetector::gather() const
{
    constexpr std::int64_t rowsForGaps = 200'000;
    Evidence evidence;
    IdleGapMeter gaps;
    std::set<std::string, std::less<>> activated;
    std::int64_t rows = 0;
    lookAhead(m_input, m_context, [&](const Row &row) {
        if (++rows <= rowsForGaps && isOneOf(row.type, {"T", "I", "ISR"}))
            gaps.add(row);
        if (!namesIdleTask(row.target) || !equalsIgnoringCase(row.type, "T"))
            return true;
        // A logger may start and terminate an idle task, so only an activation makes that a job.
        if (equalsIgnoringCase(row.event, "activate"))
            activated.emplace(row.target);
        else if (equalsIgnoringCase(row.event, "release")
                 || (equalsIgnoringCase(row.event, "terminate") && activated.contains(row.target)))
            evidence.workers.emplace(row.target);
        return true;
    });
    evidence.showsIdlenessAsGaps = gaps.exceed(kMostKernelShare);
    return evidence;
}

} // namespace cpt::btf
