#pragma once

#include "decode/common/line_reader.h"
#include "decode/linux/tracepoints.h"
#include "decode/perf/survey.h"

#include <deque>

namespace cpt::perf {

/// Describes a thread's switch onto a CPU.
struct Arrival {
    std::int64_t lineNumber = 0;
    std::int64_t tid = 0;
    std::uint64_t cpu = 0;
    /// The thread that left the CPU, if the line names it and it is not a recorded one.
    std::optional<std::int64_t> strangerId;
    std::string strangerName;
};

/// Reads ahead in the text, since only a later line says for which CPU a woken thread waits.
class Arrivals {
public:
    Arrivals(const Input &input, const Survey &survey) : m_survey(survey), m_lines(input.file()) {}

    /// Returns the first wanted arrival after that line, or null if none is near. The line's number
    /// must not fall from one call to the next, and the result lasts until that call.
    const Arrival *firstAfter(std::int64_t lineNumber,
                              const std::function<bool(const Arrival &)> &isWanted);

private:
    bool readAnother(std::int64_t afterLine);

    const Survey &m_survey;
    LineReader m_lines;
    kernel::Tracepoints m_tracepoints;
    std::deque<Arrival> m_ahead;
};

} // namespace cpt::perf
