#pragma once

#include "model/core/problems.h"

// Stores, reports and exports are handed to others, so they name files without their folders.
namespace cpt {

/// What follows the last slash or backslash, since a program may have been built on any system.
std::string_view withoutFolder(std::string_view path);

/// A file inside an input that is a folder keeps its place in that. `source` is the capture's.
Problem withoutFolders(Problem problem, std::string_view source);

} // namespace cpt
