#include "model/core/problems.h"

#include "model/core/catalog.h"
#include "model/core/problem_kinds.h"
#include "model/core/stretches.h"

#include <array>

namespace cpt {
namespace {

struct ProblemTraits {
    std::string_view name;
    std::string_view code;
    Severity severity;
    Hides hides;
};

constexpr std::array kTraits{
#define CPT_PROBLEM_TRAITS(kind, code, severity, hides)                                            \
    ProblemTraits{#kind, code, Severity::severity, Hides::hides},
    CPT_PROBLEM_KINDS(CPT_PROBLEM_TRAITS)
#undef CPT_PROBLEM_TRAITS
};

Time moved(Time time, Duration offset)
{
    const TimeRange all = TimeRange::all();
    return time <= all.start || time >= all.end ? std::clamp(time, all.start, all.end)
                                                : std::clamp(time + offset, all.start, all.end);
}

} // namespace

std::string_view nameOf(ProblemKind kind)
{
    return kTraits[indexOf(kind)].name;
}

std::string_view codeOf(ProblemKind kind)
{
    return kTraits[indexOf(kind)].code;
}

Severity severityOf(ProblemKind kind)
{
    return kTraits[indexOf(kind)].severity;
}

Hides hiddenBy(ProblemKind kind)
{
    return kTraits[indexOf(kind)].hides;
}

std::string_view nameOf(Severity severity)
{
    constexpr std::array<std::string_view, 3> names{"note", "warning", "error"};
    return names[indexOf(severity)];
}

std::optional<ProblemKind> problemKindNamed(std::string_view name)
{
    for (std::size_t index = 0; index < kTraits.size(); ++index) {
        if (kTraits[index].name == name)
            return static_cast<ProblemKind>(index);
    }
    return std::nullopt;
}

void ProblemLog::report(Problem problem)
{
    merge(std::move(problem), false);
}

void ProblemLog::reportEach(Problem problem)
{
    merge(std::move(problem), true);
}

bool ProblemLog::has(ProblemKind kind) const
{
    return std::ranges::find(m_problems, kind, &Problem::kind) != m_problems.end();
}

void ProblemLog::forgetStretches()
{
    for (Problem &problem : m_problems)
        problem.stretches.clear();
}

void ProblemLog::merge(Problem problem, bool byArgument)
{
    if (problem.first)
        problem.first = moved(*problem.first, m_offset);
    for (TimeRange &stretch : problem.stretches)
        stretch = {moved(std::min(stretch.start, stretch.end), m_offset),
                   moved(std::max(stretch.start, stretch.end), m_offset)};

    for (Problem &known : m_problems) {
        if (known.kind != problem.kind
            || (byArgument && known.arguments.front() != cleanName(problem.arguments.front())))
            continue;
        known.count += problem.count;
        if (problem.first && (!known.first || *problem.first < *known.first))
            known.first = problem.first;
        if (problem.stretches.empty() || known.stretches.empty())
            return known.stretches.clear();
        for (const TimeRange stretch : problem.stretches)
            addBounded(known.stretches, stretch, kMostStretches);
        return;
    }
    for (std::string &argument : problem.arguments)
        argument = cleanName(argument);
    m_problems.push_back(std::move(problem));
}

std::vector<Problem> ProblemLog::problems() const
{
    std::vector<Problem> sorted = m_problems;
    for (Problem &problem : sorted)
        coalesce(problem.stretches, kMostStretches);
    std::stable_sort(sorted.begin(), sorted.end(), [](const Problem &left, const Problem &right) {
        return severityOf(left.kind) > severityOf(right.kind);
    });
    return sorted;
}

} // namespace cpt
