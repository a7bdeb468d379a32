#pragma once

#include "app/config/config.h"
#include "app/gui/export/report_dialog.h"

namespace cpt {

class Workbench;

/// Writes a report in the background, and then offers to open it. `config` is the one in force.
void saveReport(Workbench &workbench, const Config &config, const ReportChoice &choice);

} // namespace cpt
