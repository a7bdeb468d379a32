#pragma once

#include "model/core/problems.h"

// Stores, reports and exports are handed to others, so they name files without their folders.
namespace cpt {

/// Returns what follows the last slash or backslash, since a path may come from any system.
std::string_view withoutFolder(std::string_view path);

/// Strips folders from a problem, but keeps paths within an input that `source` names.
Problem withoutFolders(Problem problem, std::string_view source);

} // namespace cpt
