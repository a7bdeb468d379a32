#pragma once

#include "model/analysis/tables/analyses.h"

namespace cpt {

/// Each entity's measured time, the OS's part of it and the rest, whichever times are shown.
ResultTable overheadTable(AnalysisContext &context);

} // namespace cpt
