#include "tests/app/run_in.h"
#include "tests/simulator/simulator.h"
#include "tests/support/hand_made_trace.h"
#include "tests/support/periodic_trace.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace checks_test {

using namespace cpt;
using namespace cpt::test;

/// Runs `check` and `compare` as CI would.
class ChecksTest : public QObject {
    Q_OBJECT

    struct Result : Outcome {
        QJsonArray rows(const char *table) const
        {
            return QJsonDocument::fromJson(out)[table].toArray();
        }
    };

    Result run(QStringList arguments, const QString &config = {})
    {
        if (!config.isNull())
            arguments << "--config" << writeFileIn(m_folder, "rules.toml", config.toUtf8());
        return {runIn(m_folder, CPT_PROGRAM, arguments + QStringList{"--counter", "misses"})};
    }

    /// Returns a TOML table of `keys`, which are separated by semicolons.
    static QString entry(const char *table, QString keys)
    {
        return QString("[[%1]]\n%2\n").arg(table, keys.replace("; ", "\n"));
    }

    /// Joins the values that `row` has for `keys`.
    static QString digest(const QJsonValue &row, const QStringList &keys)
    {
        QStringList parts;
        for (const QString &key : keys) {
            if (const QJsonValue value = row[key]; !value.isNull())
                parts << (value.isString() ? value.toString()
                                           : QString::number(value.toDouble(), 'g', 12));
        }
        return parts.join(' ');
    }

    static QString verdictOf(const QJsonValue &row)
    {
        return digest(row, {"outcome", "observed", "violations", "obstacle", "nearest"});
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        writeFileIn(m_folder, "a.btf", periodicTrace({100, 100, 300, 100, 200}));
        writeFileIn(m_folder, "slower.btf", periodicTrace({300, 310, 320, 330, 340}, "Net"));
        writeFileIn(m_folder, "noisy.btf", periodicTrace({100, 110, 300, 100, 200}));
        writeFileIn(m_folder, "markup.btf", periodicTrace({100}, kMarkupName));
    }

