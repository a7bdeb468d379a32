#include "app/cli/parser.h"

#include "app/record/program/flags.h"
#include "app/report/report.h"
#include "decode/common/format.h"
#include "model/analysis/tables/analyses.h"
#include "model/core/typed.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace cpt::cli {
namespace {

using CLI::App;
using CLI::Option;

QString listed(const auto &names)
{
    return QString::fromStdString(fmt::format("{}", fmt::join(names, ", ")));
}

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine()
        : m_app(say(tr("Shows why a task was late. With no command, opens the window.")),
                "counterpoint")
    {
        m_app.set_version_flag("--version",
                               "counterpoint " + say(QCoreApplication::applicationVersion()));
        m_app.require_subcommand(0, 1);
        addInputs(addTheme(addNet(m_app)));

        addOutput(addCommand("import", tr("Write a store"), runImport), {".cptdb"});
        addFormat(addCommand("info", tr("Show what a capture holds, and its problems"), runInfo));
        addTables(addFormat(addNet(
            addRange(addCommand("stats", tr("Show timing and counters by task"), runStats)))));
        addExplain();
        addFormat(addNet(addRange(
                      addCommand("misses", tr("Group all late jobs by their causes"), runMisses))))
            .add_option("--task", m_result.task, say(tr("Only this task, ISR or runnable")))
            ->type_name("NAME");
        addChains();
        addProfiling(
            addFormat(addRange(addCommand("profile", tr("Show the hot functions"), runProfile))));
        addFormat(addRange(addCommand("query", tr("Run read-only SQL"), runQuery)))
            .add_option("--sql", m_result.sql, say(tr("One SELECT statement")))
            ->required();
        addSize(addOutput(
            addTheme(addClock(addRange(addDrawing("render", tr("Draw the timeline"), runRender)))),
            {".png", ".svg"}));
        addBaseline(addCover(addSections(addOutput(
            addNet(addClock(addRange(addDrawing("report", tr("Write a report"), runReport)))),
            {".html", ".pdf"}))));
        addOutput(addRange(addCommand("model", tr("Write the extracted model"), runModel)),
                  {".json"});
        addJudging("check", tr("Hold a capture to its deadlines and budgets"), runCheck);
        addJudging("compare", tr("Show what changed from one capture to another"), runCompare)
            .get_option("INPUT")
            ->description(say(tr("The capture from before, and the one from after")))
            ->expected(2);

        addExport();

        App &agent = *m_app.add_subcommand("agent", say(tr("Write out the agent's sources")));
        agent.parse_complete_callback([this] { m_result.command = runAgent; });
        agent.add_option("-o,--output", m_result.output, say(tr("The folder to write them to")))
            ->type_name("DIR")
            ->required();
        addRecord();
    }

    std::variant<Invocation, ExitStatus> parse(int argc, const char *const *argv)
    {
        try {
            m_app.parse(argc, argv);
            if (m_app.got_subcommand("record")) {
                record::completeRequest(m_result.recording, {argv, argv + argc});
                m_result.output = m_result.recording.output;
            }
            if (m_result.range.start >= m_result.range.end)
                throw CLI::ValidationError("--to", say(tr("must be later than --from")));
        } catch (const CLI::ParseError &error) {
            return m_app.exit(error) == 0 ? Done : BadUsageOrInput;
        }
        m_result.request.inputs.assign(m_inputs.begin(), m_inputs.end());
        return m_result;
    }

private:
    static std::string say(const QString &words) { return words.toStdString(); }

