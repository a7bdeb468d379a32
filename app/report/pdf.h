#pragma once

#include "app/report/document.h"
#include "model/core/progress.h"

#include <QPageSize>

namespace cpt {

/// Letter where the locale's country uses it, or else A4.
QPageSize usualPaper();

/// Numbered pages of text and vector graphics.
QByteArray toPdf(const doc::Document &document, const QPageSize &paper, const Progress &progress);

} // namespace cpt
