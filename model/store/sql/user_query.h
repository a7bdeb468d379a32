#pragma once

#include "model/core/progress.h"
#include "model/core/result_table.h"
#include "model/store/sql/sqlite.h"

namespace cpt {

/// Runs one statement that a user wrote. It can read, and do nothing else. Where SQLite can point
/// at a mistake, ErrorCode::BadSql has its offset in bytes as a second argument.
void runUserQuery(const sqlite::Database &database, const std::string &sql,
                  const Cancellation &cancellation, TableSink &sink);

} // namespace cpt
