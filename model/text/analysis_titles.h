#pragma once

#include "model/analysis/tables/analyses.h"

#include <QString>

namespace cpt::text {

struct AnalysisWords {
    QString title;
    QString note;      ///< How to read the table.
    QString whenEmpty; ///< What it means if the table has no rows.
};

AnalysisWords wordsFor(const Analysis &analysis, const Capture &capture);

} // namespace cpt::text
