#pragma once

#include <QIcon>

namespace cpt {

/// Returns the icon :/icons/NAME.svg, which takes the colours of the current theme when painted.
QIcon themedIcon(const char *name);

} // namespace cpt
