#include "decode/perf/notes.h"

#include "model/core/problem_kinds.h"
#include "model/core/text.h"

namespace cpt::perf {
namespace {

constexpr std::string_view kProblemNote = "# problem: ";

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
    const std::optional<ProblemKind> kind = problemKindNamed(takeField(line, "\t"));
    const std::string first(takeField(line, "\t"));
    if (kind == ProblemKind::CountersNeedPrivilege || kind == ProblemKind::TracingUnavailable
        || kind == ProblemKind::TracepointsMissing)
        return Problem{*kind, {first}};
    if (kind == ProblemKind::EventUnavailable || kind == ProblemKind::TooManyCounters
        || kind == ProblemKind::ThreadsMissed || kind == ProblemKind::DebugFileMismatch)
        return Problem{*kind, {first, std::string(takeField(line, "\t"))}};
    if (kind == ProblemKind::CountersMultiplexed || kind == ProblemKind::KernelNotSampled)
        return Problem{*kind};
    if (kind == ProblemKind::LogDropped)
        return Problem{*kind, {inputName}};
    return std::nullopt;
}

std::optional<Problem> parseEndingNote(std::string_view line)
{
    line.remove_prefix(kEndingNote.size());
    const std::string_view word = takeWord(line);
    const std::string number(trimmed(line));
    if (word == kStopped || word == kUnknownEnding || word == kRunning
        || (word == kExited && number == "0"))
        return std::nullopt;
    return Problem{word == kKilled ? ProblemKind::CommandCrashed : ProblemKind::CommandFailed,
                   {number}};
}

} // namespace cpt::perf
