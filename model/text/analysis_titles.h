#pragma once

#include "model/analysis/tables/analyses.h"

#include <QString>

namespace cpt::text {

struct AnalysisWords {
    QString title;
    QString note;      ///< how to read it
    QString whenEmpty; ///< what it means if it has no rows
};

AnalysisWords wordsFor(const Analysis &analysis, const Capture &capture);

} // namespace cpt::text
