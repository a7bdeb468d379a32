#include "app/report/sections.h"
#include "app/session/paths.h"
#include "model/analysis/net_times.h"
#include "widgets/text/numbers.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>

namespace cpt::report {
namespace {

struct Provenance {
    Q_DECLARE_TR_FUNCTIONS(Provenance)
};

/// Whether they came from the command line, the import dialog or the config.
QString asFlags(const DecodeOptions &options)
{
    QStringList flags;
    const auto add = [&](const char *flag, const std::string &value) {
        if (!value.empty())
            flags << QLatin1String(flag) + u' ' + text::from(value);
    };
    add("--input-format", options.format);
    for (const CounterOption &counter : options.counters)
        add("--counter", counter.name + ':' + std::to_string(counter.bits));
    if (const std::optional<std::uint64_t> hz = clockHzOf(options))
        add("--clock-hz", std::to_string(*hz));
    for (const Path &file : options.symbolFiles)
        add("--elf", file.string());
    for (const TraceIdOption &source : options.traceIds)
        add("--trace-id", spellingOf(source));
    add("--board", options.board);
    for (const OffsetOption &each : options.offsets)
        add("--offset", each.input + '=' + std::to_string(toNs(each.offset)) + "ns");
    return flags.empty() ? Provenance::tr("None") : flags.join(u' ');
}

void addRow(doc::Table &table, const QString &name, const QString &value)
{
    table.rows.push_back({{name, doc::Style::Note}, {value}});
}

void addSource(Draft &draft, const ReportSource &source, doc::Table table)
{
    const Capture &capture = source.store.capture();
    const ResolvedRequest &request = source.request;
    for (const Path &input : request.import.inputs)
        addRow(table, Provenance::tr("Input"), toQString(input));
    addRow(table, Provenance::tr("Format"), text::from(capture.format));
    addRow(table, Provenance::tr("Import options"), asFlags(request.import.options));
    addRow(table, Provenance::tr("Range"),
           text::range(source.range, capture.span, capture.timeBase));
    addRow(table, Provenance::tr("Execution times"),
           showsNetTimes(capture) ? Provenance::tr("Net: without the OS's overhead")
                                  : Provenance::tr("As measured"));
    if (!request.callisto().empty())
        addRow(table, Provenance::tr("Callisto file"), toQString(request.callisto()));

    const QString config = toQString(request.config.path);
    const bool hasConfig = QFileInfo(config).isFile();
    addRow(table, Provenance::tr("Config"), hasConfig ? config : Provenance::tr("None"));
    draft.add(std::move(table));
    if (!request.config.text.empty()) {
        const QString lines = text::from(request.config.text);
        draft.add(doc::Verbatim{lines.trimmed().remove(u'\r')});
        draft.addNote(Provenance::tr("The config that these figures follow."));
    }
}

} // namespace

void addSettings(Draft &draft)
{
    const doc::Table blank{.columns = {{}, {}}};
    doc::Table table = blank;
    addRow(table, Provenance::tr("Program"),
           QStringLiteral("Counterpoint ") + QCoreApplication::applicationVersion());
    addRow(table, Provenance::tr("Made"), QDateTime::currentDateTimeUtc().toString(Qt::ISODate));
    addRow(
        table, Provenance::tr("Percentiles"),
        Provenance::tr("By nearest rank, of the complete jobs that lie wholly in the range. Past "
                       "100,000 jobs they are right to 0.1%, and marked ≈."));
    addSource(draft, draft.request().source, table);
    if (const std::optional<ReportSource> &baseline = draft.request().baseline) {
        draft.add(doc::Heading{Provenance::tr("The baseline")});
        addSource(draft, *baseline, blank);
    }
}

void addTerms(Draft &draft)
{
    doc::Table table{.columns = {{}, {}}};
    for (const auto &[title, explanation] : draft.terms().toStdMap())
        addRow(table, title, explanation);
    if (!table.rows.empty())
        draft.add(std::move(table));
}

} // namespace cpt::report
