#pragma once

#include "model/platform/files.h"

#include <algorithm>

namespace cpt {

/// Returns whether `file` exists and is below `folder` once all symbolic links are followed. A
/// capture's folder may come from a stranger, whose links must not expose the user's other files.
inline bool liesInside(const Path &folder, const Path &file)
{
    std::error_code error;
    const Path outer = std::filesystem::canonical(folder.empty() ? "." : folder, error);
    const Path inner = error ? Path() : std::filesystem::canonical(file, error);
    return !error && std::ranges::mismatch(outer, inner).in1 == outer.end();
}

} // namespace cpt
