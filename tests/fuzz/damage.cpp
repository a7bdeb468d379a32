#include "tests/fuzz/damage.h"

#include "model/store/chunks/checksum.h"
#include "model/store/chunks/packed_chunk.h"
#include "model/store/sql/sqlite.h"

#include <fmt/core.h>

namespace cpt::fuzz {
namespace {

using sqlite::Database;
using sqlite::Statement;

/// Returns one of the answers to `sql`, or an empty string if it has none.
std::string pick(const Database &database, const std::string &sql, std::uint64_t choice)
{
    std::vector<std::string> answers;
    for (Statement row(database, sql.c_str()); row.step();)
        answers.push_back(row.text(0));
    return answers.empty() ? "" : answers[choice % answers.size()];
}

void patch(std::vector<std::uint8_t> &blob, const Damage &change)
{
    if (const std::size_t words = blob.size() / sizeof change.value; words > 0)
        std::memcpy(&blob[change.item % words * sizeof change.value], &change.value,
                    sizeof change.value);
}

void setCell(std::vector<std::uint8_t> &blob, const Damage &change)
{
    const std::optional<PackedChunk> chunk = PackedChunk::parse(blob);
    if (!chunk)
        return;
    Columns rows;
    chunk->unpackTo(rows);
    const std::size_t column = change.column % rows.width();
    rows.column(column)[change.item % rows.rows()] =
        column <= Columns::kEnd ? change.value % kTimeLimitNs : change.value;
    PackedChunk::pack(rows, blob);
}

void apply(const Database &database, const Damage &change)
{
    const auto kind = static_cast<Damage::Kind>(change.kind % Damage::Kinds);
    std::string table = "chunk";
    std::string column = "bytes";
    if (kind != Damage::SetCell) {
        table = pick(database, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY 1",
                     change.table);
        column = pick(database, fmt::format("SELECT name FROM pragma_table_info('{}')", table),
                      change.column);
    }
    const auto rowAt = [&](std::uint64_t choice) {
        return fmt::format("WHERE rowid = '{}'",
                           pick(database, "SELECT rowid FROM " + table + " ORDER BY 1", choice));
    };
    const auto valueIn = [&](const std::string &row) {
        return fmt::format("SELECT {} FROM {} {}", column, table, row);
    };
    const std::string row = rowAt(change.row);
    const auto setTo = [&](const std::string &value) {
        return fmt::format("UPDATE OR IGNORE {} SET {} = ({}) {}", table, column, value, row);
    };

    if (kind == Damage::SetField)
        return database.execute(setTo(std::to_string(change.value)).c_str());
    if (kind == Damage::ClearField)
        return database.execute(setTo("NULL").c_str());
    if (kind == Damage::CopyField)
        return database.execute(
            setTo(valueIn(rowAt(static_cast<std::uint64_t>(change.value)))).c_str());
    if (kind == Damage::DeleteRow)
        return database.execute(fmt::format("DELETE FROM {} {}", table, row).c_str());

    std::vector<std::uint8_t> blob;
    if (Statement old(database, valueIn(row).c_str()); old.step())
        std::ranges::copy(checkedContents(old.blob(0)), std::back_inserter(blob));
    (kind == Damage::PatchBlob ? patch : setCell)(blob, change);
    appendChecksum(blob); // A stranger could recompute it too.
    Statement(database, setTo("?").c_str()).with(Bytes(blob)).step();
}

} // namespace

void damage(const Path &store, std::span<const Damage> changes)
{
    const Database database = Database::create(store, store);
    database.execute("BEGIN");
    for (const Damage &change : changes)
        apply(database, change);
    database.execute("COMMIT");
}

} // namespace cpt::fuzz
