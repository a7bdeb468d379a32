// Tests files of each version, which every later release must read as this one does. The files are
// never made again.
//
// The ring and the stream came from the agent on the processor of tests/agent/scripted_cpu.h, where
// a nanosecond is a tick, a cycle and half an instruction. Core 1 runs Net for 3 µs. Core 0 has 48
// rounds of 20 µs, from 20 µs on, with a pause before round 24 in which it records nothing for the
// first 10 of 20 µs. A round, in µs:
//
//   0    Logger is activated and starts    3.5  Control waits for Bus; Logger resumes
//   1    Logger locks Bus                  5.5  Logger unlocks; Control locks, and calls Filter
//   2    the ISR Tick                      6.5  a sample at 0x1010, called from 0x2008
//   2.5  Tick activates Control and ends   7    Filter ends; unlock; Level is round - 5; Frame
//                                          7.5  Control ends, and 0.5 later Logger
//
// The first store holds the ring and overflow.itm: "A", "B", an overflow and "C" on port 1.
#include "tests/app/program.h"
#include "tests/support/runner.h"

#include <QCryptographicHash>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace frozen_test {

using namespace cpt::test;

namespace {

QString frozen(const QString &name)
{
    return QFileInfo(CPT_SOURCE_DIR "/tests/frozen/" + name).canonicalFilePath();
}

QString ofEach(const QString &table, const QString &figures, const QString &condition = "1")
{
    return QString("SELECT e.name, %1 FROM %2 t JOIN entity e ON e.id = t.entity_id WHERE e.kind "
                   "!= 'idle' AND %3 GROUP BY 1 ORDER BY 1")
        .arg(figures, table, condition);
}

QJsonObject named(const QJsonValue &rows, const QString &name)
{
    for (const QJsonValueRef row : rows.toArray()) {
        if (row.toObject()["name"] == name)
            return row.toObject();
    }
    return {};
}

} // namespace

class FrozenTest : public QObject, private Program {
    Q_OBJECT

