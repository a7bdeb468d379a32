#pragma once

#include "model/core/problems.h"

namespace cpt::kernel {

/// Reports the lines of a text that cannot be read, with the stretches in which they may lie.
class UnreadableLines {
public:
    UnreadableLines(std::string file, ProblemLog &problems)
        : m_file(std::move(file)), m_problems(problems)
    {
    }

    void read(std::int64_t line, Time time);

    /// Skips a line of length `bytes`. Its `time` may be known though the rest cannot be read.
    void skip(std::int64_t line, std::size_t bytes, std::optional<Time> time = std::nullopt);

    /// Notes that the text has ended, or that what follows is on another clock.
    void finish();

private:
    /// Describes consecutive unreadable lines.
    struct Run {
        std::int64_t firstLine = 0;
        std::size_t firstBytes = 0;
        std::optional<Time> since;
        std::int64_t count = 0;
    };

    void report(const Run &run, Time until);

    std::string m_file;
    ProblemLog &m_problems;
    std::optional<Time> m_latest;
    std::int64_t m_latestLine = 0;
    std::optional<Run> m_run;
};

} // namespace cpt::kernel
