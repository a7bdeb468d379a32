#pragma once

#include "model/analysis/listing/sql_answer.h"

#include <QString>

namespace cpt {

/// Why a statement failed, in words, and the stretch of it that is to blame.
struct SqlMistake {
    QString message;
    qsizetype position = -1; ///< if it is not known
    qsizetype length = 0;
};

/// Offers the nearest of the names in `tables` for one that does not exist.
SqlMistake explainSqlFailure(const Failure &failure, const QString &sql,
                             const std::vector<SqlTable> &tables);

} // namespace cpt
