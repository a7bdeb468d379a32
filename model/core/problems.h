#pragma once

#include "model/core/time.h"

#include <string>
#include <vector>

namespace cpt {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// A kind of trouble in a capture. It never stops an import. troubles.h lists them.
enum class Trouble : std::uint8_t;

std::string_view nameOf(Trouble trouble);
std::string_view codeOf(Trouble trouble);
Severity severityOf(Trouble trouble);
std::string_view nameOf(Severity severity);
std::optional<Trouble> troubleNamed(std::string_view name);

/// All occurrences of one kind of trouble. The arguments describe the first.
struct Problem {
    Trouble trouble;
    std::vector<std::string> arguments;
    std::optional<Time> first;
    std::int64_t count = 1;
};

/// Collects problems, one for each kind, so it stays small however bad the capture is.
class ProblemLog {
public:
    void report(Problem problem);

    /// Keeps a separate problem for each first argument, of which there must be few.
    void reportEach(Problem problem);

    bool has(Trouble trouble) const;

    /// Worst first.
    std::vector<Problem> problems() const;

private:
    void merge(Problem problem, bool byArgument);

    std::vector<Problem> m_problems;
};

} // namespace cpt
