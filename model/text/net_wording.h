#pragma once

#include "model/analysis/settings/capture.h"

#include <QString>

namespace cpt::text {

/// Says that CET is net, with any caveats. Returns empty text if times are shown as measured.
QString netNotice(const Capture &capture);

/// Says which overhead rules cannot be applied, or that there are no rules. May return empty text.
QString ruleCaveats(const Capture &capture);

} // namespace cpt::text
