#pragma once

#include "app/config/table.h"
#include "model/analysis/settings/settings.h"

namespace cpt::config {

/// Reads each [[budget]], [[limit]] and [[chain]].
void readRules(Table &top, Settings &settings);

} // namespace cpt::config
