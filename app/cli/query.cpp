#include "app/cli/print_table.h"
#include "app/cli/terminal.h"
#include "app/export/table_writers.h"

#include <iostream>

namespace cpt::cli {

void runQuery(const Invocation &invocation)
{
    OpenStore open(invocation);
    printProblems(open.capture());
    const auto queryInto = [&](TableSink &sink) {
        open.store().query(invocation.sql, invocation.range, sink);
    };

    if (invocation.format == OutputFormat::Table) {
        ResultTable table;
        queryInto(table);
        printTable(table, open.capture().timeScale());
    } else if (invocation.format == OutputFormat::Csv) {
        CsvWriter csv(std::cout);
        queryInto(csv);
    } else {
        JsonWriter json(std::cout, JsonWriter::Layout::Lines);
        JsonTableWriter rows(json);
        queryInto(rows);
        json.end();
    }
}

} // namespace cpt::cli
