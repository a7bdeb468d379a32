#pragma once

#include "model/analysis/chains/suggestions.h"
#include "model/analysis/explain/chain_explanation.h"
#include "model/text/prose.h"

namespace cpt::text {

/// Says how a chain's data passes from step to step, and so where its figures count from.
QString chainWay(const ChainResult &chain, const Capture &capture);

/// Says what became of a chain's inputs, or why it has no figures.
QString chainCounts(const ChainResult &chain, TimeScale scale);

/// Says what is assumed in a suggestion. It is empty if the capture shows every handover.
QString suggestionCaveat(const ChainSuggestion &suggestion, const Capture &capture);

QString chainMetricName(ChainMetric metric);
QString chainMetricDefinition(ChainMetric metric);

struct InstanceText {
    Prose headline; ///< How the instance fared, and in which hops it lost most.
    Prose cause;    ///< Why that hop's job was long. It may be empty.
};

InstanceText tell(const ChainExplanation &explanation, const Capture &capture);

} // namespace cpt::text
