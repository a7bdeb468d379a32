// The example firmware, run under QEMU, through the importer and into SQL.

#include "agent/examples/app/known_loop.h"
#include "tests/firmware/firmware.h"
#include "tests/support/imported.h"

#include <QTest>

using namespace cpt;

class FirmwareTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const test::Firmware firmware = test::aarch64Firmware();
        if (const QString reason = test::whyUnavailable(firmware); !reason.isEmpty())
            QSKIP(qPrintable(reason));
        const QTemporaryDir folder;
        const test::FirmwareRun run = test::runFirmware(firmware, folder.path());
        QCOMPARE(run.error, "");
        m_capture.emplace(ImportRequest{{run.dumpPath.toStdString()}});
    }

    void hasNoProblems() { QCOMPARE(m_capture->problems(), ""); }

    void aKnownLoopCostsItsInstructionsHoweverOftenItIsPreempted()
    {
        const QStringList jobs = m_capture->rows(
            "SELECT delta, slices FROM job JOIN job_counter USING (entity_id, start_ns) "
            "JOIN entity ON id = entity_id WHERE name = '" KNOWN_LOOP_TASK_NAME "' "
            "AND counter = 'instructions' AND quality = 'exact'");
        QCOMPARE(QString::number(jobs.size()),
                 m_capture->answer("SELECT count(*) FROM job JOIN entity ON id = entity_id WHERE "
                                   "end_ns NOT NULL AND name = '" KNOWN_LOOP_TASK_NAME "'"));

        QSet<int> sliceCounts;
        for (const QString &job : jobs) {
            const int overhead = job.section(' ', 0, 0).toInt() - KNOWN_LOOP_INSTRUCTIONS;
            const int slices = job.section(' ', 1, 1).toInt();
            QVERIFY2(overhead >= 0 && overhead <= KNOWN_LOOP_AARCH64_OVERHEAD_PER_SLICE * slices,
                     qPrintable(job));
            sliceCounts << slices;
        }
        QVERIFY(sliceCounts.contains(1));
        QVERIFY(sliceCounts.size() > 1);
    }

    void controlSometimesMissesItsDeadline()
    {
        QCOMPARE(m_capture->answer("SELECT DISTINCT rt_ns > deadline_ns FROM job JOIN entity ON "
                                   "id = entity_id WHERE name = 'Control' AND complete ORDER BY 1"),
                 "0; 1");
    }

private:
    std::optional<test::Imported> m_capture;
};

QTEST_GUILESS_MAIN(FirmwareTest)
#include "firmware_test.moc"
