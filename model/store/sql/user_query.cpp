#include "model/store/sql/user_query.h"
#include "model/core/error_codes.h"

#include <sqlite3.h>

namespace cpt {
namespace {

using namespace std::string_view_literals;
using StatementHandle = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

constexpr std::size_t kMostRowBytes = std::size_t{128} << 20;

int allowOnlyReading(void *, int action, const char *table, const char *function, const char *,
                     const char *)
{
    switch (action) {
    case SQLITE_SELECT:
    case SQLITE_READ:
    case SQLITE_RECURSIVE:
        return SQLITE_OK;
    case SQLITE_FUNCTION:
        // The first function runs code from a file, and the second exposes memory addresses.
        return function == "load_extension"sv || function == "fts3_tokenizer"sv ? SQLITE_DENY
                                                                                : SQLITE_OK;
    case SQLITE_UPDATE:
        // SQLite asks this when a virtual table is first used. A real update is caught later.
        return std::string_view(table) == "sqlite_master" ? SQLITE_OK : SQLITE_DENY;
    default:
        return SQLITE_DENY;
    }
}

/// Restricts a connection to reading, and makes it cancellable, for as long as it lives.
class Sandbox {
public:
    Sandbox(sqlite3 *database, const Cancellation &cancellation)
        : m_database(database), m_cancellation(cancellation)
    {
        constexpr int stepsBetweenChecks = 10'000;
        sqlite3_set_authorizer(database, allowOnlyReading, nullptr);
        sqlite3_progress_handler(
            database, stepsBetweenChecks,
            [](void *flag) { return static_cast<Cancellation *>(flag)->requested() ? 1 : 0; },
            &m_cancellation);
    }

    ~Sandbox()
    {
        sqlite3_set_authorizer(m_database, nullptr, nullptr);
        sqlite3_progress_handler(m_database, 0, nullptr, nullptr);
    }

    Sandbox(const Sandbox &) = delete;
    Sandbox &operator=(const Sandbox &) = delete;

private:
    sqlite3 *m_database;
    Cancellation m_cancellation;
};

/// `skipped` bytes of the user's text come before the statement that failed.
Failure sqlFailure(const sqlite::Database &store, std::ptrdiff_t skipped = 0)
{
    sqlite3 *database = store.handle();
    switch (sqlite3_errcode(database)) {
    case SQLITE_INTERRUPT:
    case SQLITE_CORRUPT:
        return store.failure();
    case SQLITE_AUTH:
        return Failure(ErrorCode::SqlNotReadOnly);
    default:
        break;
    }
    std::vector<std::string> arguments{sqlite3_errmsg(database)};
    if (const int offset = sqlite3_error_offset(database); offset >= 0)
        arguments.push_back(std::to_string(skipped + offset));
    return Failure(ErrorCode::BadSql, std::move(arguments));
}

StatementHandle prepare(const sqlite::Database &database, const std::string &text,
                        const char *&rest)
{
    const std::ptrdiff_t skipped = rest - text.c_str();
    sqlite3_stmt *statement = nullptr;
    if (sqlite3_prepare_v2(database.handle(), rest, -1, &statement, &rest) != SQLITE_OK)
        throw sqlFailure(database, skipped);
    return {statement, sqlite3_finalize};
}

std::string hexadecimal(std::string_view bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const char byte : bytes) {
        text += digits[static_cast<unsigned char>(byte) >> 4U];
        text += digits[static_cast<unsigned char>(byte) & 0xFU];
    }
    return text;
}

/// Returns a column's value, and deducts the size of a text or a blob from `bytesLeft`.
TableValue figureAt(sqlite3_stmt *row, int column, std::size_t &bytesLeft)
{
    const int type = sqlite3_column_type(row, column);
    if (type == SQLITE_NULL)
        return {};
    if (type == SQLITE_INTEGER)
        return {std::int64_t{sqlite3_column_int64(row, column)}};
    if (type == SQLITE_FLOAT)
        return {sqlite3_column_double(row, column)};

    const auto *data = static_cast<const char *>(sqlite3_column_blob(row, column));
    const std::string_view bytes(data, static_cast<std::size_t>(sqlite3_column_bytes(row, column)));
    if (bytes.size() > bytesLeft)
        throw Failure(ErrorCode::BadSql, {sqlite3_errstr(SQLITE_TOOBIG)});
    bytesLeft -= bytes.size();
    return {type == SQLITE_TEXT ? std::string(bytes) : hexadecimal(bytes)};
}

} // namespace

void runUserQuery(const sqlite::Database &database, const std::string &sql,
                  const Cancellation &cancellation, TableSink &sink)
{
    const Sandbox sandbox(database.handle(), cancellation);
    const char *rest = sql.c_str();
    const StatementHandle statement = prepare(database, sql, rest);
    if (!statement || !sqlite3_stmt_readonly(statement.get()) || prepare(database, sql, rest))
        throw Failure(ErrorCode::SqlNotReadOnly);

    const int width = sqlite3_column_count(statement.get());
    std::vector<Column> columns;
    columns.reserve(static_cast<std::size_t>(width));
    for (int column = 0; column < width; ++column)
        columns.push_back({.key = sqlite3_column_name(statement.get(), column), .verbatim = true});

    int status = sqlite3_step(statement.get());
    if (status == SQLITE_ROW || status == SQLITE_DONE)
        sink.begin(std::move(columns));
    for (; status == SQLITE_ROW; status = sqlite3_step(statement.get())) {
        std::vector<TableValue> row;
        row.reserve(static_cast<std::size_t>(width));
        std::size_t bytesLeft = kMostRowBytes;
        for (int column = 0; column < width; ++column)
            row.push_back(figureAt(statement.get(), column, bytesLeft));
        sink.addRow(std::move(row));
    }
    if (status != SQLITE_DONE)
        throw sqlFailure(database);
}

} // namespace cpt
