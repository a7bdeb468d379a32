// Runs both cross-built recorders in the guest, where programs/loop.c has 200 cycles and calls
// estimate() once in each.
#include "tests/guest/guest.h"
#include "tests/support/runner.h"

namespace cross_recorder_test {

using namespace cpt::test;

class CrossRecorderTest : public QObject {
    Q_OBJECT

    Guest m_guest;

private slots:
    void initTestCase()
    {
        CPT_REQUIRE_GUEST();
        if (!QFile::exists(CPT_RECORDER_ARMV7))
            QSKIP("arm-linux-gnueabihf-g++ is not installed.");
        m_guest.install("loop");
        m_guest.install(CPT_RECORDER_ARM64, "arm64");
        m_guest.install(CPT_RECORDER_ARMV7, "armv7");
        const Outcome run = m_guest.boot(R"(
            for name in arm64 armv7; do
                $name -o $name.txt --function estimate --function libc:getppid \
                    -- env A=1 sh -c "exec loop $name.csv clean" 2> $name.said
            done)");
        QVERIFY2(run.status == 0,
                 run.out + m_guest.read("arm64.said") + m_guest.read("armv7.said"));
    }

    void recordsAFunctionBehindWrappers_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"arm64", "armv7"})
            QTest::newRow(name) << name;
    }

    void recordsAFunctionBehindWrappers()
    {
        QFETCH(const QString, name);
        const QByteArray said = m_guest.read(name + ".said");
        QVERIFY2(said.contains("Calls of estimate in loop: 200."), said);
        QVERIFY2(said.contains("No call of getppid in libc.so.6"), said);
        QCOMPARE(m_guest.answer(name + ".txt",
                                "SELECT count(*) FROM job JOIN entity ON entity.id = entity_id "
                                "WHERE name = 'estimate'"),
                 "200");
    }
};

CPT_TEST(CrossRecorderTest)

} // namespace cross_recorder_test

#include "cross_recorder_test.moc"
