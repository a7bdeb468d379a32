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

    /// Takes a line that is not a row, or whose time cannot be read.
    void addLine(std::string_view line, std::int64_t number);

    /// Takes the row whose time was noted last, if it lacks a field or has an unreadable value.
    void addUnreadable(const Row &row, std::int64_t number);

    /// Acts as addUnreadable(), for a type or an event that the format does not define.
    void addUnknown(const Row &row, std::int64_t number);

    void finish();

    /// Returns whether a line that starts with '#' is a row whose time is "####" or "#VALUE!".
    static bool isSpoiltRow(std::string_view line);

private:
    /// Holds the lines skipped since the last time. The next time, or the end, classifies them.
    struct Pending {
        Problem problem;
        bool mayBeRows = false;
        bool mayBeCut = false; ///< It is a single line that starts like a row.
    };

    void settle(Time next);
    Problem problemAt(ProblemKind kind, std::int64_t number, std::string detail = {}) const;
    bool hasRows() const { return m_latest != TimeRange::all().start; }

    const Input &m_input;
    ProblemLog &m_problems;
    ProblemLog m_undated; ///< Problems whose stretches hold only if the file is in order.
    std::optional<Pending> m_pending;
    Time m_latest = TimeRange::all().start;
    bool m_timeFalls = false;
};

} // namespace cpt::btf