    /// Adds an option. `read` returns false for a value that is not what `expected` describes.
    static Option *addValue(App &app, const std::string &name, const char *placeholder,
                            const QString &help, const QString &expected,
                            const std::function<bool(const std::string &)> &read)
    {
        return app.add_option(name, CLI::callback_t(), say(help))
            ->type_name(placeholder)
            ->each([=](const std::string &value) {
                if (read(value))
                    return;
                const QString given = QString::fromStdString(value);
                if (const auto meanings = interpretationsOf(value))
                    throw CLI::ValidationError(
                        say(tr("\"%1\" is ambiguous, since its comma may start a fraction or "
                               "separate thousands. Write \"%2\" or \"%3\".")
                                .arg(given, QString::fromStdString(meanings->first),
                                     QString::fromStdString(meanings->second))));
                throw CLI::ValidationError(say(tr("\"%1\" is not %2").arg(given, expected)));
            });
    }

    /// Adds a repeatable flag, each of whose values Item::parse() reads.
    template <typename Item>
    static void addList(App &app, const char *name, const char *placeholder, const QString &help,
                        const QString &expected, std::vector<Item> &items)
    {
        addValue(app, name, placeholder, help, expected, [&items](const std::string &value) {
            const std::optional<Item> item = Item::parse(value);
            if (item)
                items.push_back(*item);
            return item.has_value();
        })->take_all();
    }

    App &addCommand(const char *name, const QString &help, const Command &command)
    {
        App &app = *m_app.add_subcommand(name, say(help));
        app.parse_complete_callback([this, command] { m_result.command = command; });
        addInputs(app)->required();
        return app;
    }

    App &addDrawing(const char *name, const QString &help, const Command &command)
    {
        return *addCommand(name, help, command).final_callback([this] { m_result.draws = true; });
    }

    App &addJudging(const char *name, const QString &help, const Command &command)
    {
        App &app = addFormat(addNet(addRange(addCommand(name, help, command))));
        app.add_flag("--allow-gaps", m_result.request.settings.allowsGaps,
                     say(tr("Judge what was seen, even if a loss or damage could hide a breach")));
        app.add_option("--junit", m_result.output, say(tr("Also write the outcomes as JUnit XML")))
            ->type_name("FILE")
            ->each([this](const std::string &) { m_result.writesJunit = true; });
        return app;
    }

    void addExplain()
    {
        App &app = addFormat(
            addRange(addCommand("explain", tr("Say why a job took so long"), runExplain)));
        addJob(app, tr("Its Nth complete job in the range; by default the longest"))->required();
        addTime(app, "--at", tr("Its oldest job that is under way at this time"),
                [this](Time time) { m_result.at = time; })
            ->excludes("--job");
    }

    void addChains()
    {
        App &app = addFormat(
            addRange(addCommand("chains", tr("Measure latency from end to end"), runChains)));
        Invocation::Chains &options = m_result.chains;
        Option *name =
            app.add_option("--chain", options.name, say(tr("Only this chain of the config")))
                ->type_name("NAME");
        Option *steps =
            addValue(app, "--steps", "A,B,...", tr("Measure this chain instead of the config's"),
                     tr("from 2 to %1 tasks, ISRs or runnables, such as Sensor,Filter,Actuator")
                         .arg(ChainRule::kMostSteps),
                     [&options](const std::string &value) {
                         options.steps = splitSteps(value);
                         return options.steps.size() >= 2
                             && options.steps.size() <= ChainRule::kMostSteps;
                     })
                ->excludes(name);
        addChoice<Communication>(app, "--communication", tr("How its data passes"),
                                 kCommunicationNames, options.communication)
            ->needs(steps);
        addChoice<ChainMetric>(app, "--metric", tr("The figure whose instance is explained"),
                               kChainMetricNames, options.metric);
        addValue(app, "--instance", "N",
                 tr("Explain the Nth longest instance; by default the longest"),
                 tr("a whole number from 1"), [&options](const std::string &value) {
                     options.instance = parseInteger(value);
                     return options.instance > 0;
                 });
    }

