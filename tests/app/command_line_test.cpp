#include "tests/app/program.h"
#include "tests/support/nested_trace.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QXmlStreamReader>

namespace command_line_test {

using namespace cpt::test;

class CommandLineTest : public QObject, private Program {
    Q_OBJECT

    static QJsonObject named(const QJsonValue &rows, const QString &name)
    {
        for (const QJsonValueRef row : rows.toArray()) {
            if (row.toObject()["name"] == name)
                return row.toObject();
        }
        return {};
    }

private slots:
    void initTestCase()
    {
        writeTwoTasks(m_folder);
        writeFileIn(m_folder, "empty.cpt", {});
        writeFileIn(m_folder, "typo.toml", "# Rig 2\nclok_hz = 1\n");
        writeFileIn(m_folder, "config.svg", {});
        writeFileIn(m_folder, "letter.txt", "Dear reader,\nthis is no trace.\n");
        writeFileIn(m_folder, "headers.btf", "#version 2.3.0\n#timeScale us\n");
    }

    void profilesRunnables()
    {
        writeFileIn(m_folder, "nested.btf", nestedTrace());
        QCOMPARE(run({"profile", "nested.btf", "--task", "Control", "--job", "2", "--folded"}).out,
                 "Control 10000\nControl;Filter 20000\n");
        const QJsonDocument answer =
            QJsonDocument::fromJson(run({"profile", "nested.btf", "--counter", "misses", "--event",
                                         "misses", "--function", "Plan", "--format", "json"})
                                        .out);
        QCOMPARE(answer["total"].toInt(), 310);
        QCOMPARE(answer["calls"][1]["function"].toString(), "Filter");
        QCOMPARE(answer["calls"][1]["total"].toInt(), 120);
        QVERIFY(run({"profile", "nested.btf", "--function", "Flan"}).err.contains("\"Plan\"?"));
        QCOMPARE(run({"profile", "two.btf"}).status, 2);
    }

