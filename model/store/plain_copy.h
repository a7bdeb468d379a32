#pragma once

#include "model/store/store.h"

namespace cpt {

/// Writes all public tables as ordinary ones of a new database, with the rows that overlap `range`.
/// The file appears only when it is whole.
void writePlainCopy(Store &store, TimeRange range, const Path &destination);

} // namespace cpt
