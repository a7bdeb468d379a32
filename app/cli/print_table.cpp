#include "app/cli/print_table.h"

#include "app/cli/interruption.h"
#include "app/export/table_writers.h"
#include "model/analysis/settings/settings.h"
#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QStringList>

#include <iostream>

namespace cpt::cli {

void printTable(ResultTable table, TimeScale scale)
{
    shortenNames(table);
    std::vector<QStringList> lines(1);
    for (const Column &column : table.columns)
        lines.back() << text::heading(column).title;
    for (const std::vector<TableValue> &row : table.rows) {
        interruption().throwIfRequested();
        QStringList &line = lines.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column)
            line << text::tableValue(row[column], table.columns[column], scale);
    }

    QList<qsizetype> widths(std::ssize(table.columns));
    for (const QStringList &line : lines) {
        for (qsizetype column = 0; column < line.size(); ++column)
            widths[column] = std::max(widths[column], line[column].size());
    }
    QList<bool> holdsText;
    for (std::size_t column = 0; column < table.columns.size(); ++column)
        holdsText << table.holdsText(column);
    for (const QStringList &line : lines) {
        interruption().throwIfRequested();
        QString joined;
        for (qsizetype column = 0; column < line.size(); ++column)
            joined += (holdsText[column] ? line[column].leftJustified(widths[column])
                                         : line[column].rightJustified(widths[column]))
                + QStringLiteral("  ");
        while (joined.endsWith(u' '))
            joined.chop(1);
        std::cout << joined.replace(QChar::Nbsp, u' ').toStdString() << '\n';
    }
}

void printCsv(ResultTable table, TimeBase base, bool net)
{
    if (net) {
        table.columns.push_back({"net"});
        for (std::vector<TableValue> &row : table.rows)
            row.push_back({std::int64_t{1}});
    }
    CsvWriter csv(std::cout, base);
    csv.begin(std::move(table.columns));
    for (std::vector<TableValue> &row : table.rows) {
        interruption().throwIfRequested();
        csv.addRow(std::move(row));
    }
}

void printJson(const Facts &facts, const NamedTables &tables, const StreamedTable &last)
{
    JsonWriter json(std::cout, JsonWriter::Layout::Lines);
    json.beginObject();
    for (const auto &[key, value] : facts)
        json.member(key, value);
    for (const auto &[key, table] : tables) {
        JsonTableWriter rows(json.key(key));
        table.writeTo(rows);
        json.end();
    }
    if (last.write) {
        JsonTableWriter rows(json.key(last.key));
        last.write(rows);
        json.end();
    }
    json.end();
}

Fact flagFact(const char *key, bool flag)
{
    return {key, {std::int64_t{flag ? 1 : 0}}};
}

Fact timeBaseFact(const Capture &capture)
{
    return {"time_base", {std::string(kTimeBaseNames[indexOf(capture.timeBase)])}};
}

Fact configFact(const Capture &capture)
{
    const std::string &config = settingsOf(capture).config;
    return {"config", config.empty() ? TableValue{} : TableValue{config}};
}

} // namespace cpt::cli
