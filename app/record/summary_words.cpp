#include "app/record/summary_words.h"

#include "model/text/wording.h"

#include <csignal>

namespace cpt::record {
namespace {

struct Recording {
    CPT_DECLARE_TR(Recording)
};

/// Returns the file's name as it must be typed in a shell.
std::string asArgument(const Path &file)
{
    std::string name = (file.string().starts_with('-') ? "." / file : file).string();
    if (name.find_first_of(" \t\"'\\$&;|<>()[]{}*?!#~`") == std::string::npos)
        return name;
    std::string quoted = "'";
    for (const char letter : name)
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + '\'';
}

std::string wordsFor(const RecordedFunction &function)
{
    const std::string pattern = function.calls > 0
        ? Recording::tr("Calls of %1 in %2: %3.")
        : Recording::tr("No call of %1 in %2 was recorded. It did not run, or the compiler has "
                        "inlined it into its callers.");
    return text::fillIn(pattern,
                        {function.name, function.module, text::amountInUtf8(function.calls)});
}

} // namespace

std::vector<std::string> summaryLines(const Request &request, const Summary &summary, Place place)
{
    std::vector<std::string> lines;
    const auto say = [&lines](std::string line) { lines.push_back(std::move(line)); };
    for (const Problem &problem : summary.problems)
        say(text::noticeOf(problem));
    if (request.switchesOnly)
        say(Recording::tr("Wake-ups, priorities, due times and waits were not recorded, as "
                          "--switches-only asks."));
    if (summary.ending.signal == SIGABRT && !summary.functions.empty())
        say(Recording::tr("A C++ exception that leaves a recorded function aborts the program. If "
                          "one can throw, record a caller that catches instead."));
    if (summary.ending.isUnknown)
        say(Recording::tr("The process ended, and its exit status is not known."));
    for (const RecordedFunction &function : summary.functions)
        say(wordsFor(function));
    // The figures are those of the program.
    const bool hasProgram = !request.command.empty() || request.pid != 0;
    say(text::fillIn(hasProgram ? Recording::tr("Wrote %1 (threads: %2, slices: %3, samples: %4).")
                                : Recording::tr("Wrote %1."),
                     {request.output.string(), text::amountInUtf8(summary.threads),
                      text::amountInUtf8(summary.slices), text::amountInUtf8(summary.samples)}));

    const bool isHere = place == Place::Desktop;
    const std::vector file{asArgument(isHere ? request.output : request.output.filename())};
    say(text::fillIn(isHere ? Recording::tr("Open it with \"counterpoint %1\".")
                            : Recording::tr("Copy it to your computer, and open it with "
                                            "\"counterpoint %1\"."),
                     file));
    say(text::fillIn(
        Recording::tr("\"counterpoint stats %1\" lists the threads, and \"counterpoint "
                      "explain %1 --task THREAD\" says why one's longest job took "
                      "so long."),
        file));
    return lines;
}

} // namespace cpt::record
