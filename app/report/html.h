#pragma once

#include "app/report/document.h"
#include "model/core/progress.h"

namespace cpt {

/// Returns one page that needs no other file and has no scripts.
QByteArray toHtml(const doc::Document &document, const Progress &progress);

} // namespace cpt
