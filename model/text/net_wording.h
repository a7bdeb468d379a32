#pragma once

#include "model/analysis/settings/capture.h"

#include <QString>

namespace cpt::text {

/// That CET is net, and the caveats. Empty while times are measured.
QString netNotice(const Capture &capture);

/// Which overhead rules the capture does not let be applied, or that there are none. May be empty.
QString ruleCaveats(const Capture &capture);

} // namespace cpt::text
