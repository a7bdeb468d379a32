#include "model/store/sql/sqlite.h"
#include "model/core/error_codes.h"

#include <sqlite3.h>

#include <array>

namespace cpt::sqlite {
namespace {

/// This limits one value. Our largest is a track's index, which reaches it at 3 billion rows.
constexpr int kMostValueBytes = 128 << 20;
constexpr std::size_t kMostTextBytes = std::size_t{1} << 20;
/// This limits all connections together. Sorting and grouping spill to disk long before.
constexpr sqlite3_int64 kMostHeapBytes = sqlite3_int64{1} << 30;

/// A file opened as immutable gets no journal, log or lock beside it, whatever its header says.
std::string uriOf(const Path &path, int flags)
{
    if (path.empty())
        return {}; // This asks SQLite for a temporary database.
    std::string uri = "file://";
    for (const char letter : std::filesystem::absolute(path).string())
        uri += letter == '%' ? "%25"
            : letter == '?'  ? "%3F"
            : letter == '#'  ? "%23"
                             : std::string{letter};
    return (flags & SQLITE_OPEN_READONLY) != 0 ? uri + "?immutable=1" : uri;
}

} // namespace

void Database::Closer::operator()(sqlite3 *handle) const
{
    sqlite3_close_v2(handle);
}

Database::Database(const Path &path, int flags, ErrorCode code, const Path &shownAs)
    : m_code(code), m_name(shownAs.string())
{
    sqlite3 *handle = nullptr;
    const int status = sqlite3_open_v2(uriOf(path, flags).c_str(), &handle,
                                       flags | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI, nullptr);
    m_handle.reset(handle);
    if (status != SQLITE_OK)
        throw failure();
}

Database Database::openReadOnly(const Path &path)
{
    Database database(path, SQLITE_OPEN_READONLY, ErrorCode::DamagedStore, path);
    // A store may come from a stranger, so nothing in its schema gets to run.
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_VIEW,
          SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER})
        sqlite3_db_config(database.handle(), feature, 0, nullptr);
    std::array<const char *, 3> keptModules{"json_each", "json_tree", nullptr};
    sqlite3_drop_modules(database.handle(), keptModules.data());
    sqlite3_limit(database.handle(), SQLITE_LIMIT_LENGTH, kMostValueBytes);
    sqlite3_hard_heap_limit64(kMostHeapBytes);
    database.execute("PRAGMA cell_size_check = ON");
    return database;
}

Database Database::create(const Path &path, const Path &shownAs)
{
    return {path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, ErrorCode::CannotWrite, shownAs};
}

Database Database::temporary()
{
    return create({}, "$TMPDIR");
}

void Database::execute(const char *sql) const
{
    if (sqlite3_exec(handle(), sql, nullptr, nullptr, nullptr) != SQLITE_OK)
        throw failure();
}

Failure Database::failure() const
{
    if (sqlite3_errcode(handle()) == SQLITE_INTERRUPT)
        return Failure(ErrorCode::Cancelled);
    return Failure(m_code, {m_name, sqlite3_errmsg(handle())});
}

Failure Database::damaged(std::string detail) const
{
    return Failure(ErrorCode::DamagedStore, {m_name, std::move(detail)});
}

void Statement::Finalizer::operator()(sqlite3_stmt *handle) const
{
    sqlite3_finalize(handle);
}

Statement::Statement(const Database &database, const char *sql) : m_database(database)
{
    sqlite3_stmt *handle = nullptr;
    if (sqlite3_prepare_v2(database.handle(), sql, -1, &handle, nullptr) != SQLITE_OK)
        throw database.failure();
    m_handle.reset(handle);
}

Statement &Statement::withEach(const std::vector<TableValue> &values)
{
    reset();
    int position = 0;
    for (const TableValue &figure : values) {
        ++position;
        if (const auto *whole = std::get_if<std::int64_t>(&figure.value))
            bind(position, *whole);
        else if (const auto *real = std::get_if<double>(&figure.value))
            bind(position, *real);
        else if (const auto *text = std::get_if<std::string>(&figure.value))
            bind(position, std::string_view(*text));
        else
            bind(position, std::nullopt);
    }
    return *this;
}

bool Statement::step()
{
    const int status = sqlite3_step(m_handle.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        throw m_database.failure();
    return status == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const
{
    return sqlite3_column_int64(m_handle.get(), column);
}

std::optional<std::int64_t> Statement::optionalInteger(int column) const
{
    if (sqlite3_column_type(m_handle.get(), column) == SQLITE_NULL)
        return std::nullopt;
    return integer(column);
}

double Statement::real(int column) const
{
    return sqlite3_column_double(m_handle.get(), column);
}

std::string Statement::text(int column) const
{
    const Bytes bytes = blob(column);
    if (bytes.size() > kMostTextBytes)
        throw m_database.damaged(sqlite3_errstr(SQLITE_TOOBIG));
    return {bytes.begin(), bytes.end()};
}

Bytes Statement::blob(int column) const
{
    const void *data = sqlite3_column_blob(m_handle.get(), column);
    return {static_cast<const std::uint8_t *>(data),
            static_cast<std::size_t>(sqlite3_column_bytes(m_handle.get(), column))};
}

void Statement::reset()
{
    sqlite3_reset(m_handle.get());
}

void Statement::bind(int position, std::nullopt_t)
{
    sqlite3_bind_null(m_handle.get(), position);
}

void Statement::bind(int position, std::int64_t value)
{
    sqlite3_bind_int64(m_handle.get(), position, value);
}

void Statement::bind(int position, double value)
{
    sqlite3_bind_double(m_handle.get(), position, value);
}

void Statement::bind(int position, std::string_view value)
{
    sqlite3_bind_text64(m_handle.get(), position, value.empty() ? "" : value.data(), value.size(),
                        SQLITE_TRANSIENT, SQLITE_UTF8);
}

void Statement::bind(int position, Bytes value)
{
    sqlite3_bind_blob64(m_handle.get(), position, value.data(), value.size(), SQLITE_TRANSIENT);
}

} // namespace cpt::sqlite
