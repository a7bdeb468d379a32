#include "app/config/config.h"
#include "app/config/editor.h"
#include "app/config/remember.h"
#include "app/config/table.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"
#include "tests/support/hand_made_trace.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QStringEncoder>

#include <map>
#include <random>

namespace config_test {

using namespace cpt;
using namespace cpt::config;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

const QString kEverything = R"(# Büro, rack 2
clock_hz = 100_000_000
input_format = "tpiu"
counters = ["cycles:32", "misses"]
elf = "build/fw.elf"
trace_ids = ["0x20:stm", 1]
board = "juno"
cycles_per_tick = 16

[[master]]
id = 0x41
core = 2
secure = false

[[master]]
id = 128
name = "DMA µ𝄞"

[[channel]]
trace_id = 0x20
master = 65
number = 9
name = "Heat"
kind = "value"
bits = 12
signed = true
)";

QByteArray encode(const QString &text, QStringConverter::Encoding encoding, bool marked)
{
    return QStringEncoder(encoding,
                          marked ? QStringConverter::Flag::WriteBom
                                 : QStringConverter::Flag::Default)(text);
}

/// Returns the error's code and its arguments after the file, or "accepted".
QString outcomeOf(const std::function<void()> &action)
{
    try {
        action();
    } catch (const Failure &failure) {
        QStringList words{QString::number(static_cast<int>(failure.code()))};
        for (std::size_t at = 1; at < failure.arguments().size(); ++at)
            words << QString::fromStdString(failure.arguments()[at]);
        return words.join('|');
    }
    return "accepted";
}

bool fails(const QString &outcome, ErrorCode code, const QString &arguments)
{
    return outcome.startsWith(QString::number(static_cast<int>(code)) + '|' + arguments);
}

} // namespace

class ConfigTest : public QObject {
    Q_OBJECT

    Path write(const QByteArray &contents, const QString &name = "counterpoint.toml")
    {
        return writeFileIn(*m_folder, name, contents).toStdString();
    }

    Path at(const char *name) const { return m_folder->filePath(name).toStdString(); }
    QByteArray saved() const { return contentsOf(m_folder->filePath("counterpoint.toml")); }

