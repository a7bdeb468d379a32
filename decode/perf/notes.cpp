#include "decode/perf/notes.h"

#include "model/core/problem_kinds.h"
#include "model/core/text.h"

namespace cpt::perf {
namespace {

constexpr std::string_view kProblemNote = "# problem: ";

std::string_view takeField(std::string_view &text)
{
    const std::string_view field = text.substr(0, text.find('\t'));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

} // namespace

std::string problemNote(const Problem &problem)
{
    std::string note = std::string(kProblemNote).append(nameOf(problem.kind));
    for (const std::string &argument : problem.arguments)
        note.append("\t").append(printable(argument));
    return note;
}

std::optional<Problem> parseProblemNote(std::string_view line, const std::string &inputName)
{
    if (!line.starts_with(kProblemNote))
        return std::nullopt;
    line.remove_prefix(kProblemNote.size());
    const std::optional<ProblemKind> kind = problemKindNamed(takeField(line));
    const std::string first(takeField(line));
    if (kind == ProblemKind::CountersNeedPrivilege)
        return Problem{*kind, {first}};
    if (kind == ProblemKind::EventUnavailable || kind == ProblemKind::TooManyCounters
        || kind == ProblemKind::ThreadsMissed)
        return Problem{*kind, {first, std::string(takeField(line))}};
    if (kind == ProblemKind::CountersMultiplexed)
        return Problem{*kind};
    if (kind == ProblemKind::LogDropped)
        return Problem{*kind, {inputName}};
    return std::nullopt;
}

std::optional<Problem> parseEndingNote(std::string_view line)
{
    line = trimmed(line.substr(kEndingNote.size()));
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const std::string number(trimmed(line.substr(word.size())));
    if (word == kStopped || (word == kExited && number == "0"))
        return std::nullopt;
    return Problem{word == kKilled ? ProblemKind::CommandCrashed : ProblemKind::CommandFailed,
                   {number}};
}

} // namespace cpt::perf