    void budgets_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *keys, const char *expected) {
            QTest::newRow(keys) << keys << expected;
        };
        row("task='Ctl'; metric='cet'; max='300us'", "passed 300000 0");
        row("task='C*'; metric='CET'; max='0.15ms'", "failed 300000 2");
        row("task='Ctl'; metric='cet'; max='150us'; allow=2", "passed 300000 2");
        row("task='Ctl'; metric='cet'; max='150us'; allow=1", "failed 300000 2");
        row("task='Ctl'; metric='rt'; min='111us'", "failed 110000 3");
        row("task='Ctl'; metric='cet'; statistic='mean'; max='160us'", "passed 160000 0");
        row("task='Ctl'; metric='cet'; statistic='p50'; max='99us'", "failed 100000 1");
        row("task='Ctl'; metric='cet'; statistic='total'; max='800us'", "passed 800000 0");
        row("task='Ctl'; metric='misses'; max=25", "failed 30 1");
        row("task='Ctl'; metric='misses'; statistic='total'; min=80", "passed 80 0");
        row("task='Ctl'; metric='twice'; max=39.5", "failed 60 2");
        row("task='Ctl'; metric='load'; max='15%'", "failed 0.16 1");
        row("core='*'; metric='load'; max='27%'", "passed 0.26 0");
        // What ran in the first 10 us is unknown.
        row("core='*'; metric='load'; max='26%'", "unevaluated 0.26 incomplete");
        row("core='Cpu'; metric='peak_load'; window='1ms'; max='69%'", "failed 0.7 1");
        row("core='Cpu'; metric='peak_load'; window='1s'; max='69%'", "unevaluated no-value");
        row("task='Ctrl'; metric='cet'; max='1s'", "unevaluated unknown-task Ctl");
        row("core='Gpu'; metric='load'; max='99%'", "unevaluated unknown-core Cpu");
        row("task='Ctl'; metric='mises'; max=99", "unevaluated unknown-counter misses");
        row("task='Ctl'; metric='misses'; max='5%'", "unevaluated wrong-unit");
        row("task='Log'; metric='rt'; max='1s'", "unevaluated no-activations");
    }

    void budgets()
    {
        QFETCH(QString, keys);
        QFETCH(QString, expected);
        const Result result =
            run({"check", "a.btf", "--format", "json"},
                entry("formula", "name='twice'; value='2 * misses'") + entry("budget", keys));
        QVERIFY2(result.rows("checks").size() == 1, qPrintable(result.err));
        QCOMPARE(verdictOf(result.rows("checks").first()), expected);
        QCOMPARE(result.status, expected.startsWith("passed") ? 0 : 1);
    }

    void noRulePassesOnABrokenInstrument_data()
    {
        QTest::addColumn<QByteArray>("trace");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("obstacle");
        const auto job = [](const char *header, int end, int misses) {
            return QString("#version 2.3.0\n%1\n"
                           "0,Cpu,0,SIG,misses,0,write,0\n0,Timer,0,T,A,0,activate\n"
                           "0,Cpu,0,T,A,0,start\n%2,Cpu,0,SIG,misses,0,write,%3\n"
                           "%2,Cpu,0,T,A,0,terminate\n")
                .arg(header)
                .arg(end)
                .arg(misses)
                .toUtf8();
        };
        const char *us = "#timeScale us";
        const QString deadline = entry("task", "name = 'A'; deadline = '1ms'");
        const QString cet = entry("budget", "task = 'A'; metric = 'cet'; max = '1ms'");
        const QString misses = entry("budget", "task = 'A'; metric = 'misses'; max = 9");
        QTest::newRow("sound") << job(us, 5, 3) << deadline + cet + misses << "";
        QTest::newRow("stopped, deadline") << job(us, 0, 3) << deadline << "no-clock";
        QTest::newRow("stopped, budget") << job(us, 0, 3) << cet << "no-clock";
        QTest::newRow("guessed, deadline") << job("", 5, 3) << deadline << "no-clock";
        QTest::newRow("guessed, budget") << job("", 5, 3) << cet << "no-clock";
        QTest::newRow("stuck counter") << job(us, 5, 0) << misses << "no-value";
        QTest::newRow("mostly unknown")
            << job(us, 5, 3)
                + "10,Cpu,0,I,Tick,0,start\n990,Cpu,0,I,Tick,1,start\n"
                  "1000,Cpu,0,I,Tick,1,terminate\n"
            << entry("budget", "core = '*'; metric = 'load'; max = '20%'") << "incomplete";
    }

    void noRulePassesOnABrokenInstrument()
    {
        QFETCH(const QByteArray, trace);
        QFETCH(const QString, rule);
        QFETCH(const QString, obstacle);
        const Result result =
            run({"check", writeFileIn(m_folder, QTest::currentDataTag() + QString(".btf"), trace),
                 "--format", "json"},
                rule);
        QCOMPARE(result.status, obstacle.isEmpty() ? 0 : 1);
        QCOMPARE(result.rows("checks").first()["obstacle"].toString(), obstacle);
    }

    void aHungJobFailsThoughOthersAreQueuedBehindIt()
    {
        writeFileIn(m_folder, "hung.btf",
                    "#timeScale us\n0,Timer,0,T,A,0,activate\n0,Cpu,0,T,A,0,start\n"
                    "5000,Timer,0,T,A,1,activate\n5500,Timer,0,STI,Last,0,trigger\n");
        const Result result = run({"check", "hung.btf", "--format", "json"},
                                  entry("budget", "task='A'; metric='get'; max='2ms'"));
        QCOMPARE(digest(result.rows("checks").first(), {"outcome", "violations"}), "failed 1");
    }

    void aGuessedUnitOfTimeMissesNoDeadlineInSeconds()
    {
        writeFileIn(m_folder, "unitless.btf",
                    "#version 2.3.0\n0,Timer,0,T,A,0,activate\n0,Cpu,0,T,A,0,start\n"
                    "900,Cpu,0,T,A,0,terminate\n");
        const Result result = run({"stats", "unitless.btf", "--format", "json"},
                                  entry("task", "name='A'; deadline='500ns'"));
        QCOMPARE(digest(result.rows("entities").first(), {"name", "jobs", "misses"}), "A 1");
    }

    void aRangeLeavesJobsOutAndSaysSo()
    {
        const QString config = entry("budget", "task='Ctl'; metric='cet'; max='150us'");
        const Result cut = run({"check", "a.btf", "--to", "2.1ms", "--format", "json"}, config);
        QCOMPARE(digest(cut.rows("checks").first(), {"outcome", "jobs", "jobs_left_out"}),
                 "passed 2 1");
        // The job that this range cuts takes 200 us.
        const Result late = run({"check", "a.btf", "--from", "4.1ms", "--format", "json"}, config);
        QCOMPARE(digest(late.rows("checks").first(), {"outcome", "observed"}), "failed 200000");
        const Result none = run({"check", "a.btf", "--from", "4.3ms"}, config);
        QCOMPARE(none.status, 1);
        QVERIFY(none.out.contains("No complete job lies in the range."));
    }

    void wrongConfigs_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("place");
        const auto row = [](const char *table, const char *keys, const char *place) {
            QTest::newRow(keys) << entry(table, keys) << place;
        };
        row("budget", "task='A'; metric='cet'; max=1200", "line 4.*budget.max");
        row("budget", "core='A'; metric='load'; max=70", "line 4.*budget.max.*70%");
        row("budget", "task='A'; metric='misses'; min='1ms'", "line 3.*misses.*no timing");
        row("budget", "task='A'; metric='cet'; maxx='1ms'", "line 4.*maxx.*budget.max");
        row("budget", "task='A'; metric='cet'", "line 1.*max");
        row("budget", "metric='cet'; max='1ms'", "line 1.*task");
        row("budget", "core='A'; metric='cet'; max='1ms'", "line 3.*budget.metric");
        row("budget", "core='A'; metric='peak_load'; max='1%'", "line 1.*window");
        row("budget", "task='A'; metric='rt'; max='1s'; statistic='p90'; allow=1", "line 6.*allow");
        row("limit", "task='A'; metric='cet'; max_increase=5", "line 4.*limit.max_increase");
        row("limit", "task='A'; metric='rt'", "line 1.*max_increase");
    }

    void wrongConfigs()
    {
        QFETCH(QString, config);
        QFETCH(QString, place);
        const Result result = run({"check", "a.btf"}, config);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.err.contains(QRegularExpression(place)), qPrintable(result.err));
    }

    void badUsage()
    {
        const Result noRules = run({"check", "a.btf"});
        QCOMPARE(noRules.status, 2);
        QVERIFY(noRules.err.contains("nothing to check"));
        QCOMPARE(run({"compare", "a.btf"}).status, 2);
        QCOMPARE(run({"compare", "a.btf", "a.btf", "a.btf"}).status, 2);
        QCOMPARE(run({"compare", "a.btf", "noisy.btf", "--junit", "noisy.btf"}).status, 2);
        QVERIFY(contentsOf(m_folder.filePath("noisy.btf")).startsWith("#version"));
    }

    void junitHasACaseForEachCheck()
    {
        const QString config = entry("task", "name='Ctl'; deadline='109us'")
            + entry("task", "name='Gone'; deadline='1s'")
            + entry("budget", "task='<*'; metric='cet'; max='1ms'");
        QCOMPARE(run({"check", "markup.btf", "--junit", "out.xml"}, config).status, 1);

        QXmlStreamReader xml(contentsOf(m_folder.filePath("out.xml")));
        QStringList seen;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            seen << xml.name().toString();
            for (const char *key : {"name", "tests", "failures", "errors"}) {
                if (xml.attributes().hasAttribute(key))
                    seen.back() += ' ' + xml.attributes().value(key).toString();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(
            seen,
            QStringList({"testsuites counterpoint 3 1 1", "testsuite markup.btf 3 1 1",
                         "testcase Ctl: deadline", "failure", "testcase Gone: deadline", "error",
                         QString("testcase %1: CET").arg(kMarkupName), "system-out"}));
    }

    void theSimulatorsDeadlinesAreJudgedAsItKnowsThem()
    {
        const auto [image, truth] = sim::simulate(sim::demoWorkload());
        writeFileIn(m_folder, "demo.cpt",
                    QByteArray(reinterpret_cast<const char *>(image.data()), std::ssize(image)));
        const Result result = run({"check", "demo.cpt", "--format", "json"});
        qint64 misses = 0;
        const QJsonArray checks = result.rows("checks");
        for (const QJsonValue row : checks) {
            const sim::EntityTruth *task =
                truth.find(sim::EntityKind::Task, row["name"].toString().toStdString());
            QVERIFY(task);
            QCOMPARE(row["observed"].toInteger(), task->jobs.rt.maxNs);
            QCOMPARE(row["violations"].toInteger(), static_cast<qint64>(task->jobs.deadlineMisses));
            misses += row["violations"].toInteger();
        }
        QVERIFY(misses > 0);
        QCOMPARE(result.status, 1);
    }

    void aTaskThatIsIdlenessMissesNothing()
    {
        const Result result =
            run({"stats", "a.btf", "--format", "json"},
                "idle_tasks = ['Ctl']\n" + entry("task", "name = 'Ctl'; deadline = '1us'"));
        QCOMPARE(result.status, 0);
        QVERIFY(!result.rows("entities").isEmpty());
        for (const QJsonValue row : result.rows("entities"))
            QVERIFY(row["misses"].isNull());
    }

    void theLargestChangeComesFirst()
    {
        writeFileIn(m_folder, "steady.btf", periodicTrace({150, 150, 160, 170, 170}));
        const Result result = run({"compare", "steady.btf", "slower.btf", "--format", "json"});
        QCOMPARE(result.status, 0);
        // The deviations are the square roots of 80 and of 200.
        QCOMPARE(digest(result.rows("changes").first(),
                        {"name", "metric", "before", "after", "relative", "spread", "jobs_before",
                         "stddev_before", "stddev_after"}),
                 "Ctl cet 160000 320000 1 beyond 5 8944 14142");
        const QJsonArray unmatched = result.rows("unmatched");
        QCOMPARE(unmatched.size(), 2);
        QCOMPARE(digest(unmatched[0], {"name", "only_in"}), "Net after");
        QCOMPARE(digest(unmatched[1], {"name", "only_in"}), "Log before");
    }

    void noiseIsCalledNoise()
    {
        QVERIFY(run({"compare", "a.btf", "noisy.btf"}).out.startsWith("No change stands out"));
        QVERIFY(run({"compare", "a.btf", "a.btf"}).out.startsWith("No figure changed."));
    }

    void limits_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *keys, const char *expected) {
            QTest::newRow(keys) << keys << expected;
        };
        row("task='Ctl'; metric='cet'; max_increase='100%'", "passed 320000 0");
        row("task='Ctl'; metric='cet'; max_increase='99%'", "failed 320000 1");
        row("task='Ctl'; metric='cet'; statistic='max'; max_increase='40us'", "passed 340000 0");
        row("task='Ctl'; metric='misses'; max_increase=15", "failed 32 1");
        row("task='Ctl'; metric='st'; max_decrease='1%'", "failed 675000 1");
        row("task='Log'; metric='cet'; max_increase='5%'", "unevaluated one-sided");
        row("task='Clt'; metric='cet'; max_increase='5%'", "unevaluated unknown-task Ctl");
    }

    void limits()
    {
        QFETCH(QString, keys);
        QFETCH(QString, expected);
        const Result result =
            run({"compare", "a.btf", "slower.btf", "--format", "json"}, entry("limit", keys));
        QVERIFY2(result.rows("limits").size() == 1, qPrintable(result.err));
        QCOMPARE(verdictOf(result.rows("limits").first()), expected);
        QCOMPARE(result.status, expected.startsWith("passed") ? 0 : 1);
    }

    void eachCaptureHasItsOwnConfig()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("old"));
        writeFileIn(m_folder, "old/a.btf", periodicTrace({100}));
        writeFileIn(m_folder, "old/counterpoint.toml", "[[task]]\nname='Log'\nrename='Net'\n");
        const Result result = run({"compare", "old/a.btf", "slower.btf", "--format", "json"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.rows("unmatched").size(), 0);
    }

    void threadsOfOneNamePairThoughTheirNumbersChange()
    {
        const QString trace = "#timeScale us\n#counterpoint entity A app task %1 - - -\n"
                              "#counterpoint entity B app task %2 - - -\n"
                              "0,Cpu,0,T,A,0,start\n1,Cpu,0,T,A,0,terminate\n"
                              "5,Cpu,0,T,B,0,start\n9,Cpu,0,T,B,0,terminate\n";
        writeFileIn(m_folder, "first.btf", trace.arg(101).arg(102).toUtf8());
        writeFileIn(m_folder, "second.btf", trace.arg(201).arg(202).toUtf8());
        const Result result = run({"compare", "first.btf", "second.btf", "--format", "json"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.rows("unmatched").size(), 0);
    }

    void theReportHasBoth()
    {
        QCOMPARE(run({"report", "markup.btf", "--baseline", "a.btf", "-o", "report.html"},
                     entry("budget", "task='<*'; metric='cet'; max='1us'"))
                     .status,
                 0);
        const QByteArray page = contentsOf(m_folder.filePath("report.html"));
        QVERIFY(page.contains("A budget is broken by &lt;img"));
        QVERIFY(page.contains("<h2>Compared with a.btf</h2>"));
        QVERIFY(!page.contains(kMarkupName));
    }
};

CPT_TEST(ChecksTest)

} // namespace checks_test

#include "checks_test.moc"
