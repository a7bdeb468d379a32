// Tests when page faults are the cause of a long job, and when they are only evidence.
#include "model/analysis/explain/explanation.h"
#include "tests/support/imported.h"

#include "tests/support/runner.h"

namespace page_faults_test {

using namespace cpt;

namespace {

/// Returns BTF with five jobs of 200 µs and `usual` faults. The third is 1 ms longer, and has
/// `own`.
QByteArray traceWith(int usual, int own)
{
    QString rows = "#timescale us\n";
    int instructions = 0;
    int faults = 0;
    for (int job = 0; job < 5; ++job) {
        const auto add = [&](int time, const char *event) {
            rows += QString("%1,Cpu,0,SIG,cycles,0,write,%2\n%1,Cpu,0,SIG,instructions,0,write,%2\n"
                            "%1,Cpu,0,SIG,page-faults,0,write,%3\n%1,Cpu,0,T,A,%4,%5\n")
                        .arg(time)
                        .arg(instructions)
                        .arg(faults)
                        .arg(job)
                        .arg(event);
        };
        const int length = job == 2 ? 1200 : 200;
        rows += QString("%1,Timer,0,T,A,%2,activate\n").arg(job * 2000).arg(job);
        add(job * 2000, "start");
        instructions += length * 1000;
        faults += job == 2 ? own : usual;
        add(job * 2000 + length, "terminate");
    }
    return rows.toUtf8();
}

} // namespace

class PageFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void faultsAreBlamedOnlyIfTheyCanFillTheTime_data()
    {
        QTest::addColumn<int>("usual");
        QTest::addColumn<int>("own");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<bool>("isEvidence");
        QTest::newRow("many") << 0 << 300 << "page-faults" << true;
        QTest::newRow("many more than usual") << 50 << 350 << "page-faults" << true;
        QTest::newRow("too few for a millisecond") << 0 << 3 << "more-work" << true;
        QTest::newRow("as many as usual") << 300 << 310 << "more-work" << false;
        QTest::newRow("none") << 0 << 0 << "more-work" << false;
    }
    void faultsAreBlamedOnlyIfTheyCanFillTheTime()
    {
        QFETCH(int, usual);
        QFETCH(int, own);
        QFETCH(QString, cause);
        QFETCH(bool, isEvidence);
        test::Imported capture(
            traceWith(usual, own),
            {.counters = {{"cycles", 64}, {"instructions", 64}, {"page-faults", 64}}});
        ConfiguredStore &store = capture.store();
        const auto &entities = store.capture().entities;
        EntityId task = EntityId::None;
        for (const EntityId id : entities.ids())
            task = entities[id].name == "A" ? id : task;

        const Job job = chooseJob(store, task, TimeRange::all(), std::nullopt).job;
        const Explanation result =
            explain(store, job, findReference(store, task, basisFor(job), TimeRange::all()));
        QCOMPARE(QString(kCauseNames[indexOf(result.cause)].data()), cause);
        QCOMPARE(result.work.faults.has_value(), isEvidence);
        QCOMPARE(result.work.faults.value_or(ExtraFaults{own}).own, own);
    }
};

CPT_TEST(PageFaultsTest)

} // namespace page_faults_test

#include "page_faults_test.moc"
