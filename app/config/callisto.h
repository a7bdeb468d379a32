#pragma once

#include "model/analysis/settings/settings.h"
#include "model/core/files.h"

namespace cpt {

/// `settings` with the overhead rules, glitch threshold and formulas of a Callisto tracing tool
/// file. Where both say something, `settings` holds. Throws Failure if the file is wrong.
Settings withCallisto(Settings settings, const Path &file);

} // namespace cpt
