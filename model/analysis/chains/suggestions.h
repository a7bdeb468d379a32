#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt {

struct ChainSuggestion {
    ChainRule rule;
    /// If this is set, the capture does not show the last handover. The last step writes signals
    /// that nothing reads, and shares this lock with a step of a chain that begins at such an
    /// input.
    ObjectId sharedLock = ObjectId::None;
};

/// Returns the ways that messages, signals and activations take through the capture, with the
/// longest first. It leaves out those that the settings already have.
std::vector<ChainSuggestion> suggestChains(ConfiguredStore &store);

} // namespace cpt