    template <typename Choice>
    static Option *addChoice(App &app, const char *flag, const QString &help,
                             std::span<const std::string_view> names, auto &target)
    {
        return addValue(
            app, flag, "NAME", tr("%1: %2").arg(help, listed(names)),
            tr("one of %1").arg(listed(names)), [names, &target](const std::string &value) {
                const auto found = std::ranges::find_if(
                    names, [&](std::string_view name) { return equalsIgnoringCase(name, value); });
                target = static_cast<Choice>(found - names.begin());
                return found != names.end();
            });
    }

    void addExport()
    {
        App &app = addCommand("export", tr("Write the data in another format"), runExport);
        addOutput(addRange(app), {".btf", ".json", ".csv", ".sqlite"})
            .add_flag("--jobs", m_result.exportsJobs,
                      say(tr("In CSV, a row for each job instead of each slice")));
        app.final_callback([this] {
            if (m_result.exportsJobs && !hasExtension(m_result.output, ".csv"))
                throw CLI::ValidationError("--jobs", say(tr("needs an output that ends in .csv")));
        });
    }

    void addRecord()
    {
        App &app = *m_app.add_subcommand("record", say(tr("Record a Linux program")));
        app.parse_complete_callback([this] { m_result.command = runRecord; });
        record::addFlags(app, m_result.recording);
    }

    App &addSections(App &app)
    {
        const std::vector<std::string> keys = reportSectionKeys();
        const QString list = listed(keys) + QStringLiteral(", all");
        addValue(app, "--sections", "KEY,...", tr("What follows the verdict: %1").arg(list),
                 tr("one of %1").arg(list),
                 [this, keys](const std::string &key) {
                     auto &chosen = m_result.sections;
                     if (key == kAllTables)
                         chosen = keys;
                     else
                         (chosen ? *chosen : chosen.emplace()).push_back(key);
                     return key == kAllTables || key == "verdict"
                         || std::ranges::find(keys, key) != keys.end();
                 })
            ->delimiter(',')
            ->take_all();
        return app;
    }

    App &addCover(App &app)
    {
        app.add_flag("--appendix", m_result.hasAppendix, say(tr("Add the full tables to a PDF")));
        app.add_option("--title", m_result.title,
                       say(tr("The title, in place of the capture's name")))
            ->type_name("TEXT");
        app.add_option("--author", m_result.author, say(tr("Who wrote the report")))
            ->type_name("TEXT");
        app.add_option("--conclusion", m_result.conclusion,
                       say(tr("Your conclusion, for the first page")))
            ->type_name("TEXT");
        return app;
    }

    App &addClock(App &app)
    {
        app.add_flag_callback(
            "--capture-clock", [this] { m_result.origin = TimeOrigin::Clock; },
            say(tr("Write times on the capture's clock, not from its start")));
        return app;
    }

    void addBaseline(App &app)
    {
        app.add_option("--baseline", m_result.baseline,
                       say(tr("An earlier capture to compare with")))
            ->type_name("INPUT");
    }

    Option *addInputs(App &app)
    {
        DecodeOptions &options = m_result.request.flags;
        addList(app, "--counter", "NAME[:BITS]",
                tr("This signal is a free-running counter; repeatable"),
                tr("a name with an optional width of 1 to 64 bits, such as cycles:32"),
                options.counters);
        addClock(app, options);
        app.add_option(
               "--input-format", options.format,
               say(tr("Overrides detection: %1").arg(QString::fromStdString(formatNames()))))
            ->type_name("NAME");
        addList(app, "--offset", "INPUT=T",
                tr("Add this to the times of the input with that name or position; repeatable"),
                tr("an input and a time, such as core1.bin=-1.5ms or 2=40us"), options.offsets);
        addHardware(app, options);
        app.add_option("--callisto", m_result.request.settings.callisto,
                       say(tr("Overhead rules and formulas from a Callisto tracing tool file")))
            ->type_name("FILE");
        app.add_option("--config", m_result.request.configFile,
                       say(tr("Settings; by default counterpoint.toml beside the capture")))
            ->type_name("FILE");
        return app
            .add_option("INPUT", m_inputs,
                        say(tr("A capture file or folder, a store, or - for standard input")))
            ->type_name("");
    }

