#pragma once

#include "model/analysis/settings/capture.h"
#include "model/core/result_table.h"

// Prints tables to standard output, in each of the formats that --format names.
namespace cpt::cli {

using Fact = std::pair<std::string, TableValue>;
using Facts = std::vector<Fact>;
using NamedTables = std::vector<std::pair<std::string, ResultTable>>;

/// Prints aligned columns, with titles and units.
void printTable(ResultTable table, TimeScale scale);

/// Prints CSV. With `net`, a column says that CET is net, since CSV has no other place for that.
void printCsv(ResultTable table, TimeBase base, bool net = false);

/// Writes a table that is too long to hold in memory.
struct StreamedTable {
    std::string key;
    std::function<void(TableSink &)> write;
};

/// Prints one object: the facts, and then an array for each table.
void printJson(const Facts &facts, const NamedTables &tables, const StreamedTable &last = {});

/// Returns a fact whose value is 1 or 0, as in SQL.
Fact flagFact(const char *key, bool flag);
Fact timeBaseFact(const Capture &capture);
/// Returns a fact whose value is the config's path, or null.
Fact configFact(const Capture &capture);

} // namespace cpt::cli
