#pragma once

#include <QIcon>

namespace cpt {

/// The drawing :/icons/NAME.svg, in the colours of whichever theme holds when it is painted.
QIcon themedIcon(const char *name);

} // namespace cpt