    std::string everything() const
    {
        return DecodeOptions{.format = "tpiu",
                             .counters = {{"cycles", 32}, {"misses", 64}},
                             .tick = TickScale{10, 1},
                             .tickOverrules = false,
                             .symbolFiles = {at("build/fw.elf")},
                             .traceIds = {{0x20, Protocol::Stm}, {1}},
                             .board = "juno",
                             .masters = {{65, "Core 2", true, false}, {128, "DMA µ𝄞"}},
                             .channels = {{0x20, 65, 9, "Heat", PortKind::Value, 12, true}},
                             .cyclesPerTick = 16}
            .fingerprint();
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void readsAndKeepsEveryWayOfSaving()
    {
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const char *ending : {"\n", "\r\n", "\r"}) {
                for (const bool marked : {false, true}) {
                    const auto bytes = [&](QString text) {
                        return encode(text.replace("\n", ending), encoding, marked);
                    };
                    const Path file = write(bytes(kEverything));
                    QCOMPARE(readConfig(file).decode.fingerprint(), everything());

                    Editor editor(file);
                    editor.set(config::Entry{"master", 1}, "name", {"Ünit"});
                    editor.set(editor.addEntry("channel"), "number", {4});
                    editor.save();
                    QCOMPARE(saved(),
                             bytes(QString(kEverything).replace("DMA µ𝄞", "Ünit")
                                   + "\n[[channel]]\nnumber = 4\n"));
                }
            }
        }
    }

    void readsOtherSpellings()
    {
        const QString text = QString(kEverything)
                                 .replace("clock_hz = 100_000_000", "Clock-Hz = 100e6")
                                 .replace("\"tpiu\"", "' TPIU '")
                                 .replace("[[channel]]", "[CHANNEL]")
                                 .replace("\"value\"", "\"Value\"")
                                 .replace("0x41", "\"0x41\"")
                                 .replace("true", "\"TRUE\"");
        QCOMPARE(readConfig(write(text.toUtf8())).decode.fingerprint(), everything());
        QCOMPARE(readConfig(write("time_unit = 'US'")).decode.tick->ns, 1000U);
        const Config ticks = readConfig(write("time_unit = 'ticks'"));
        QVERIFY(ticks.acceptsTicks && !ticks.decode.tick);
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("arguments");
        const auto row = [](const char *text, ErrorCode code, const char *arguments) {
            QTest::newRow(text) << static_cast<int>(code) << arguments;
        };
        row("\nclock_hz = 100 MHz # rig", ErrorCode::ConfigNeedsQuotes, "2|clock_hz = \"100 MHz\"");
        row("\n[[task]\n", ErrorCode::ConfigSyntax, "2|");
        row("board = \u201cjuno\u201d", ErrorCode::ConfigTypography, "1");
        row(R"(elf = "C:\Users\me\a.elf")", ErrorCode::ConfigBackslash, "1");
        row(R"(elf = "build\fw.elf")", ErrorCode::ConfigBackslash, "1");
        row("load_window = '1,500 ms'", ErrorCode::ConfigAmbiguous,
            "1|load_window|1,500 ms|1.500 ms|1500 ms");
        row("[[budget]]\ntask = 'A'\nmetric = 'wcet'\nmax = '1ms'", ErrorCode::ConfigNotATime,
            "3|budget.metric|wcet|");
        row("board = 'j\xFCno'", ErrorCode::ConfigSyntax, "1|");
        row("\n\nclok_hz = 1", ErrorCode::ConfigUnknownKey, "3|clok_hz|clock_hz");
        row("[[chanel]]", ErrorCode::ConfigUnknownKey, "1|chanel|channel");
        row("[[master]]\nidd = 1", ErrorCode::ConfigUnknownKey, "2|master.idd|master.id");
        row("\n[[master]]\nname = 'a'", ErrorCode::ConfigMissingKey, "2|id");
        row("clock_hz = 1.5", ErrorCode::ConfigBadValue, "1|clock_hz|");
        row("clock_hz = 0", ErrorCode::ConfigBadValue, "1|clock_hz|");
        row("clock_hz = nan", ErrorCode::ConfigBadValue, "1|clock_hz|");
        row("clock_hz = '100,000'", ErrorCode::ConfigAmbiguous, "1|clock_hz|");
        row("elf = 2024-01-01", ErrorCode::ConfigBadValue, "1|elf|");
        row("trace_ids = [1,\n0x70]", ErrorCode::ConfigBadValue, "2|trace_ids|");
        row("channel = 3", ErrorCode::ConfigBadValue, "1|channel|[[channel]]");
        row("[[channel]]\nkind = 'txt'", ErrorCode::ConfigBadValue, "2|channel.kind|\"guess\"");
        row("[[master]]\nid = 256", ErrorCode::ConfigBadValue, "2|master.id|");
        for (const char *text : {"[[task]]\njobs = 'periodic'", "[[task]]\njobs = 'wait'",
                                 "[[task]]\njobs = 'runnable: '", "[[task]]\njobs = 'period:1ms'",
                                 "[[task]]\njobs = 3", "[[task]]\njobs = true"})
            row(text, ErrorCode::ConfigBadValue, "2|task.jobs|\"auto\" | \"marks\"");
        row("[[task]]\npriority = 'high'", ErrorCode::ConfigBadValue, "2|task.priority|");
        row("[[task]]\npriority = 1.5", ErrorCode::ConfigBadValue, "2|task.priority|");
        row("clock_hz = 1\ntime_unit = 's'", ErrorCode::ConfigConflict, "2|clock_hz|time_unit");
        row("board = 'juno'\nBoard = 'juno'", ErrorCode::ConfigConflict, "2|Board|board");
    }

    void namesWhatIsWrong()
    {
        QFETCH(int, code);
        QFETCH(QString, arguments);
        const QString outcome = outcomeOf([&] { readConfig(write(QTest::currentDataTag())); });
        QVERIFY2(fails(outcome, static_cast<ErrorCode>(code), arguments), qPrintable(outcome));
    }

    void readsJobRulesAndPriorities()
    {
        const Config config =
            readConfig(write("[[task]]\nname = 'A'\njobs = ' Wait: ns::Samples '\npriority = -2\n"
                             "[[task]]\nname = 'B'\njobs = 'PERIOD'\npriority = '7'\n"
                             "[[task]]\nname = 'C'\n"));
        const std::vector<TaskRule> &tasks = config.settings.tasks;
        QVERIFY((tasks.at(0).jobs == JobSetting{JobRuleKind::Wait, "ns::Samples"}));
        QVERIFY(tasks.at(1).jobs == JobSetting{JobRuleKind::Period});
        QVERIFY(tasks.at(0).priority == -2 && tasks.at(1).priority == 7);
        QVERIFY(!tasks.at(2).jobs && !tasks.at(2).priority);
    }

    void readsDurationsRealsAndTables()
    {
        std::optional<Duration> limit;
        std::optional<double> share;
        const auto read = [&](const char *text) {
            Table::read("f", parseToml(text, "f"), [&](Table &top) {
                top.entries("budget", [&](Table &budget) {
                    limit = budget["limit"].duration();
                    share = budget["share"].real();
                });
            });
        };
        read("[[budget]]\nlimit = '1.5 ms'\nshare = 2");
        QVERIFY(limit == 1500us && share == 2.0);
        QVERIFY(fails(outcomeOf([&] { read("budget = [{limit = 15}]"); }),
                      ErrorCode::ConfigBadValue, "1|budget.limit"));
    }

    void theConfigBesideAFolderCountsAndFlagsOverrideIt()
    {
        QVERIFY(QDir(m_folder->path()).mkdir("snap"));
        const Path ini = write("", "snap/snapshot.ini");
        QCOMPARE(configFor(at("snap")).path, at("snap/counterpoint.toml"));
        QCOMPARE(configFor("-").path, Path());

        write("clock_hz = 1000\nboard = 'juno'\ntrace_ids = [1, 2]");
        QCOMPARE(configFor(at("snap/")).decode.board, "juno");
        const DecodeOptions options = overridden(configFor(write("x", "a.bin")).decode,
                                                 {.tick = TickScale{5, 1}, .traceIds = {{7}}});
        const DecodeOptions expected{.tick = TickScale{5, 1}, .traceIds = {{7}}, .board = "juno"};
        QCOMPARE(options.fingerprint(), expected.fingerprint());

        write("input_format = 'etf'", "snap/counterpoint.toml");
        for (const Path &capture : {at("snap"), ini}) {
            const Config config = configFor(capture);
            QCOMPARE(config.decode.board + config.decode.format, "juno");
            QCOMPARE(config.settings.problems.at(0).kind, ProblemKind::ConfigPassedOver);
        }
        std::filesystem::remove(at("counterpoint.toml"));
        QCOMPARE(configFor(at("snap")).decode.format, "etf");
    }

    void readsValuesAsPeopleTypeThem()
    {
        const Config config =
            readConfig(write("clock_hz = '19,2\u00a0MHz'\n\u00a0load_window\u00a0= '2 msec'\n"
                             "elf = 'build\\fw.elf'\n"
                             "[[budget]]\ncore = '*'\nmetric = 'load'\nmax = '62,5 %'\n"
                             "[[budget]]\ntask = 'A'\nmetric = 'cet'\nmax = '.5ms'\n"
                             "[[budget]]\ntask = 'A'\nmetric = 'cycles'\nmax = '1,200,000'\n"));
        QVERIFY(clockHzOf(config.decode) == 19'200'000U && config.settings.loadWindow == 2ms);
        QCOMPARE(config.decode.symbolFiles.at(0), at("build/fw.elf"));
        QCOMPARE(config.settings.budgets.at(0).max->value, 0.625);
        QCOMPARE(config.settings.budgets.at(1).max->value, 500'000.0);
        QCOMPARE(config.settings.budgets.at(2).max->value, 1'200'000.0);
    }

    void aRateRememberedForOneCaptureLeavesTheOthers()
    {
        const Path file = write("clock_hz = 8\nclock_rates = ['a.bin=us', 'b.bin=5']\n");
        rememberImport({.path = file, .decode = {.rates = {{"b.bin", TickScale::ofRate(1500)}}}});
        QCOMPARE(saved(), "clock_hz = 8\nclock_rates = [\"a.bin=1 MHz\", \"b.bin=1.5 kHz\"]\n");
    }

    void editsLeaveTheRestAlone()
    {
        Editor editor(write("# Rig 2\n\n# The console\n[[channel]]  # first\n  name  = 'é#' # why\n"
                            "kind = 'raw'\n\n[[channel]]\nnumber = 1\n\n[[master]]\nid = 0x10"));
        editor.set("clock_hz", {8});
        editor.set("elf", {Value::List{{"a\"\\.elf"}, {"b"}}});
        editor.set(config::Entry{"channel", 0}, "NAME", {"Log"});
        editor.remove(config::Entry{"channel", 0}, "kind");
        editor.removeEntry({"channel", 1});
        editor.set(config::Entry{"master", 0}, "id", {16});
        editor.set(config::Entry{"master", 0}, "share", {2.0});
        editor.save();
        QCOMPARE(saved(),
                 "# Rig 2\n\nclock_hz = 8\nelf = [\"a\\\"\\\\.elf\", \"b\"]\n\n# The console\n"
                 "[[channel]]  # first\n  name  = \"Log\" # why\n\n[[master]]\nid = 0x10\n"
                 "share = 2.0\n");
    }

    void refusesRatherThanLoseAnything()
    {
        const char *text = "elf = [\n 'a', # kernel\n]\nchannel = [{number = 1}]\nb.c = 1\n"
                           "[[task]]\n[task.limits]\n";
        Editor editor(write(text));
        const std::vector<std::function<void()>> edits{
            [&] { editor.set("elf", {"b"}); },
            [&] { editor.remove("elf"); },
            [&] { editor.set("b", {1}); },
            [&] { editor.addEntry("channel"); },
            [&] {
                editor.set(config::Entry{"channel", 0}, "name", {"x"});
            },
            [&] {
                editor.set(config::Entry{"channel", 1}, "name", {"x"});
            },
            [&] {
                editor.removeEntry({"channel", 0});
            },
            [&] {
                editor.removeEntry({"task", 0});
            }};
        for (const auto &edit : edits) {
            QVERIFY(fails(outcomeOf(edit), ErrorCode::ConfigNotEditable, ""));
            QCOMPARE(editor.text(), text);
        }
    }

    void savingKeepsLinksAndPermissions()
    {
        namespace fs = std::filesystem;
        const Path real = write("", "team.toml");
        fs::create_symlink(real, at("counterpoint.toml"));
        fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
        Editor editor(at("counterpoint.toml"));
        editor.set("board", {"juno"});
        editor.save();
        QCOMPARE(readConfig(real).decode.board, "juno");
        QVERIFY(fs::status(real).permissions() == (fs::perms::owner_read | fs::perms::owner_write));

        fs::permissions(real, fs::perms::owner_read);
        editor.remove("board");
        editor.set("clock_hz", {1});
        QVERIFY(fails(outcomeOf([&] { editor.save(); }), ErrorCode::CannotWrite, ""));
        QCOMPARE(saved(), "board = \"juno\"\n");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void remembersOnlyWhatDiffers()
    {
        Config wanted = readConfig(write(kEverything.toUtf8()));
        rememberImport(wanted);
        QCOMPARE(saved(), kEverything.toUtf8());

        wanted.decode.tick.reset();
        wanted.acceptsTicks = true;
        wanted.decode.format.clear();
        wanted.decode.traceIds = {{2, Protocol::Itm}};
        wanted.decode.symbolFiles = {at("out/app.elf"), "/boot/System.map"};
        wanted.decode.channels.front().kind = PortKind::Guess;
        rememberImport(wanted);
        QCOMPARE(QString::fromUtf8(saved()),
                 QString(kEverything)
                     .remove("clock_hz = 100_000_000\ninput_format = \"tpiu\"\n")
                     .replace("= 16\n", "= 16\ntime_unit = \"ticks\"\n")
                     .replace(R"("0x20:stm", 1)", R"("0x02:itm")")
                     .replace(R"("build/fw.elf")", R"(["out/app.elf", "/boot/System.map"])")
                     .remove("kind = \"value\"\n"));
    }

    /// A model of the settings is edited alongside a file that is written in many styles.
    void randomEditsKeepEveryComment()
    {
        using Settings = std::map<std::string, std::string>;
        const std::vector<std::pair<const char *, Value>> values{
            {"0x1F", {31}},
            {"1e3", {1000.0}},
            {"true", {true}},
            {"''", {""}},
            {"'é = #['", {"é = #["}},
            {"\"\"\"\n[[t]]\\n\"\"\"", {"[[t]]\n"}},
            {"[\n  1,\n  '#',\n]", {Value::List{{1}, {"#"}}}}};
        const auto settingsOf = [](const Value &table) {
            Settings settings;
            for (const Member &member : *table.as<Value::Members>()) {
                if (member.key != "t")
                    settings[member.key] = member.value.spelling();
            }
            return settings;
        };

        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            const auto below = [&](std::size_t limit) { return random() % limit; };
            std::vector<Settings> model(1 + below(4)); // The top level, then the entries.
            QByteArray text;
            QByteArrayList comments;
            const auto endLine = [&] {
                for (auto more = below(3); more > 0; --more) {
                    comments << "# ü [[t]] a = " + QByteArray::number(comments.size()) + ';';
                    text += (below(2) ? " " : "") + comments.back() + '\n';
                }
                text += text.endsWith('\n') && below(2) ? "" : "\n";
            };
            for (Settings &settings : model) {
                text += &settings == model.data() ? "" : (below(2) ? "[[t]]" : " [[ 't' ]]");
                endLine();
                for (const char *key : {"a", "b", "c"}) {
                    if (below(2))
                        continue;
                    const auto &[spelling, value] = values[below(values.size())];
                    text += QByteArray(below(2) ? "%=" : "\t\"%\" = ").replace("%", key) + spelling;
                    settings[key] = value.spelling();
                    endLine();
                }
            }
            text.chop(below(2) ? 1 : 0);
            const bool crlf = seed % 2 != 0 && text.contains('\n');
            Editor editor(write(crlf ? text.replace("\n", "\r\n") : text));

            for (int step = 0; step < 20; ++step) {
                const std::size_t table = below(model.size());
                const auto entry =
                    table ? std::optional(config::Entry{"t", table - 1}) : std::nullopt;
                const std::string key(1, "abcd"[below(4)]);
                const Value &value = values[below(values.size())].second;
                const QString outcome = outcomeOf([&, action = below(8)] {
                    if (action == 0) {
                        editor.addEntry("t");
                        model.emplace_back();
                    } else if (action == 1 && entry) {
                        editor.removeEntry(*entry);
                        model.erase(model.begin() + static_cast<std::ptrdiff_t>(table));
                    } else if (action < 5) {
                        editor.remove(entry, key);
                        model[table].erase(key);
                    } else {
                        editor.set(entry, key, value);
                        model[table][key] = value.spelling();
                    }
                });
                QVERIFY2(outcome == "accepted", (outcome.toStdString() + editor.text()).c_str());
            }

            editor.save();
            const Value top = parseToml(saved().toStdString(), {});
            std::vector<Settings> found{settingsOf(top)};
            if (const Member *entries = top.find("t")) {
                for (const Value &entry : *entries->value.as<Value::List>())
                    found.push_back(settingsOf(entry));
            }
            QVERIFY2(found == model, saved().constData());
            qsizetype from = 0;
            for (const QByteArray &comment : comments)
                QVERIFY2((from = saved().indexOf(comment, from)) >= 0, saved().constData());
            QCOMPARE(saved().count("\r\n"), crlf ? saved().count('\n') : 0);
        }
    }
};

CPT_TEST(ConfigTest)

} // namespace config_test

#include "config_test.moc"
