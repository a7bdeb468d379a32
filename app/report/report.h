#pragma once

#include "model/store/store.h"

#include <QByteArray>

namespace cpt {

/// One self-contained HTML page about `range`: the verdict, the capture's health, the timeline,
/// load, timing and counters by task, and the latest jobs. Safe on any thread.
QByteArray buildReport(Store &store, TimeRange range);

} // namespace cpt
