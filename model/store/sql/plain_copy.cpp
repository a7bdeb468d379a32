#include "model/store/store_reader.h"

#include "model/platform/destination.h"
#include "model/platform/local_paths.h"
#include "model/store/row_kinds.h"
#include "model/store/schema.h"

#include <sstream>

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

    void addRow(std::vector<TableValue> row) override { m_insert->withEach(row).step(); }

private:
    const sqlite::Database &m_database;
    std::string m_name;
    std::string m_definition;
    std::optional<sqlite::Statement> m_insert;
};

/// An older store has full paths in its problems and its places in the code.
void removeFolders(const sqlite::Database &database, const StoredCapture &capture)
{
    // Trimming every character but slashes from the end of a path leaves its folder.
    database.execute("UPDATE code_place SET file = substr(file, 1 + length(rtrim(file, "
                     "replace(replace(file, '/', ''), '\\', ''))))");

    std::vector<std::pair<std::string, std::string>> changes;
    for (sqlite::Statement row(database, "SELECT kind, arguments FROM problem"); row.step();) {
        const std::optional<ProblemKind> kind = problemKindNamed(row.text(0));
        if (!kind)
            continue;
        Problem stored{*kind};
        std::istringstream lines(row.text(1));
        for (std::string line; std::getline(lines, line);)
            stored.arguments.push_back(line);
        const Problem shown = withoutFolders(stored, capture.source);
        for (std::size_t index = 0; index < stored.arguments.size(); ++index) {
            if (stored.arguments[index] != shown.arguments[index])
                changes.emplace_back(stored.arguments[index], shown.arguments[index]);
        }
    }
    sqlite::Statement update(database,
                             "UPDATE problem SET message = replace(message, ?1, ?2), "
                             "arguments = replace(arguments, ?1, ?2) "
                             "WHERE instr(char(10) || arguments, char(10) || ?1 || char(10))");
    for (const auto &[before, after] : changes)
        update.with(before, after).step();
}

} // namespace

void writePlainCopy(StoreReader &store, TimeRange range, const Path &destination)
{
    writeOutput(destination, [&](const Path &draft) {
        const auto database = sqlite::Database::create(draft, destination);
        // What is replaced must not linger in the file's free space.
        database.execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; "
                         "PRAGMA secure_delete = ON; BEGIN");
        const auto copy = [&](const char *name, const std::string &definition) {
            TableCopy table(database, name, definition);
            store.query(std::string("SELECT * FROM ").append(name), range, table);
        };
        for (const char *name : schema::kOrdinaryTables)
            copy(name, "");
        for (const layout::TableSpec &spec : layout::tableSpecs())
            copy(spec.name, spec.columns);
        removeFolders(database, store.storedCapture());
        database.execute("COMMIT");
    });
}

} // namespace cpt
