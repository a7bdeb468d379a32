// Records programs/loop.c in the guest, and holds verdicts and causes to the program's own log.
#include "tests/guest/guest.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/support/runner.h"

namespace loop_test {

using namespace cpt::test;

namespace {

constexpr qint64 kDeadlineNs = 1'000'000;
/// The program notes a cycle's end a little before the kernel sees it sleep, or exit.
constexpr qint64 kToleranceNs = 40'000;

struct LoggedCycle {
    qint64 release = 0;
    qint64 response = 0;
    bool isLate = false;
};

QList<LoggedCycle> cyclesIn(const QByteArray &log)
{
    QList<LoggedCycle> cycles;
    for (const QByteArray &line : log.trimmed().split('\n').mid(1)) {
        const QList<QByteArray> fields = line.split(',');
        cycles.append({fields[1].toLongLong(), fields[4].toLongLong(), fields[5] == "1"});
    }
    return cycles;
}

} // namespace

class LoopTest : public QObject {
    Q_OBJECT

    Guest m_guest;

    QJsonObject json(const QStringList &arguments)
    {
        return QJsonDocument::fromJson(m_guest.run(arguments + QStringList{"--format", "json"}).out)
            .object();
    }

private slots:
    void initTestCase()
    {
        CPT_REQUIRE_GUEST();
        m_guest.install("loop");
        m_guest.install(CPT_RECORDER_ARM64);
        const Outcome run = m_guest.boot(
            "counterpoint-record -o program.txt -- loop program.csv\n"
            "counterpoint-record -o system.txt --system -- loop system.csv\n"
            "counterpoint-record -o inheriting.txt -- loop inheriting.csv pi\n"
            "counterpoint-record -o functions.txt --function estimate --function control_law "
            "-- loop functions.csv\n"
            "counterpoint-record -o clean.txt -- loop clean.csv clean");
        QVERIFY2(run.status == 0, run.out);
        m_guest.write("counterpoint.toml", "[[task]]\nname = \"ctrl\"\ndeadline = \"1ms\"\n");
    }

    void theLateCyclesAreThoseOfTheLog_data()
    {
        QTest::addColumn<bool>("hasFaults");
        for (const char *recording : {"program", "system", "inheriting", "functions"})
            QTest::newRow(recording) << true;
        QTest::newRow("clean") << false;
    }
    void theLateCyclesAreThoseOfTheLog()
    {
        QFETCH(bool, hasFaults);
        const QString name = QTest::currentDataTag();
        const QList<LoggedCycle> cycles = cyclesIn(m_guest.read(name + ".csv"));
        const QStringList jobs =
            m_guest
                .answer(name + ".txt",
                        "SELECT activate_ns, rt_ns FROM job JOIN entity e ON e.id = entity_id "
                        "WHERE e.name = 'ctrl' AND complete ORDER BY start_ns")
                .split("; ");
        QCOMPARE(cycles.size(), 200);
        QCOMPARE(jobs.size(), cycles.size());

        int late = 0;
        qint64 worstError = 0;
        for (qsizetype index = 0; index < jobs.size(); ++index) {
            const qint64 response = jobs[index].section(',', 1).toLongLong();
            QCOMPARE(jobs[index].section(',', 0, 0).toLongLong(), cycles[index].release);
            QCOMPARE(response > kDeadlineNs, cycles[index].isLate);
            worstError = std::max(worstError, std::abs(response - cycles[index].response));
            late += cycles[index].isLate ? 1 : 0;
        }
        qInfo("%d cycles are late. Response times differ by at most %lld ns.", late, worstError);
        QVERIFY(worstError <= kToleranceNs);
        QCOMPARE(late > 0, hasFaults);

        const QJsonObject check = json({"check", name + ".txt"})["checks"][0].toObject();
        QCOMPARE(check["outcome"].toString(), hasFaults ? "failed" : "passed");
        QCOMPARE(check["violations"].toInt(), late);
    }

    void eachPlantedCauseIsNamed_data()
    {
        QTest::addColumn<QString>("recording");
        QTest::addColumn<int>("cycle");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("culprit");
        QTest::addColumn<QString>("words");
        const auto add = [](const char *recording, int cycle, const char *cause,
                            const char *culprit, const char *words) {
            QTest::addRow("%s, cycle %d", recording, cycle)
                << recording << cycle << cause << culprit << words;
        };
        for (const char *recording : {"program", "system", "inheriting"}) {
            add(recording, 20, "more-work", "", "more instructions");
            add(recording, 40, "page-faults", "", " page faults (typically none)");
            add(recording, 60, "mutex", "logger", "held by logger");
            add(recording, 80, "blocked", "sensor", "until sensor");
            add(recording, 100, "preemption", "safety", "safety preempted it");
            add(recording, 120, "more-work", "", "more instructions");
            add(recording, 130, "backlog", "ctrl", "earlier jobs");
            add(recording, 170, "late-start", "safety", "safety held the core");
        }
        for (const char *recording : {"program", "system"})
            add(recording, 150, "mutex", "logger", "Priority inversion: vision");
        add("functions", 20, "more-work", "control_law", "mostly in control_law");
        add("functions", 40, "page-faults", "estimate", "mostly in estimate");
    }
    void eachPlantedCauseIsNamed()
    {
        QFETCH(QString, recording);
        QFETCH(int, cycle);
        QFETCH(QString, cause);
        QFETCH(QString, culprit);
        QFETCH(QString, words);
        const QStringList command{"explain", recording + ".txt",        "--task", "ctrl",
                                  "--job",   QString::number(cycle + 1)};
        const QJsonObject found = json(command);
        const QString sentence = m_guest.run(command).out;
        QVERIFY2(sentence.startsWith("Late by") && sentence.contains(words), qPrintable(sentence));
        QCOMPARE(found["cause"].toString(), cause);
        QCOMPARE(found["culprit"].toString(), culprit);
    }

    void probesHoldUpNoCycle()
    {
        // Four threads end while the loop runs. No planted fault makes a cycle as long as this.
        for (const LoggedCycle &cycle : cyclesIn(m_guest.read("functions.csv")))
            QVERIFY(cycle.response < 5 * kDeadlineNs);
    }

    void aThreadsExitIsInNoJob()
    {
        // Under PREEMPT_RT, freeing the recorder's events keeps an exiting thread for many periods.
        QCOMPARE(
            m_guest.answer("clean.txt",
                           "SELECT e.name, count(*), max(rt_ns) < 1000000 FROM job JOIN entity e "
                           "ON e.id = entity_id WHERE e.name IN ('filter', 'actuate') "
                           "AND complete GROUP BY 1"),
            "actuate,200,1; filter,200,1");
    }

    void theEmulatedPmuCountsThePlantedWork()
    {
        const QJsonArray counters =
            json({"explain", "program.txt", "--task", "ctrl", "--job", "21"})["counters"].toArray();
        double extra = 0;
        for (const auto &each : counters) {
            const QJsonObject row = each.toObject();
            if (row["counter"] == "instructions")
                extra = row["this"].toDouble() - row["typical"].toDouble();
        }
        // Without --system, the interrupts of that time count too.
        QVERIFY2(std::abs(extra - 1'200'000) < 24'000, qPrintable(QString::number(extra)));
    }
};

CPT_TEST(LoopTest)

} // namespace loop_test

#include "loop_test.moc"
