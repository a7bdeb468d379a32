#include "model/core/problems.h"

#include "model/core/catalog.h"
#include "model/core/troubles.h"

#include <array>

namespace cpt {
namespace {

struct TroubleTraits {
    std::string_view name;
    std::string_view code;
    Severity severity;
};

constexpr std::array kTraits{
#define CPT_TROUBLE_TRAITS(kind, code, severity) TroubleTraits{#kind, code, Severity::severity},
    CPT_TROUBLES(CPT_TROUBLE_TRAITS)
#undef CPT_TROUBLE_TRAITS
};

} // namespace

std::string_view nameOf(Trouble trouble)
{
    return kTraits[indexOf(trouble)].name;
}

std::string_view codeOf(Trouble trouble)
{
    return kTraits[indexOf(trouble)].code;
}

Severity severityOf(Trouble trouble)
{
    return kTraits[indexOf(trouble)].severity;
}

std::string_view nameOf(Severity severity)
{
    constexpr std::array<std::string_view, 3> names{"note", "warning", "error"};
    return names[indexOf(severity)];
}

std::optional<Trouble> troubleNamed(std::string_view name)
{
    for (std::size_t index = 0; index < kTraits.size(); ++index) {
        if (kTraits[index].name == name)
            return static_cast<Trouble>(index);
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

bool ProblemLog::has(Trouble trouble) const
{
    return std::ranges::find(m_problems, trouble, &Problem::trouble) != m_problems.end();
}

void ProblemLog::merge(Problem problem, bool byArgument)
{
    for (Problem &known : m_problems) {
        if (known.trouble != problem.trouble
            || (byArgument && known.arguments.front() != cleanName(problem.arguments.front())))
            continue;
        known.count += problem.count;
        if (problem.first && (!known.first || *problem.first < *known.first))
            known.first = problem.first;
        return;
    }
    for (std::string &argument : problem.arguments)
        argument = cleanName(argument);
    m_problems.push_back(std::move(problem));
}

std::vector<Problem> ProblemLog::problems() const
{
    std::vector<Problem> sorted = m_problems;
    std::stable_sort(sorted.begin(), sorted.end(), [](const Problem &left, const Problem &right) {
        return severityOf(left.trouble) > severityOf(right.trouble);
    });
    return sorted;
}

} // namespace cpt
