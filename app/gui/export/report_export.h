#pragma once

#include "app/config/config.h"
#include "app/gui/export/report_dialog.h"

namespace cpt {

class Workbench;

/// Writes a report in the background with the current `config`, and then offers to open it.
void saveReport(Workbench &workbench, const Config &config, const ReportChoice &choice);

} // namespace cpt
