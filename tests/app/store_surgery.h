#pragma once

#include <QString>

#include <sqlite3.h>

namespace cpt::test {

/// Changes a store as any SQLite client could. Returns false if SQLite refuses.
inline bool alterStore(const QString &path, const char *sql)
{
    sqlite3 *database = nullptr;
    const bool done = sqlite3_open(qPrintable(path), &database) == SQLITE_OK
        && sqlite3_exec(database, sql, nullptr, nullptr, nullptr) == SQLITE_OK;
    sqlite3_close(database);
    return done;
}

} // namespace cpt::test
