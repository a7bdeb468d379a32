#pragma once

#include "app/config/config.h"

namespace cpt {

/// Makes the file at `wanted.path` say what `wanted` does about the things that the import dialog
/// asks: format, sources, clock, board, symbols, and the names and kinds of channels. Only keys
/// that differ are touched. Throws Failure, leaving the file as it was.
void rememberImport(const Config &wanted);

} // namespace cpt
