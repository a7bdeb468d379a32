#pragma once

#include "app/config/table.h"
#include "model/analysis/settings/settings.h"

namespace cpt::config {

/// Reads the keys that concern analysis.
Settings readSettings(Table &top, const Path &file);

/// Throws Failure, pointing at the mistake, unless `text` is a formula. Any names are accepted.
void checkFormulaSyntax(const std::string &text, const Origin &origin);

} // namespace cpt::config
