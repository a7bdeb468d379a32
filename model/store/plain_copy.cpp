#include "model/store/plain_copy.h"

#include "model/store/sqlite.h"
#include "model/store/table_specs.h"

namespace cpt {
namespace {

/// Makes a table of a query's result.
class TableCopy final : public TableSink {
public:
    TableCopy(const sqlite::Database &database, std::string name, std::string definition)
        : m_database(database), m_name(std::move(name)), m_definition(std::move(definition))
    {
    }

    void begin(std::vector<Column> columns) override
    {
        std::string names;
        std::string insert = "INSERT INTO " + m_name + " VALUES(";
        for (const Column &column : columns) {
            // A stranger's store may have columns of any name.
            names += names.empty() ? "\"" : ", \"";
            for (const char letter : column.key)
                names.append(letter == '"' ? 2 : 1, letter);
            names += column.key == "id" ? "\" INTEGER PRIMARY KEY" : "\"";
            insert += &column == columns.data() ? "?" : ", ?";
        }
        std::string create = "CREATE TABLE " + m_name;
        m_database.execute(create.append("(")
                               .append(m_definition.empty() ? names : m_definition)
                               .append(")")
                               .c_str());
        m_insert.emplace(m_database, (insert += ')').c_str());
    }

    void addRow(std::vector<Figure> row) override { m_insert->withEach(row).step(); }

private:
    const sqlite::Database &m_database;
    std::string m_name;
    std::string m_definition;
    std::optional<sqlite::Statement> m_insert;
};

} // namespace

void writePlainCopy(Store &store, TimeRange range, const Path &destination)
{
    const TemporaryPath temporary(destination.parent_path());
    {
        const auto database = sqlite::Database::create(temporary.path(), destination);
        database.execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
        const auto copy = [&](const char *name, const char *definition) {
            TableCopy table(database, name, definition);
            store.query(std::string("SELECT * FROM ").append(name), range, table);
        };
        for (const char *name : kOrdinaryTables)
            copy(name, "");
        for (const TableSpec &spec : tableSpecs())
            copy(spec.name, spec.columns);
        database.execute("COMMIT");
    }
    temporary.keepAs(destination);
}

} // namespace cpt
