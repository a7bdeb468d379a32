#pragma once

#include "app/record/recorder.h"

namespace cpt::record {

/// Describes an ELF file whose code a recording may run.
struct CodeFile {
    Path path;        ///< This leads to the file, even if it was deleted or is in a container.
    std::string name; ///< The path or the name by which the user knows it.
};

struct ProgramFiles {
    /// The likeliest comes first. A command has several if it is a wrapper or a script.
    std::vector<CodeFile> programs;
    std::vector<CodeFile> libraries; ///< In the order in which the loader looks for a symbol.
};

/// Finds the files of the request's command or process, and runs none of them. There is at least
/// one program. Throws Failure.
ProgramFiles programFilesOf(const Request &request);

} // namespace cpt::record
