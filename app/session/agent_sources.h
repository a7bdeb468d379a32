#pragma once

#include "model/platform/files.h"

#include <QString>

namespace cpt {

/// Writes the bundled agent, with its pages of the manual, into `folder`. Throws Failure, having
/// written nothing, if that would overwrite a file with other contents.
void writeAgentSources(const Path &folder);

/// Returns a message that says where the agent is, and where to start.
QString agentWrittenTo(const QString &folder);

} // namespace cpt
