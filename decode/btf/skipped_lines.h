#pragma once

#include "decode/btf/row.h"
#include "decode/common/format.h"

namespace cpt::btf {

/// Reports the lines that gave no event, each with the stretch of time that it may belong to.
class SkippedLines {
public:
    SkippedLines(const Input &input, ProblemLog &problems) : m_input(input), m_problems(problems) {}

    /// Takes the time of each row that has one.
    void noteTime(Time time)
    {
        if (m_pending) [[unlikely]]
            settle(time);
        m_timeFalls |= time < m_latest;
        m_latest = time;
    }

    /// A line that is no row, or whose time cannot be read.
    void addLine(std::string_view line, std::int64_t number);

    /// The row whose time was noted last, which lacks a field or has a value that cannot be read.
    void addUnreadable(const Row &row, std::int64_t number);

    /// The same for a type or an event that the format does not have.
    void addUnknown(const Row &row, std::int64_t number);

    void finish();

    /// Whether a line that starts with '#' is a row whose time is "####" or "#VALUE!".
    static bool isSpoiltRow(std::string_view line);

private:
    /// What was skipped since the last time. The next one, or the file's end, says what it means.
    struct Pending {
        Problem problem;
        bool mayBeRows = false;
        bool mayBeCut = false; ///< it is one line, which is the start of a row
    };

    void settle(Time next);
    Problem problemAt(ProblemKind kind, std::int64_t number, std::string detail = {}) const;
    bool hasRows() const { return m_latest != TimeRange::all().start; }

    const Input &m_input;
    ProblemLog &m_problems;
    ProblemLog m_undated; ///< their stretches hold only if the file is in order
    std::optional<Pending> m_pending;
    Time m_latest = TimeRange::all().start;
    bool m_timeFalls = false;
};

} // namespace cpt::btf
