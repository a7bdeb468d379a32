#pragma once

#include "model/text/wording.h"

#include <QString>

// These functions put the model's codes into words: the cause, the place and the remedy. The
// results are plain text, and may quote a capture.
namespace cpt::text {

QString describe(const Problem &problem);
QString describe(const Failure &failure);

/// Describes whatever exception is being handled.
QString describeCurrentException();

} // namespace cpt::text