    void explainsAJob()
    {
        QVERIFY(run({"explain", "two.btf", "--task", "Slow"})
                    .out.contains("Quick preempted it for 200"));
        const QJsonDocument answer = QJsonDocument::fromJson(
            run({"explain", "two.btf", "--task", "slow", "--job", "1", "--format", "json"}).out);
        QCOMPARE(answer["cause"].toString(), "preemption");
        QCOMPARE(named(answer["parties"], "Quick")["this_ns"].toInt(), 200'000);

        const Outcome typo = run({"explain", "two.btf", "--task", "Slwo"});
        QCOMPARE(typo.status, 2);
        QVERIFY(typo.err.contains("Did you mean \"Slow\""));
        QCOMPARE(run({"explain", "two.btf", "--task", "Slow", "--job", "2"}).status, 2);
    }

    void anImportedStoreAnswersAsItsCaptureDoes()
    {
        QCOMPARE(run({"import", "--counter", "misses:32", "two.btf", "-o", "two.cptdb"}).status, 0);
        QCOMPARE(csv("two.cptdb",
                     "SELECT start_ns, delta, 1.5 AS x, NULL AS y FROM slice_counter ORDER BY 1"),
                 "start_ns,delta,x,y\r\n100000,30,1.5,\r\n400000,7,1.5,\r\n600000,80,1.5,\r\n");
    }

    void infoDescribesStandardInput()
    {
        const Outcome info =
            run({"info", "-", "--format", "json"}, contentsOf(m_folder.filePath("two.btf")));
        const QJsonDocument json = QJsonDocument::fromJson(info.out);
        QCOMPARE(json["format"], "btf");
        QCOMPARE(json["end_ns"], 1'000'000);
        QCOMPARE(named(json["entities"], "Quick")["kind"], "task");
    }

    void statsCoverARangeAndSayWhatIsInferred()
    {
        const Outcome stats = run({"stats", "two.btf", "--counter", "misses", "--from", "0.25ms",
                                   "--to", "800us", "--format", "json"});
        const QJsonValue entities = QJsonDocument::fromJson(stats.out)["entities"];
        const QJsonObject slow = named(entities, "Slow");
        QCOMPARE(slow["time_ns"], 350'000);
        QCOMPARE(slow["misses_total"], 15 + 40);
        QCOMPARE(slow["misses_quality"], "inferred");
        QVERIFY(slow["cet_max_ns"].isNull());
        QCOMPARE(named(entities, "Quick")["rt_max_ns"], 200'000);
        QCOMPARE(named(entities, "Quick")["misses_quality"], "exact");
    }

    void aChangedFileOrOptionIsImportedAgain()
    {
        const QString path = writeTwoTasks(m_folder, "First", "changing.btf");
        const QDateTime written = QFileInfo(path).lastModified();
        const auto backdate = [&] {
            QFile file(path);
            return file.open(QIODevice::Append)
                && file.setFileTime(written, QFile::FileModificationTime);
        };
        QVERIFY(backdate());
        QVERIFY(csv(path, "SELECT name FROM entity").contains("First"));
        writeTwoTasks(m_folder, "Other", "changing.btf");
        QVERIFY(backdate());
        QVERIFY(csv(path, "SELECT name FROM entity").contains("Other"));
        QVERIFY(run({"info", path, "--time-unit", "ms", "--format", "csv"})
                    .out.contains("end_ns,1000000000\r"));
    }

    void theConfigBesideACaptureAppliesUnlessOverridden()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("rig"));
        writeTwoTasks(m_folder, "Quick", "rig/two.btf");
        writeFileIn(m_folder, "rig/counterpoint.toml", "clock_rates = 'two.btf=ms'");
        const auto endsAt = [&](const QByteArray &ns, const QStringList &arguments) {
            return run(QStringList{"info", "--format", "csv"} + arguments)
                .out.contains("end_ns," + ns + '\r');
        };
        QVERIFY(endsAt("1000000000", {"rig/two.btf"}));
        QVERIFY(endsAt("500", {"rig/two.btf", "--clock-hz", "2e9"}));
        QVERIFY(endsAt("1000000000", {"two.btf", "--config", "rig/counterpoint.toml"}));
        QCOMPARE(run({"import", "rig/two.btf", "-o", "rig.cptdb"}).status, 0);
        QVERIFY(endsAt("1000000000", {"rig.cptdb"}));
    }

    void aChangedSymbolFileIsImportedAgain()
    {
        const auto storesAfter = [&](const QByteArray &symbols) {
            writeFileIn(m_folder, "System.map", symbols);
            run({"info", "two.btf", "--elf", "System.map"});
            return QDir(m_folder.filePath("cache/counterpoint")).entryList({"*.cptdb"}).size();
        };
        const qsizetype before = storesAfter("00001000 T main\n");
        QCOMPARE(storesAfter("00001000 T start\n"), before + 1);
    }

    void aCorruptCacheEntryIsRebuilt()
    {
        const QByteArray expected = "n\r\n3\r\n";
        QCOMPARE(csv("two.btf", "SELECT count(*) AS n FROM slice"), expected);
        for (const QString &entry :
             QDir(m_folder.filePath("cache/counterpoint")).entryList({"*.cptdb"}))
            writeFileIn(m_folder, "cache/counterpoint/" + entry, "SQLite format 3");
        QCOMPARE(csv("two.btf", "SELECT count(*) AS n FROM slice"), expected);
    }

    void rendersBothKindsOfPicture()
    {
        QCOMPARE(run({"render", "two.btf", "-o", "a.png", "--size", "640x200"}).status, 0);
        QCOMPARE(QImage(m_folder.filePath("a.png")).size(), QSize(640, 200));

        QCOMPARE(run({"render", writeTwoTasks(m_folder, kMarkupName, "markup.btf"), "-o", "a.svg"})
                     .status,
                 0);
        QXmlStreamReader svg(contentsOf(m_folder.filePath("a.svg")));
        QString words;
        while (!svg.atEnd()) {
            svg.readNext();
            QVERIFY(svg.name() != u"img");
            words += svg.text();
        }
        QVERIFY(!svg.hasError());
        QVERIFY(words.contains("Slow") && words.contains("<img"));
    }

    void rendersInTheThemeAskedFor()
    {
        for (const bool dark : {false, true}) {
            QCOMPARE(run({"render", "two.btf", "-o", "a.png", "--theme", dark ? "dark" : "light"})
                         .status,
                     0);
            QCOMPARE(QImage(m_folder.filePath("a.png")).pixelColor(1, 1).lightness() < 128, dark);
        }
    }

    void namesStayText()
    {
        QCOMPARE(run({"report", writeTwoTasks(m_folder, kMarkupName, "markup.btf"), "-o", "r.html"})
                     .status,
                 0);
        const QByteArray report = contentsOf(m_folder.filePath("r.html"));
        QVERIFY(report.contains("&lt;img src=x onerror=alert(1)&gt;"));
        QVERIFY(!report.contains(kMarkupName));
        QCOMPARE(csv(writeTwoTasks(m_folder, "=1+1", "formula.btf"),
                     "SELECT name FROM entity WHERE name LIKE '=%'"),
                 "name\r\n'=1+1\r\n");
    }

    void netTimesSaySoAndGoIntoTheModel()
    {
        writeFileIn(m_folder, "rules.toml",
                    "[[overhead]]\ntype = 'ContextSwitch'\ntime = '10us'\n"
                    "[[overhead]]\ntype = 'MpuSwitch'\ntime = '1us'\n");
        const QStringList input{"two.btf", "--config", "rules.toml", "--counter", "misses"};
        const Outcome stats = run(QStringList{"stats", "--net", "--format", "json"} + input);
        const QJsonObject figures = QJsonDocument::fromJson(stats.out).object();
        QVERIFY(stats.err.contains("no such events: MpuSwitch"));
        QCOMPARE(figures["net"].toInt(), 1);
        QCOMPARE(named(figures["entities"], "Slow")["cet_max_ns"].toInt(), 680'000);
        QCOMPARE(named(figures["entities"], "Slow")["rt_max_ns"].toInt(), 1'000'000);
        QVERIFY(run(QStringList{"stats", "--net"} + input).out.contains("with net CET"));
        QVERIFY(!run(QStringList{"stats"} + input).out.contains("net"));

        QCOMPARE(run(QStringList{"model", "-o", "model.json"} + input).status, 0);
        const QJsonObject model =
            QJsonDocument::fromJson(contentsOf(m_folder.filePath("model.json"))).object();
        const QJsonValue slow = named(model["entities"], "Slow");
        QCOMPARE(model["rules"][1]["use"].toString(), "no-events");
        QCOMPARE(slow["execution_time"]["mean_ns"].toInt(), 680'000);
        QCOMPARE(named(slow["counters"], "misses")["total"].toInt(), 110);

        const QByteArray tool = "<TracingTool xmlns='http://inchron.com/callisto/0.1.0'/>";
        const QString path = writeFileIn(m_folder, "tool.json", tool);
        QCOMPARE(run({"model", "two.btf", "--callisto", path, "-o", "tool.json"}).status, 2);
        QCOMPARE(contentsOf(path), tool);
    }

    void refusals_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *cause, const QStringList &arguments) {
            QTest::newRow(cause) << arguments << cause;
        };
        row("absent.btf", {"info", "absent.btf"});
        row("empty.cpt is empty", {"info", "empty.cpt"});
        row("letter.txt is not a capture", {"stats", "letter.txt"});
        row("headers.btf holds no events", {"info", "headers.btf"});
        row("Use one of", {"info", "two.btf", "--input-format", "ctrl"});
        row("1 to 64 bits", {"info", "two.btf", "--counter", "misses:65"});
        row("such as 1.5ms", {"stats", "two.btf", "--from", "soon"});
        row("holds none of the capture", {"stats", "two.btf", "--from", "5s"});
        row("ends in .html", {"report", "two.btf", "-o", "two.btf"});
        row("never overwritten", {"import", "two.cptdb", "-o", "./two.cptdb"});
        row("config.svg is one of the inputs",
            {"render", "two.btf", "--config", "config.svg", "-o", "config.svg"});
        row("two.cptdb is one of the inputs",
            {"import", "two.btf", "--elf", "two.cptdb", "-o", "two.cptdb"});
        row("Cannot read absent.toml", {"info", "two.btf", "--config", "absent.toml"});
        row(R"(typo.toml, line 2: there is no setting "clok_hz". Did you mean "clock_hz"?)",
            {"info", "two.btf", "--config", "typo.toml"});
        row("such as 0x20:stm", {"info", "two.btf", "--trace-id", "0x20:etm"});
        row("built in (juno)", {"info", "two.btf", "--board", "uno"});
        row("Cannot write nowhere/a.png", {"render", "two.btf", "-o", "nowhere/a.png"});
        row("no such table", {"query", "two.btf", "--sql", "SELECT * FROM slices"});
        row("only reads", {"query", "two.btf", "--sql", "DELETE FROM entity"});
        row("light or dark", {"render", "two.btf", "-o", "a.png", "--theme", "blue"});
        row("no display", {"two.btf"});
    }

    void refusals()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const Outcome outcome = run(arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
    }
};

CPT_TEST(CommandLineTest)

} // namespace command_line_test

#include "command_line_test.moc"
