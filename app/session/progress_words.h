#pragma once

#include "app/session/time_left.h"

#include <QString>

#include <functional>

namespace cpt {

/// Such as "about 40 s left"; empty if there is no estimate.
QString timeLeftWords(std::optional<std::chrono::seconds> left);

/// A listener to progress that passes on only changes of a thousandth, so as not to flood a queue.
std::function<void(double)> thinnedOut(std::function<void(double)> listener);

} // namespace cpt
