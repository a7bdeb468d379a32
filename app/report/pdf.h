#pragma once

#include "app/report/document.h"
#include "model/core/progress.h"

#include <QPageSize>

namespace cpt {

/// Returns Letter if the locale's country uses it, or else A4.
QPageSize usualPaper();

/// Returns a PDF with numbered pages of text and vector graphics.
QByteArray toPdf(const doc::Document &document, const QPageSize &paper, const Progress &progress);

} // namespace cpt
