#pragma once

#include "model/core/time.h"

#include <string>
#include <vector>

namespace cpt {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// What a problem could hide from a verdict.
enum class Hides : std::uint8_t {
    Nothing,
    Events, ///< anything may have happened in its stretches
    Losses, ///< events are missing, and the cores' losses say where
    Timing, ///< the clock was wrong in its stretches
    Counts, ///< the counter that its first argument names was wrong in its stretches
    Rules   ///< a deadline that the target declared may be missing
};

/// A kind of trouble in a capture. It never stops an import. troubles.h lists them.
enum class ProblemKind : std::uint8_t;

std::string_view nameOf(ProblemKind kind);
std::string_view codeOf(ProblemKind kind);
Severity severityOf(ProblemKind kind);
Hides hiddenBy(ProblemKind kind);
std::string_view nameOf(Severity severity);
std::optional<ProblemKind> problemKindNamed(std::string_view name);

/// All occurrences of one kind of trouble. The arguments describe the first.
struct Problem {
    ProblemKind kind;
    std::vector<std::string> arguments;
    std::optional<Time> first;
    std::int64_t count = 1;
    /// Where it leaves the capture in doubt, with both ends included. None means anywhere.
    std::vector<TimeRange> stretches;

    /// Returns one that lasts from `since`, or from the start if that is unknown, to `until`.
    static Problem lasting(ProblemKind kind, std::vector<std::string> arguments,
                           std::optional<Time> since, Time until = TimeRange::all().end)
    {
        return {kind,
                std::move(arguments),
                since,
                1,
                {{since.value_or(TimeRange::all().start), until}}};
    }
};

/// Collects problems, one for each kind, so it stays small however bad the capture is.
class ProblemLog {
public:
    void report(Problem problem);

    /// Keeps a separate problem for each first argument, of which there must be few.
    void reportEach(Problem problem);

    bool has(ProblemKind kind) const;

    /// Worst first, each with its stretches in order.
    std::vector<Problem> problems() const;

    /// Moves the times of later reports, as the events of their input are moved.
    void setOffset(Duration offset) { m_offset = offset; }

    /// Has every problem so far stand for anywhere.
    void forgetStretches();

    /// Past this many, neighbouring stretches of a problem are joined.
    static constexpr std::size_t kMostStretches = 1024;

private:
    void merge(Problem problem, bool byArgument);

    std::vector<Problem> m_problems;
    Duration m_offset{};
};

} // namespace cpt
