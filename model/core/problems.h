#pragma once

#include "model/core/time.h"

#include <string>
#include <vector>

namespace cpt {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// Says what a problem could hide from a verdict.
enum class Hides : std::uint8_t {
    Nothing,
    Events, ///< Anything may have happened in the problem's stretches.
    Losses, ///< Events are missing, and the cores' losses say where.
    Timing, ///< The clock was wrong in the problem's stretches.
    Counts, ///< The counter that the first argument names was wrong in the problem's stretches.
    Rules,  ///< A deadline that the target declared may be missing.
    OffCpu, ///< Slices in the problem's stretches may include time off the CPU.
    Release ///< The task that the first argument names may have been due before its activations.
};

/// Names a defect of a capture, which never stops an import. problem_kinds.h lists the kinds.
enum class ProblemKind : std::uint8_t;

std::string_view nameOf(ProblemKind kind);
std::string_view codeOf(ProblemKind kind);
Severity severityOf(ProblemKind kind);
Hides hiddenBy(ProblemKind kind);
std::string_view nameOf(Severity severity);
std::optional<ProblemKind> problemKindNamed(std::string_view name);

/// Holds all occurrences of one kind of problem. The arguments describe the first occurrence.
struct Problem {
    ProblemKind kind;
    std::vector<std::string> arguments;
    std::optional<Time> first;
    std::int64_t count = 1;
    /// The stretches that are in doubt, with both ends included. An empty list means anywhere.
    std::vector<TimeRange> stretches;

    /// Returns a problem that lasts from `since`, or from the start if that is unknown, to `until`.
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

    /// Keeps a separate problem for each distinct first argument. There must be few of those.
    void reportEach(Problem problem);

    bool has(ProblemKind kind) const;

    /// Returns the problems, worst first, each with its stretches in order.
    std::vector<Problem> problems() const;

    /// Moves the times of later reports, as the events of their input are moved.
    void setOffset(Duration offset) { m_offset = offset; }

    /// Clears the stretches of all problems so far, so that they apply anywhere.
    void forgetStretches();

    /// Past this many, neighbouring stretches of a problem are joined.
    static constexpr std::size_t kMostStretches = 1024;

private:
    void merge(Problem problem, bool byArgument);

    std::vector<Problem> m_problems;
    Duration m_offset{};
};

} // namespace cpt
