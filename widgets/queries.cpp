#include "widgets/queries.h"

#include "model/analysis/tables/analyses.h"

namespace cpt {

void Queries::computeStatistics()
{
    ask(
        {this, 0, Pace::Slow},
        [](ConfiguredStore &store) {
            return AnalysisContext(store, TimeRange::all()).sharedSummary();
        },
        [this](std::shared_ptr<const Statistics> statistics) {
            m_statistics = std::move(statistics);
            emit statisticsChanged();
        });
}

void Queries::setCapture(std::shared_ptr<const Capture> capture, CaptureChange::Cause cause)
{
    m_statistics.reset();
    if (const auto before = std::exchange(m_capture, std::move(capture)))
        emit captureChanged(CaptureChange(*before, *m_capture, cause));
}

} // namespace cpt
