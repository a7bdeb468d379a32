#pragma once

#include "app/gui/report_dialog.h"

namespace cpt {

class Workbench;

/// Asks what to write, and then saves it.
void offerReport(Workbench &workbench);

/// Writes a report in the background, and then offers to open it.
void saveReport(Workbench &workbench, const ReportChoice &choice);

} // namespace cpt
