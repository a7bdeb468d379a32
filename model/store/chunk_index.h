#pragma once

#include "model/core/time.h"

#include <type_traits>

namespace cpt {

/// Where a chunk lies in its track's level. A level's index is stored as an array of these.
struct ChunkRef {
    TimeRange span;
    std::int64_t firstRow = 0;
    std::int64_t rows = 0;
    std::int64_t dataId = 0;
};
static_assert(std::is_trivially_copyable_v<ChunkRef> && sizeof(ChunkRef) == 40);

} // namespace cpt
