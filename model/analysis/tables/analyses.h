#pragma once

#include "model/analysis/checks/statistics.h"
#include "model/analysis/timing/preemption_survey.h"
#include "model/analysis/timing/traffic.h"

namespace cpt {

/// Holds a range of a store, and the statistics that several analyses of that range share.
class AnalysisContext {
public:
    /// `statistics`, if given, must be of this range.
    AnalysisContext(ConfiguredStore &store, TimeRange range,
                    std::shared_ptr<const Statistics> statistics = nullptr)
        : m_store(store), m_range(range), m_statistics(std::move(statistics))
    {
    }

    ConfiguredStore &store() const { return m_store; }
    const Capture &capture() const { return m_store.capture(); }
    TimeRange range() const { return m_range; }

    /// Returns the full statistics, which are computed when first asked for.
    const Statistics &statistics() { return *sharedStatistics(); }
    const std::shared_ptr<const Statistics> &sharedStatistics();

    /// Returns brief statistics, or the full ones if they are already computed.
    const Statistics &summary() { return *sharedSummary(); }
    const std::shared_ptr<const Statistics> &sharedSummary();

    const Preemptions &preemptions();
    const Traffic &traffic();

private:
    ConfiguredStore &m_store;
    TimeRange m_range;
    std::shared_ptr<const Statistics> m_statistics;
    std::shared_ptr<const Statistics> m_superseded; ///< Kept for references to an old summary.
    std::shared_ptr<const Preemptions> m_preemptions;
    std::shared_ptr<const Traffic> m_traffic;
};

/// Describes a table that the window, command line and report offer. model/text/ has its title.
struct Analysis {
    std::string_view key; ///< The name for --table, which never changes.
    /// Returns whether the capture has what the analysis needs.
    bool (*applies)(const Capture &capture);
    ResultTable (*compute)(AnalysisContext &context);
};

std::span<const Analysis> analyses();

/// Returns null if no analysis has this key.
const Analysis *analysisNamed(std::string_view key);

} // namespace cpt
