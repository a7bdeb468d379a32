#pragma once

#include "model/core/time.h"

namespace cpt {

/// This is the shortest time. A range that ends this much after an instant holds that instant.
inline constexpr Duration kTick{1};

} // namespace cpt
