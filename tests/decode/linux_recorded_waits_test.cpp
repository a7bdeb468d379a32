// Holds a recording of tests/guest/programs/waits.c to that program's own log.
#include "model/analysis/tables/interference_tables.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace linux_recorded_waits_test {

using namespace cpt;
using namespace cpt::test;

namespace {

/// The program reads its clock outside the system calls, and only once it runs again.
constexpr qint64 kCallsNs = 50'000;

QByteArray recorded(const QString &name)
{
    QFile file(CPT_SOURCE_DIR "/tests/kernels/linux/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Returns when each of the thread's deeds of that kind began and ended.
QList<std::pair<qint64, qint64>> logged(const QString &thread, const QString &what)
{
    QList<std::pair<qint64, qint64>> spans;
    for (const QString &line : QString(recorded("waits.log")).split('\n')) {
        if (const QStringList words = line.split(' '); line.startsWith(thread + ' ' + what))
            spans.append({words[2].toLongLong(), words[3].toLongLong()});
    }
    return spans;
}

bool isNear(const QString &found, qint64 expected)
{
    return std::abs(found.toLongLong() - expected) < kCallsNs;
}

} // namespace

class LinuxRecordedWaitsTest : public QObject {
    Q_OBJECT

    std::optional<Imported> m_trace;
    QMap<QString, QStringList> m_mutexRows; ///< By waiter.

    QString objectsAwaitedBy(const QString &thread, const QString &column)
    {
        return m_trace->answer(
            QString("SELECT DISTINCT o.%1 FROM wait_call JOIN object o ON o.id = object_id JOIN "
                    "entity e ON e.id = entity_id WHERE e.name = '%2' ORDER BY 1")
                .arg(column, thread));
    }

private slots:
    void initTestCase()
    {
        m_trace.emplace(recorded("waits.txt.xz"));
        AnalysisContext context(m_trace->store(), TimeRange::all());
        for (const QString &row : rowsOf(mutexTable(context))) {
            if (const QStringList values = row.split(' '); values[0] == "futex")
                m_mutexRows[values[2]] = values.mid(3);
        }
    }

    void eachWaitForAMutexHasItsLengthAndHolder_data()
    {
        QTest::addColumn<QString>("what");
        QTest::addColumn<QString>("holder");
        QTest::newRow("queue-high") << "waited"
                                    << "queue-low";
        QTest::newRow("queue-mid") << "waited"
                                   << "queue-low";
        QTest::newRow("invert-high") << "waited"
                                     << "invert-low";
        QTest::newRow("robust-high") << "waited"
                                     << "robust-low";
        QTest::newRow("timed-high") << "timed-out"
                                    << "timed-low";
        QTest::newRow("chain-mid") << "waited"
                                   << "chain-low";
        QTest::newRow("chain-high") << "waited"
                                    << "chain-mid";
        QTest::newRow("shared-high") << "waited"
                                     << "shared-low";
        QTest::newRow("requeue-high") << ""
                                      << "requeue-low";
    }

    void eachWaitForAMutexHasItsLengthAndHolder()
    {
        QFETCH(QString, what);
        QFETCH(QString, holder);
        const QString waiter = QTest::currentDataTag();
        const auto spans = what.isEmpty() ? logged(holder, "held") : logged(waiter, what);
        QCOMPARE(spans.size(), 1);
        const QStringList row = m_mutexRows.value(waiter);
        QCOMPARE(row.value(0), "1");
        QVERIFY2(isNear(row[2], spans[0].second - spans[0].first), qPrintable(row[2]));
        QCOMPARE(row[4], holder);
    }

    void theMutexPassesAlongItsQueue()
    {
        QCOMPARE(m_trace->answer("SELECT name FROM mutex_hold JOIN entity ON id = entity_id WHERE "
                                 "name LIKE 'queue-%' ORDER BY start_ns"),
                 "queue-low; queue-high");
        QCOMPARE(m_trace->answer("SELECT count(*) FROM mutex_hold WHERE complete"), "0");
    }

    void theThreadInBetweenKeepsTheHolderOff()
    {
        const QStringList row = m_mutexRows.value("invert-high");
        QCOMPARE(row.value(7), "invert-mid");
        QVERIFY2(isNear(row[6], 1'000'000), qPrintable(row[6]));
        QCOMPARE(m_mutexRows.value("chain-mid").value(6), "0");
        QVERIFY(isNear(m_mutexRows.value("requeue-high").value(5), 500'000));
    }

    void inheritedPrioritiesShowOnlyOnTheirChannel()
    {
        QCOMPARE(m_trace->answer("SELECT priority FROM entity WHERE name = 'chain-low'"), "10");
        QCOMPARE(m_trace->answer("SELECT value FROM point JOIN entity ON channel_id = "
                                 "priority_channel_id WHERE name = 'chain-low'"),
                 "10; 20; 30; 10");
    }

    void nothingElseIsAMutex()
    {
        QCOMPARE(objectsAwaitedBy("sem-taker", "kind"), "futex");
        QCOMPARE(objectsAwaitedBy("meet-high", "kind"), "futex");
        QCOMPARE(objectsAwaitedBy("requeue-high", "kind"), "condition");
        QCOMPARE(objectsAwaitedBy("waits", "name"), "the end of a thread; wait4()");
        QCOMPARE(m_mutexRows.size(), 10);
    }

    void eachMessageIsAJob_data()
    {
        QTest::addColumn<QString>("object");
        QTest::newRow("pipe-reader") << "read of fd 4";
        QTest::newRow("sock-reader") << "read of fd 6";
        QTest::newRow("mq-reader") << "mq_timedreceive of fd 10";
    }

    void eachMessageIsAJob()
    {
        QFETCH(QString, object);
        const QString reader = QTest::currentDataTag();
        QCOMPARE(objectsAwaitedBy(reader, "name"), object);
        const auto messages = logged(reader, "handled");
        const QStringList jobs = m_trace->rows(
            "SELECT activate_ns, end_ns FROM job JOIN entity ON id = entity_id WHERE complete AND "
            "name = '"
            + reader + "' ORDER BY 2");
        QCOMPARE(jobs.size(), messages.size());
        for (qsizetype index = 0; index < jobs.size(); ++index) {
            const QStringList job = jobs[index].split(' ');
            QVERIFY2(isNear(job[0], messages[index].first), qPrintable(jobs[index]));
            // The last job includes the thread's exit.
            QVERIFY2(isNear(job[1], messages[index].second) || index + 1 == jobs.size(),
                     qPrintable(jobs[index]));
        }
    }

    void aLoopOnPollUnderstatesNoResponse()
    {
        QCOMPARE(objectsAwaitedBy("poll-reader", "name"), "ppoll()");
        qint64 worst = 0;
        for (const auto &[sent, done] : logged("poll-reader", "handled"))
            worst = std::max(worst, done - sent);
        QVERIFY(m_trace
                    ->answer("SELECT max(rt_ns) FROM job JOIN entity ON id = entity_id WHERE "
                             "name = 'poll-reader'")
                    .toLongLong()
                > worst - kCallsNs);
    }
};

CPT_TEST(LinuxRecordedWaitsTest)

} // namespace linux_recorded_waits_test

#include "linux_recorded_waits_test.moc"
