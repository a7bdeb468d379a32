#pragma once

#include "model/core/time.h"

namespace cpt {

/// The shortest time. A range that ends this much after an instant holds it.
inline constexpr Duration kTick{1};

} // namespace cpt
