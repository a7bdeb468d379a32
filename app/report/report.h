#pragma once

#include "model/analysis/comparison.h"

#include <QByteArray>

namespace cpt {

/// One self-contained HTML page about `range`: the verdict, the capture's health, the timeline,
/// load, timing and counters by task, and the latest jobs; with a `baseline`, also what has
/// changed since. Safe on any thread.
QByteArray buildReport(Store &store, TimeRange range, const std::optional<Run> &baseline = {});

} // namespace cpt
