#pragma once

#include "model/platform/files.h"

namespace cpt::fuzz {

/// Writes sound inputs from the simulator and the test writers, as `folder`/TARGET/seed-NAME.
void writeSeeds(const Path &folder);

} // namespace cpt::fuzz
