#pragma once

#include "model/analysis/settings/settings.h"
#include "model/platform/files.h"

namespace cpt {

/// Returns `settings` plus the overhead rules, glitch threshold and formulas of a Callisto tracing
/// tool file. In a conflict, `settings` wins. Throws Failure if the file is invalid.
Settings withCallisto(Settings settings, const Path &file);

} // namespace cpt
