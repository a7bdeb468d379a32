#pragma once

#include "model/core/failure.h"
#include "model/core/result_table.h"
#include "model/platform/files.h"

#include <concepts>
#include <optional>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace cpt::sqlite {

/// Holds a connection, for use by one thread at a time. Errors are Failures that name the file.
class Database {
public:
    static Database openReadOnly(const Path &path);

    /// Errors name `shownAs`, since `path` is a temporary name.
    static Database create(const Path &path, const Path &shownAs);

    /// Returns a database that stays in memory while it is small, and leaves no file behind.
    static Database temporary();

    void execute(const char *sql) const;
    sqlite3 *handle() const { return m_handle.get(); }

    /// These return the Failure for SQLite's latest error, and for damage that SQLite cannot see.
    Failure failure() const;
    Failure damaged(std::string detail) const;

private:
    struct Closer {
        void operator()(sqlite3 *handle) const;
    };

    Database(const Path &path, int flags, ErrorCode code, const Path &shownAs);

    std::unique_ptr<sqlite3, Closer> m_handle;
    ErrorCode m_code;
    std::string m_name;
};

/// Holds a prepared statement. Its database must outlive it and must not move.
class Statement {
public:
    Statement(const Database &database, const char *sql);

    /// Starts the statement afresh with these parameters.
    template <typename... Values>
    Statement &with(const Values &...values)
    {
        reset();
        int position = 0;
        (bind(++position, values), ...);
        return *this;
    }

    Statement &withEach(const std::vector<TableValue> &values);

    /// Moves to the next row, and returns false if there is none.
    bool step();

    std::int64_t integer(int column) const;
    std::optional<std::int64_t> optionalInteger(int column) const;
    double real(int column) const;
    std::string text(int column) const;

    /// The bytes are valid until the next step.
    Bytes blob(int column) const;

private:
    struct Finalizer {
        void operator()(sqlite3_stmt *handle) const;
    };

    void reset();
    void bind(int position, std::nullopt_t);
    void bind(int position, std::int64_t value);
    void bind(int position, double value);
    void bind(int position, std::string_view value);
    void bind(int position, Bytes value);

    template <std::integral Number>
    void bind(int position, Number value)
    {
        bind(position, static_cast<std::int64_t>(value));
    }

    /// Binds NULL for an id that is None.
    template <typename Id, Id None = Id::None>
    void bind(int position, Id id)
    {
        id == None ? bind(position, std::nullopt) : bind(position, static_cast<std::int64_t>(id));
    }

    template <typename Value>
    void bind(int position, const std::optional<Value> &value)
    {
        value ? bind(position, *value) : bind(position, std::nullopt);
    }

    const Database &m_database;
    std::unique_ptr<sqlite3_stmt, Finalizer> m_handle;
};

} // namespace cpt::sqlite
