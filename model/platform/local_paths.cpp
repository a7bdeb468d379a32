#include "model/platform/local_paths.h"

#include "model/core/problem_kinds.h"

namespace cpt {
namespace {

constexpr auto kNowhere = std::string_view::npos;

/// Returns the start of the last part of `path` that names one of the inputs, or kNowhere.
std::size_t startOfInput(std::string_view path, std::string_view source)
{
    const std::string names = std::string(", ").append(source).append(", ");
    std::size_t found = kNowhere;
    for (std::size_t start = 0; start < path.size();) {
        const std::string_view part = path.substr(start, path.find('/', start) - start);
        if (!part.empty() && names.find(std::string(", ").append(part).append(", ")) != kNowhere)
            found = start;
        start += part.size() + 1;
    }
    return found;
}

/// A library's reason may quote the full path of any file, also one that we unpacked.
std::string withoutQuotedFolders(std::string reason)
{
    constexpr std::string_view quotes = "\"'`";
    for (std::size_t at = 0; (at = reason.find('/', at)) != kNowhere; ++at) {
        const char before = at == 0 ? ' ' : reason[at - 1];
        const bool isQuoted = quotes.find(before) != kNowhere;
        if (!isQuoted && before != ' ' && before != '=' && before != '(')
            continue;
        const std::size_t end = reason.find_first_of(isQuoted ? quotes : " ", at);
        reason.erase(at, reason.rfind('/', end) + 1 - at);
    }
    return reason;
}

} // namespace

std::string_view withoutFolder(std::string_view path)
{
    return path.substr(path.find_last_of("/\\") + 1);
}

Problem withoutFolders(Problem problem, std::string_view source)
{
    if (hiddenBy(problem.kind) == Hides::Counts) // It names a counter, which must not change.
        return problem;
    const bool isDamage = codeOf(problem.kind) == "damaged";
    for (std::string &argument : problem.arguments) {
        const bool isFirst = &argument == problem.arguments.data();
        if (isDamage && !isFirst)
            argument = withoutQuotedFolders(argument);
        else if (const std::size_t start = startOfInput(argument, source); start != kNowhere)
            argument.erase(0, start);
        else if (isDamage && problem.kind != ProblemKind::UnreadableBuffer) // Not a local path.
            argument.erase(0, argument.size() - withoutFolder(argument).size());
    }
    return problem;
}

} // namespace cpt
