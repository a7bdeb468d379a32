#pragma once

#include "app/config/table.h"
#include "model/analysis/settings/settings.h"

namespace cpt::config {

/// Reads each [[budget]] and [[limit]].
void readRules(Table &top, Settings &settings);

} // namespace cpt::config
