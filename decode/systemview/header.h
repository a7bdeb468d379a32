#pragma once

#include "model/platform/files.h"

#include <vector>

namespace cpt::systemview {

/// Locates the bytes of one core's packets.
struct Region {
    std::size_t core = 0;
    std::uint64_t start = 0;
    std::uint64_t end = UINT64_MAX;
};

/// Holds what the lines that start with ";" say. A raw stream has none.
struct Header {
    static Header of(const File &file);

    bool namesSystemView = false;
    /// ESP-IDF's tools copy packets about tasks to the stream of every core.
    bool byEspressif = false;
    bool coreInId = false;
    bool listsCores = false;
    bool lacksRegion = false; ///< Whether a listed region would start past the end of the file.
    std::vector<Region> regions{Region()}; ///< At least one.
};

} // namespace cpt::systemview
