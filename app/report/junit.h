#pragma once

#include "model/analysis/checks/check.h"

#include <QByteArray>

namespace cpt {

/// Returns JUnit XML with a test case for each check. A check that cannot be evaluated is an error.
QByteArray junitReport(const Checks &checks, const Capture &capture);

} // namespace cpt
