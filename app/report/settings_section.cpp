#include "app/config/value.h"
#include "app/import/input_placer.h"
#include "app/report/sections.h"
#include "model/analysis/timing/net_times.h"
#include "model/text/numbers.h"

#include <QCoreApplication>
#include <QDateTime>

namespace cpt::report {
namespace {

struct Provenance {
    Q_DECLARE_TR_FUNCTIONS(Provenance)
};

/// Spells options as flags, whether they came from the command line, the dialog or the config.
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
    if (const std::optional<std::uint64_t> hz = clockHzOf(options); hz && options.tickOverrules)
        add("--clock-hz", std::to_string(*hz));
    for (const RateOption &each : options.rates)
        add("--clock-hz", displayName(each.input) + '=' + std::to_string(each.tick.hz()));
    for (const Path &file : options.symbolFiles)
        add("--elf", displayName(file));
    for (const TraceIdOption &source : options.traceIds)
        add("--trace-id", spellingOf(source));
    add("--board", options.board);
    for (const OffsetOption &each : options.offsets)
        add("--offset", displayName(each.input) + '=' + std::to_string(toNs(each.offset)) + "ns");
    return flags.empty() ? Provenance::tr("None") : flags.join(u' ');
}

/// Returns `members` as TOML. Tables follow the plain keys, as TOML requires.
std::string linesOf(const config::Value::Members &members, const std::string &prefix = {})
{
    using config::Value;
    std::string keys;
    std::string tables;
    for (const config::Member &member : members) {
        const std::string name = prefix + member.key;
        const auto *list = member.value.as<Value::List>();
        if (const auto *table = member.value.as<Value::Members>()) {
            tables.append("\n[").append(name).append("]\n").append(linesOf(*table, name + '.'));
        } else if (list && !list->empty() && list->front().as<Value::Members>()) {
            for (const Value &entry : *list)
                tables.append("\n[[").append(name).append("]]\n").append(
                    linesOf(std::get<Value::Members>(entry.content), name + '.'));
        } else {
            keys.append(member.key).append(" = ").append(member.value.spelling()).append("\n");
        }
    }
    return keys + tables;
}

/// Returns the config without its comments, and without the keys that the table shows. A flag may
/// have overridden those keys, and only they hold paths.
std::string furtherSettings(const ResolvedRequest &request)
{
    std::vector inTable{"version",   "input_format", "counters", "clock_rates", "elf",
                        "trace_ids", "board",        "offsets",  "callisto",    "net"};
    // The config's rate is not shown as a flag, since a capture's own rate takes precedence.
    if (const DecodeOptions &options = request.import.options;
        options.tick && options.tickOverrules)
        inTable.insert(inTable.end(), {"clock_hz", "time_unit"});
    const Config &config = request.config;
    auto members =
        std::get<config::Value::Members>(config::parseToml(config.text, config.path).content);
    std::erase_if(members, [&](const config::Member &member) {
        return std::ranges::any_of(
            inTable, [&](const char *key) { return config::isSameKey(member.key, key); });
    });
    return linesOf(members);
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
        addRow(table, Provenance::tr("Input"), text::from(displayName(input)));
    addRow(table, Provenance::tr("Format"), text::from(capture.format));
    addRow(table, Provenance::tr("Import options"), asFlags(request.import.options));
    addRow(table, Provenance::tr("Range"),
           text::range(source.range, capture.span, capture.timeScale()));
    addRow(table, Provenance::tr("Execution times"),
           showsNetTimes(capture) ? Provenance::tr("Net: without the OS's overhead")
                                  : Provenance::tr("As measured"));
    if (!request.callisto().empty())
        addRow(table, Provenance::tr("Callisto file"), text::from(displayName(request.callisto())));

    const Path &config = request.config.path;
    std::error_code ignored;
    addRow(table, Provenance::tr("Config"),
           std::filesystem::is_regular_file(config, ignored) ? text::from(displayName(config))
                                                             : Provenance::tr("None"));
    draft.add(std::move(table));
    if (const std::string lines = furtherSettings(request); !lines.empty()) {
        draft.add(doc::Verbatim{text::from(lines).trimmed()});
        draft.addNote(Provenance::tr("The config's further settings, which these figures follow."));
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