    QJsonDocument json(const QStringList &arguments)
    {
        return QJsonDocument::fromJson(run(arguments + QStringList{"--format", "json"}).out);
    }

private slots:
    void holdsTheScriptedRun_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *name : {"ring-v1.cpt", "stream-v1.cpt", "store-v1.cptdb"})
            QTest::newRow(name) << frozen(name);
    }

    void holdsTheScriptedRun()
    {
        QFETCH(QString, file);
        QCOMPARE(answer(file,
                        "SELECT name, kind, os_id, priority, period_ns, deadline_ns FROM entity "
                        "WHERE kind != 'idle' ORDER BY 1"),
                 "Control,task,1,5,20000,8000; Filter,runnable,4,,,; Logger,task,2,1,,; "
                 "Net,task,8,2,,; Tick,isr,3,9,,");
        QCOMPARE(answer(file, ofEach("job", "count(*), sum(cet_ns), max(rt_ns)")),
                 "Control,48,144000,5000; Filter,48,72000,; Logger,48,216000,8000; "
                 "Net,1,3000,3000; Tick,48,24000,");
        QCOMPARE(
            answer(
                file,
                ofEach(
                    "slice_counter",
                    "sum(delta * (counter = 'cycles')), sum(delta * (counter = 'instructions'))")),
            "Control,144000,72000; Filter,72000,36000; Logger,216000,108000; Net,3000,1500; "
            "Tick,24000,12000");

        const QString spans = "count(*), min(start_ns), sum(end_ns - start_ns)";
        QCOMPARE(answer(file, ofEach("mutex_hold", spans)),
                 "Control,48,25500,72000; Logger,48,21000,216000");
        QCOMPARE(answer(file, ofEach("mutex_wait", spans)), "Control,48,23500,96000");
        QCOMPARE(answer(file, ofEach("wait", spans)), "Control,48,23500,96000");
        QCOMPARE(answer(file, ofEach("sample", "count(*), min(ts_ns), sum(weight)")),
                 "Control,48,26500,960000");
        QCOMPARE(answer(file,
                        "SELECT start_ns, end_ns FROM loss JOIN core ON id = core_id WHERE name = "
                        "'Core 0'"),
                 "500000,510000");
        QCOMPARE(answer(file,
                        "SELECT name, count(*), min(ts_ns) FROM point JOIN channel ON id = "
                        "channel_id WHERE name IN ('Frame', 'Level') GROUP BY 1"),
                 "Frame,48,27000; Level,48,27000");
        QCOMPARE(answer(file,
                        "SELECT min(value), max(value) FROM point JOIN channel ON id = channel_id "
                        "WHERE name = 'Level'"),
                 "-5,42");
        QCOMPARE(answer(file, "SELECT name FROM mutex"), "Bus");
        QCOMPARE(answer(file, "SELECT count(*) FROM problem WHERE code = 'damaged'"), "0");

        // These come from the prefix sums.
        const QJsonObject logger = named(json({"stats", file})["entities"], "Logger");
        QCOMPARE(logger["time_ns"], 216'000);
        QCOMPARE(logger["instructions_total"], 108'000);
        QCOMPARE(
            run({"profile", file, "--elf", frozen("symbols.map"), "--event", "timer", "--folded"})
                .out,
            "Control;control;filter 960000\n");
    }

    void theStoreHasEveryKindOfTrack()
    {
        const QString store = frozen("store-v1.cptdb");
        QCOMPARE(answer(store, "SELECT count(DISTINCT kind), max(levels) FROM track"), "9,2");
        QCOMPARE(answer(store, "SELECT group_concat(char(value), '') FROM stimulus"), "ABC");
        QCOMPARE(answer(store, "SELECT count(*) FROM channel_loss"), "1");
    }

    /// The store is of tests/kernels/freertos/full.cpt, and the figures are that firmware's own.
    void aStoreOfVersion3KeepsObjectsAndWhatEachWaitWasFor()
    {
        const QString store = frozen("store-v3.cptdb");
        QCOMPARE(answer(store,
                        ofEach("job", "count(*), sum(rt_ns > deadline_ns)",
                               "e.name IN ('Dma', 'Overrun')")),
                 "Dma,20,6; Overrun,20,5");
        QCOMPARE(answer(store,
                        "SELECT name, kind, count(*) FROM flow JOIN object ON id = object_id WHERE "
                        "name IN ('Samples', 'DMA done') GROUP BY 1"),
                 "DMA done,semaphore,20; Samples,queue,101");
        QCOMPARE(answer(store,
                        "SELECT name, count(*) FROM wait JOIN object ON id = object_id GROUP BY 1"),
                 "DMA done,20; SPI bus,2");
    }

    /// In microseconds, A has a period of 2,000 and a deadline of 1,000, and was once called Old.
    /// Its first job began unseen and is seen for 1,200. Three more take 500 from 2,000 on, an
    /// activation is refused at 4,600, and a row between 6,500 and 8,000 cannot be read. It then
    /// stops, and at 30,000 the target restarts. There it has one job, and is suspended.
    void aStoreOfVersion2KeepsWhatAVerdictNeeds()
    {
        const QString store = frozen("store-v2.cptdb");
        write("old.toml", "[[budget]]\ntask = 'Old'\nmetric = 'per'\nmax = '3ms'\n");
        const QJsonDocument result = json({"check", store, "--config", "old.toml"});
        const QJsonArray checks = result["checks"].toArray();
        QCOMPARE(checks.size(), 2);
        QCOMPARE(checks[0]["violations"], 2);
        QCOMPARE(checks[0]["observed"], 500'000);
        QCOMPARE(checks[1]["violations"], 1);
        QCOMPARE(checks[1]["observed"], 24'000'000);
        QCOMPARE(result["gaps"].toArray().size(), 1);
        QCOMPARE(result["gaps"][0]["start_ns"], 6'500'000);
        QCOMPARE(result["gaps"][0]["end_ns"], 8'000'000);
        QCOMPARE(answer(store, "SELECT count(*) FROM track WHERE kind = 'dormancy'"), "1");
    }

    /// Only drawing reads the upper levels, and only where slices are narrower than pixels.
    void theStoresSummariesDrawAsFreshOnesDo()
    {
        write("old/run.cptdb", contentsOf(frozen("store-v1.cptdb")));
        QDir(m_folder.path()).mkdir("new");
        QCOMPARE(run({"import", frozen("ring-v1.cpt"), frozen("overflow.itm"), "--clock-hz", "1e9",
                      "-o", "new/run.cptdb"})
                     .status,
                 0);
        for (const QString folder : {"old", "new"})
            QCOMPARE(run({"render", folder + "/run.cptdb", "--to", "100ms", "--size", "400x700",
                          "-o", folder + ".png"})
                         .status,
                     0);

        // The old store has two channels for its mutex, in place of the marks under the holders.
        const auto strip = [&](const QString &name, int top, int height) {
            return QImage::fromData(read(name)).copy(0, top, 400, height);
        };
        QVERIFY(!strip("old.png", 0, 372).isNull());
        QCOMPARE(strip("old.png", 0, 372), strip("new.png", 0, 372));     // Cores and tasks.
        QCOMPARE(strip("old.png", 398, 17), strip("new.png", 398, 17));   // The mutex's holders.
        QCOMPARE(strip("old.png", 511, 128), strip("new.png", 447, 128)); // The other channels.
    }

    void readsARecording()
    {
        // The expected figures were added up from the file's lines.
        const QString file = frozen("record-v1.txt");
        QCOMPARE(answer(file, ofEach("slice", "count(*), sum(end_ns - start_ns)")),
                 "sh,4,10575553");
        QCOMPARE(answer(file, "SELECT counter, sum(delta) FROM slice_counter GROUP BY 1"),
                 "page-faults,65; task-clock,10624390");
        QCOMPARE(answer(file, ofEach("sample", "count(*), sum(weight)")), "sh,2,10000000");
    }

    void readsEveryKeyOfTheConfig()
    {
        // The ring states its rate, so the config's is not used.
        const QString ring = frozen("ring-v1.cpt");
        const QString config = frozen("config-v1.toml");
        const QJsonValue entities = json({"stats", ring, "--config", config})["entities"];
        QCOMPARE(named(entities, "Scribe")["time_ns"], 216'000);
        QCOMPARE(named(entities, "Net")["kind"], "idle");
        QCOMPARE(run({"query", ring, "--config", config, "--format", "csv", "--sql",
                      "SELECT min(start_ns) AS t FROM wait"})
                     .out,
                 "t\r\n1023500\r\n");

        // At that rate, two deadlines and the budget on CET hold, but not the one on peak load.
        // The ring has a loss, which would prevent any pass.
        const QJsonDocument checks =
            json({"check", ring, "--config", config, "--clock-hz", "500e6", "--allow-gaps"});
        QCOMPARE(checks["passed"], 3);
        QCOMPARE(checks["failed"], 1);
        QCOMPARE(json({"compare", ring, ring, "--config", config, "--allow-gaps"})["passed"], 1);

        const char *firstReading = "SELECT min(ts_ns) AS t FROM point JOIN channel "
                                   "ON id = channel_id WHERE name LIKE '%Battery%'";
        QCOMPARE(run({"query", frozen("overflow.itm"), "--config", frozen("config-v1-others.toml"),
                      "--format", "csv", "--sql", firstReading})
                     .out,
                 "t\r\n3000\r\n");
    }

    void readsBookmarks()
    {
        const QString ring = frozen("ring-v1.cpt");
        const QByteArray digest =
            QCryptographicHash::hash(QFile::encodeName(ring) + '\0', QCryptographicHash::Sha256);
        write(".local/share/counterpoint/notes/" + digest.left(16).toHex() + ".json",
              contentsOf(frozen("bookmarks-v1.json")));
        QCOMPARE(
            run({"report", ring, "--sections", "bookmarks", "--capture-clock", "-o", "notes.html"})
                .status,
            0);
        const QString report = QString::fromUtf8(read("notes.html"));
        QVERIFY(report.contains("The first tick"));
        QVERIFY(report.contains("Control waits for the bus – 总线"));
        QVERIFY(report.contains("From 23,5") && report.contains("to 25,5"));
    }

    void readsBookmarksOfVersion2()
    {
        shell("rm -rf .local");
        write("elsewhere.bin", contentsOf(frozen("ring-v1.cpt")));
        write(".local/share/counterpoint/notes/691755cab091c0b0b8c23203c2338b45.json",
              contentsOf(frozen("bookmarks-v2.json")));
        QCOMPARE(run({"report", "elsewhere.bin", "--sections", "bookmarks", "-o", "2.html"}).status,
                 0);
        const QString report = QString::fromUtf8(read("2.html"));
        QVERIFY(report.contains("The first tick"));
        QVERIFY(report.contains("Control waits for the bus – 总线"));
    }

    void readsALayout()
    {
        const auto picture = [&] {
            run({"render", frozen("ring-v1.cpt"), "-o", "lanes.svg"});
            return read("lanes.svg");
        };
        const QByteArray usual = picture();
        QVERIFY(usual.contains(">Level<") && usual.contains(">Net<")
                && !usual.contains(">Filter<"));
        QVERIFY(usual.indexOf(">Logger<") < usual.indexOf(">Control<"));

        write(".config/counterpoint/layouts/0.json", contentsOf(frozen("layout-v1.json")));
        const QByteArray saved = picture();
        QVERIFY(!saved.contains(">Level<") && !saved.contains(">Net<")
                && saved.contains(">Filter<"));
        QVERIFY(saved.indexOf(">Control<") < saved.indexOf(">Logger<"));
        QVERIFY(saved.lastIndexOf(">Logger<") < saved.lastIndexOf(">Tick<"));

        // The saved order is also the order of load, so only its reverse shows that it is read.
        QByteArray reversed = contentsOf(frozen("layout-v1.json"));
        reversed.replace("task:Logger", "task:?")
            .replace("task:Tick", "task:Logger")
            .replace("task:?", "task:Tick");
        write(".config/counterpoint/layouts/0.json", reversed);
        QVERIFY(picture().lastIndexOf(">Tick<") < picture().lastIndexOf(">Logger<"));
    }
};

CPT_TEST(FrozenTest)

} // namespace frozen_test

#include "frozen_test.moc"
