#pragma once

#include "model/core/failure.h"
#include "model/core/problems.h"

#include <QString>

// These functions put the model's codes into words: the cause, the place and the remedy. The
// results are plain text, and may quote a capture.
namespace cpt::text {

QString describe(const Problem &problem);
QString describe(const Failure &failure);

/// Describes whatever exception is being handled.
QString describeCurrentException();

/// Returns describe() in UTF-8, which the model's tables take.
std::string describeInUtf8(const Problem &problem);

/// Fills %1 to %9 in one pass, so that no argument is taken for a marker.
QString fillIn(const QString &pattern, const std::vector<std::string> &arguments);

} // namespace cpt::text
