#pragma once

#include "app/record/functions/program_files.h"

namespace cpt::record {

/// Splits `text` at any of `separators`, and leaves out empty parts.
std::vector<std::string> partsOf(std::string_view text, std::string_view separators);

/// Returns the libraries that the dynamic loader would load for the programs. `command` may set
/// LD_LIBRARY_PATH and LD_PRELOAD, as env does.
std::vector<CodeFile> librariesOf(const std::vector<CodeFile> &programs,
                                  const std::vector<std::string> &command);

} // namespace cpt::record