    /// Adds --clock-hz and --time-unit. Either flag takes a rate or a unit.
    static void addClock(App &app, DecodeOptions &options)
    {
        const auto read = [&options](const std::string &value) {
            const bool isForOne = value.find('=') != std::string::npos;
            const auto rate = RateOption::parse(isForOne ? value : "all=" + value);
            if (!rate)
                return false;
            if (isForOne)
                options.rates.push_back(*rate);
            else if (std::exchange(options.tick, rate->tick))
                throw CLI::ValidationError(
                    say(tr("only one of --clock-hz and --time-unit can hold for all inputs")));
            return true;
        };
        addValue(app, "--clock-hz", "[INPUT=]N",
                 tr("The rate of the timestamps, of all inputs or of one; repeatable"),
                 tr("a whole number of hertz, such as 100e6, 100MHz or core1.bin=32768"), read)
            ->take_all();
        addValue(app, "--time-unit", "[INPUT=]U", tr("Or their unit"),
                 tr("one of ps, ns, us, ms and s"), read)
            ->take_all();
    }

    static void addHardware(App &app, DecodeOptions &options)
    {
        addValue(app, "--elf", "FILE",
                 tr("An ELF file or System.map with names for addresses; repeatable"),
                 tr("a file name"),
                 [&options](const std::string &value) {
                     options.symbolFiles.emplace_back(value);
                     return !value.empty();
                 })
            ->take_all();
        addList(app, "--trace-id", "ID[:stm|itm]", tr("Decode only this source; repeatable"),
                tr("a trace id from 1 to 0x6f with an optional protocol, such as 0x20:stm"),
                options.traceIds);
        const QString list = listed(kBoardNames);
        addValue(app, "--board", "NAME", tr("Names the STM masters of this board: %1").arg(list),
                 tr("a board that is built in (%1)").arg(list),
                 [&options](const std::string &value) {
                     options.board = QByteArray::fromStdString(value).toLower().toStdString();
                     return std::ranges::count(kBoardNames, options.board) > 0;
                 });
    }

    Option *addTime(App &app, const char *name, const QString &help,
                    const std::function<void(Time)> &take)
    {
        return addValue(app, name, "T", help,
                        tr("a time with its unit, such as 1.5ms, or a whole number of ns or ticks"),
                        [this, name, take](const std::string &value) {
                            const std::optional<Duration> time = parseDuration(value);
                            take(Time(time.value_or(Duration())));
                            if (hasUnit(value))
                                m_result.flagWithUnit = name;
                            return time.has_value();
                        });
    }

    App &addRange(App &app)
    {
        addTime(app, "--from", tr("The start of a range, on the capture's clock"),
                [this](Time time) { m_result.range.start = time; });
        addTime(app, "--to", tr("Its end"), [this](Time time) { m_result.range.end = time; });
        return app;
    }

    App &addNet(App &app)
    {
        std::optional<bool> &net = m_result.request.settings.net;
        Option *on = app.add_flag_callback(
            "--net", [&net] { net = true; }, say(tr("Take the OS's overhead out of CET")));
        app.add_flag_callback(
               "--measured", [&net] { net = false; },
               say(tr("Leave it in, whatever the config says")))
            ->excludes(on);
        return app;
    }

    App &addTheme(App &app)
    {
        addValue(app, "--theme", "light|dark", tr("The colours to draw in"), tr("light or dark"),
                 [this](const std::string &value) {
                     const bool dark = equalsIgnoringCase(value, "dark");
                     m_result.theme = dark ? Scheme::Dark : Scheme::Light;
                     return dark || equalsIgnoringCase(value, "light");
                 });
        return app;
    }

