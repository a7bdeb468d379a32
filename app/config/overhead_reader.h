#pragma once

#include "app/config/table.h"
#include "model/analysis/settings/overhead_rules.h"

namespace cpt::config {

/// Reads glitch_threshold and each [[overhead]]. Of two rules of one type, the later holds.
OverheadRules readOverheads(Table &top);

} // namespace cpt::config
