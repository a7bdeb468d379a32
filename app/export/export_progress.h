#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt {

/// Reports the progress of an export that passes over a range several times, such as once a lane.
class ExportProgress {
public:
    /// `work` is the total work of all passes, in any unit.
    ExportProgress(const Progress &progress, TimeRange range, std::int64_t work = 1)
        : m_progress(progress), m_range(range), m_work(std::max<std::int64_t>(work, 1))
    {
    }

    /// Begins the next pass. An export with a single pass need not call this.
    void beginPass(std::int64_t work)
    {
        m_done = std::exchange(m_begun, m_begun + work);
        m_pass = work;
    }

    /// Notes that the pass has reached `time`. This is cheap enough to call for each row.
    void reach(Time time)
    {
        constexpr std::uint64_t rowsForAReport = 1024;
        if (++m_rows % rowsForAReport != 0 || m_range.length() <= Duration::zero())
            return;
        const double share = std::clamp(
            std::chrono::duration<double, std::nano>(time - m_range.start) / m_range.length(), 0.0,
            1.0);
        m_reached = std::max(m_reached,
                             (static_cast<double>(m_done) + share * static_cast<double>(m_pass))
                                 / static_cast<double>(m_work));
        m_progress.report(m_reached);
    }

private:
    const Progress &m_progress;
    TimeRange m_range;
    std::int64_t m_work;
    std::int64_t m_begun = 0;
    std::int64_t m_done = 0;
    std::int64_t m_pass = 1;
    std::uint64_t m_rows = 0;
    double m_reached = 0;
};

} // namespace cpt
