#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt::fuzz {

/// Each reading asks a store for one kind of thing, as the window or the command line would.
using Reading = void (*)(ConfiguredStore &store, TimeRange range);
std::span<const Reading> readings();

/// Gives the store deadlines, formulas, budgets and overhead rules, so that all analyses apply.
void configure(ConfiguredStore &store, bool net);

} // namespace cpt::fuzz
