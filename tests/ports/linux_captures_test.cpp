// Holds captures that the Linux agent made in the guest to the program's own log.
// tests/guest/guest_agent_test.cpp has the commands that record them. Those called "released"
// are of the same program with `hooks`, built on the agent of release 0.1.0.
#include "tests/ports/linux/stated_loop.h"

#include <QFile>

#include "tests/support/runner.h"

namespace linux_captures_test {

using namespace cpt;
using namespace cpt::test;

namespace {

QByteArray keptFile(const QString &name)
{
    QFile file(CPT_SOURCE_DIR "/tests/kernels/linux/agent-" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

StatedLoop kept(const QString &name)
{
    return {keptFile(name + ".cpt.xz"), keptFile(name + ".log")};
}

} // namespace

class LinuxCapturesTest : public QObject {
    Q_OBJECT

private slots:
    void jobsAndVerdictFollowTheLog_data()
    {
        QTest::addColumn<QString>("problems");
        for (const char *name : {"stated", "skips", "timerfd", "hooks"})
            QTest::newRow(name) << "OnlySomeThreads";
        QTest::newRow("totals") << "OffCpuUntimed; OnlySomeThreads";
        for (const char *name : {"released", "released-skips"})
            QTest::newRow(name) << "OffCpuUnexplained; OnlySomeThreads; ReleaseUnseen";
    }
    void jobsAndVerdictFollowTheLog()
    {
        QFETCH(QString, problems);
        StatedLoop loop = kept(QTest::currentDataTag());
        QCOMPARE(loop.differences(), QStringList());
        QCOMPARE(loop.capture().problems(), problems);
        QCOMPARE(loop.capture().answer("SELECT count(*) FROM entity WHERE kind = 'idle'"), "0");
    }

    void causesAreToldApartAsFarAsTheRecordsAllow()
    {
        QCOMPARE(kept("stated").causes(), StatedLoop::kAllCauses);
        QCOMPARE(kept("hooks").causes(), StatedLoop::kAllCauses);
        QCOMPARE(kept("totals").causes(), StatedLoop::kCausesByTotals);
        QCOMPARE(kept("released").causes(),
                 "more-work; page-faults; mutex logger; off-cpu; off-cpu; mutex logger; "
                 "late-start; off-cpu");
    }

    void threadsShareTheirCpuOnlyWhereThatIsKnown()
    {
        QCOMPARE(kept("stated").capture().answer("SELECT name FROM core"), "CPU 0");
        for (const char *name : {"totals", "released"})
            QCOMPARE(
                kept(name).capture().answer("SELECT count(*), sum(name LIKE 'Thread %') FROM core"),
                "5 5");
    }

    // The emulated PMU counts each instruction, and a cycle's work has 200,000 of them.
    void aPreemptedJobHasItsOwnExactCounts()
    {
        StatedLoop loop = kept("stated");
        const Capture &capture = loop.capture().store().capture();
        for (const std::size_t cycle : {10U, 80U, 100U, 190U}) {
            const Count count =
                loop.jobs()[cycle].counts[capture.findCounter("instructions")].value_or(Count{});
            QCOMPARE(count.quality, Quality::Exact);
            QVERIFY(count.value > 200'000 && count.value < 210'000);
        }
        QCOMPARE(loop.jobs()[40].counts[capture.findCounter("page_faults")], Count{400});
    }
};

CPT_TEST(LinuxCapturesTest)

} // namespace linux_captures_test

#include "linux_captures_test.moc"