    App &addFormat(App &app)
    {
        addValue(app, "--format", "table|csv|json", tr("How to print the result"),
                 tr("one of table, csv and json"), [this](const std::string &value) {
                     const auto index = QByteArrayList{"table", "csv", "json"}.indexOf(
                         QByteArray::fromStdString(value).toLower());
                     m_result.format = static_cast<OutputFormat>(index);
                     return index >= 0;
                 });
        return app;
    }

    App &addOutput(App &app, const QByteArrayList &extensions)
    {
        const QString list = QString::fromLatin1(extensions.join('|'));
        addValue(app, "-o,--output", "FILE", tr("The file to write (%1)").arg(list),
                 tr("a name that ends in %1").arg(list),
                 [this, extensions](const std::string &value) {
                     m_result.output = value;
                     return extensions.contains(
                         QByteArray(m_result.output.extension().c_str()).toLower());
                 })
            ->required();
        return app;
    }

    void addTables(App &app)
    {
        std::vector<std::string_view> names;
        std::ranges::transform(analyses(), std::back_inserter(names), &Analysis::key);
        const QString keys = listed(names) + QStringLiteral(", all");
        addValue(app, "--table", "KEY", tr("What to show; repeatable: %1").arg(keys),
                 tr("one of %1").arg(keys),
                 [this](const std::string &key) {
                     m_result.tables.push_back(key);
                     return key == kAllTables || analysisNamed(key);
                 })
            ->take_all();
        app.final_callback([this] {
            const std::vector<std::string> &tables = m_result.tables;
            if (m_result.format == OutputFormat::Csv && !tables.empty()
                && (tables.size() > 1 || tables.front() == kAllTables))
                throw CLI::ValidationError("--table", say(tr("CSV holds only one table")));
        });
    }

    /// Adds --task and --job, and returns the former.
    Option *addJob(App &app, const QString &help)
    {
        Option *task = app.add_option("--task", m_result.task, say(tr("A task, ISR or runnable")))
                           ->type_name("NAME");
        addValue(app, "--job", "N", help, tr("a whole number from 1"),
                 [this](const std::string &value) {
                     m_result.job = parseInteger(value);
                     return m_result.job > 0;
                 })
            ->needs(task);
        return task;
    }

    void addProfiling(App &app)
    {
        Invocation::Profiling &options = m_result.profiling;
        addJob(app, tr("Only its Nth complete job in the range"));
        app.add_option("--event", options.event,
                       say(tr("What to add up: a sampled event, a counter, or time")))
            ->type_name("NAME");
        app.add_flag("--runnables", options.ofRunnables,
                     say(tr("Use runnables, even if there are samples")));
        Option *function = app.add_option("--function", options.function,
                                          say(tr("Show this function's callers and callees")))
                               ->type_name("NAME");
        Option *lines = app.add_flag("--lines", options.byLine, say(tr("Show source lines")))
                            ->excludes(function);
        app.add_flag("--folded", options.folded,
                     say(tr("Print each call chain on a line, for flame graph tools")))
            ->excludes(function, lines, app.get_option("--format"));
    }

    void addSize(App &app)
    {
        addValue(
            app, "--size", "WxH", tr("In pixels; by default 1600 wide, and as high as all lanes"),
            tr("a size from 200x50 to 16000x16000"), [this](const std::string &value) {
                const QByteArrayList sides = QByteArray::fromStdString(value).toLower().split('x');
                const QSize size(sides.front().toInt(), sides.back().toInt());
                m_result.size = size;
                return sides.size() == 2
                    && size == size.expandedTo({200, 50}).boundedTo({16000, 16000});
            });
    }

    App m_app;
    std::vector<std::string> m_inputs;
    Invocation m_result;
};

} // namespace

std::variant<Invocation, ExitStatus> parseCommandLine(int argc, const char *const *argv)
{
    return CommandLine().parse(argc, argv);
}

} // namespace cpt::cli
