#pragma once

#include "app/session/time_left.h"

#include <QString>

#include <functional>

namespace cpt {

/// Returns text such as "about 40 s left", or empty text if there is no estimate.
QString timeLeftWords(std::optional<std::chrono::seconds> left);

/// Wraps `listener` so that it is called only in steps of a thousandth, and floods no queue.
std::function<void(double)> thinnedOut(std::function<void(double)> listener);

} // namespace cpt
