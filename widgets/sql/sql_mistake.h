#pragma once

#include "model/analysis/listing/sql_answer.h"

#include <QString>

namespace cpt {

/// Explains why a statement failed, and locates the part that is to blame.
struct SqlMistake {
    QString message;
    qsizetype position = -1; ///< -1 if the position is not known.
    qsizetype length = 0;
};

/// Describes `failure`. For an unknown table or column, it suggests the nearest name in `tables`.
SqlMistake explainSqlFailure(const Failure &failure, const QString &sql,
                             const std::vector<SqlTable> &tables);

} // namespace cpt
