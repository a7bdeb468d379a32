#pragma once

#include "app/record/recorder.h"

namespace cpt::record {

struct FoundFunction {
    std::string name; ///< The name to show. The compiler's copies of one function share it.
    Path file;
    std::uint64_t offset = 0; ///< Where its first instruction is in `file`.
};

/// Finds the functions that `words` name, each as NAME or FILE:NAME, in the request's program and
/// its libraries. No place is returned twice. Throws Failure if a word names nothing that a uprobe
/// can record.
std::vector<FoundFunction> findFunctions(const std::vector<std::string> &words,
                                         const Request &request);

} // namespace cpt::record
