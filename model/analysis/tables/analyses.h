#pragma once

#include "model/analysis/checks/statistics.h"
#include "model/analysis/timing/preemption_survey.h"

namespace cpt {

/// A range of a store, and the statistics that several analyses of it share.
class AnalysisContext {
public:
    /// `statistics`, if given, must be of this range.
    AnalysisContext(Store &store, TimeRange range,
                    std::shared_ptr<const Statistics> statistics = nullptr)
        : m_store(store), m_range(range), m_statistics(std::move(statistics))
    {
    }

    Store &store() const { return m_store; }
    const Capture &capture() const { return m_store.capture(); }
    TimeRange range() const { return m_range; }

    /// Computed when first asked for.
    const Statistics &statistics() { return *sharedStatistics(); }
    const std::shared_ptr<const Statistics> &sharedStatistics();

    /// The same, but only brief unless the full ones are at hand.
    const Statistics &summary() { return *sharedSummary(); }
    const std::shared_ptr<const Statistics> &sharedSummary();

    const Preemptions &preemptions();

private:
    Store &m_store;
    TimeRange m_range;
    std::shared_ptr<const Statistics> m_statistics;
    std::shared_ptr<const Statistics> m_superseded; ///< a summary that may still be referred to
    std::shared_ptr<const Preemptions> m_preemptions;
};

/// A table that the window, the command line and the report all offer. model/text/ has its title.
struct Analysis {
    std::string_view key; ///< for --table; it never changes
    /// Whether the capture has what it needs.
    bool (*applies)(const Capture &capture);
    ResultTable (*compute)(AnalysisContext &context);
};

std::span<const Analysis> analyses();

/// Null if there is none.
const Analysis *analysisNamed(std::string_view key);

} // namespace cpt
