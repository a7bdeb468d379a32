#pragma once

#include "model/store/store.h"

#include <QByteArray>

namespace cpt {

/// The model extracted from `range`, with the keys that docs/guide/net-times.md lists.
QByteArray buildModelJson(Store &store, TimeRange range);

} // namespace cpt
