// Tests the real agent, driven by the simulator, through each transport and into SQL.

#include "tests/simulator/simulator.h"
#include "tests/support/frame_formatter.h"
#include "tests/support/imported.h"
#include "tests/support/stm_snapshot.h"

#include "tests/support/runner.h"

namespace simulation_test {

using namespace cpt;
using test::bytesOf;
using test::Imported;

namespace {

constexpr std::uint8_t kTraceId = 0x20;
constexpr qsizetype kBlockBytes = 1'024;
constexpr const char *kBlockMagic = "\xff\x43\x50\x02";
constexpr std::array kKindNames{"task", "isr", "runnable", "idle"};

constexpr const char *kSlices = "SELECT kind, name, core_id, start_ns, end_ns "
                                "FROM slice JOIN entity ON id = entity_id";
constexpr const char *kSliceCounters = "SELECT kind, name, core_id, start_ns, counter, delta "
                                       "FROM slice_counter JOIN entity ON id = entity_id";
constexpr const char *kJobs = "SELECT kind, name, activate_ns, start_ns, end_ns, cet_ns, "
                              "waiting_ns, complete FROM job JOIN entity ON id = entity_id";
constexpr const char *kEntities = "SELECT kind, name, os_id, priority, deadline_ns FROM entity";

template <typename... Numbers>
QString row(const QString &label, Numbers... numbers)
{
    return QStringList{label, QString::number(numbers)...}.join(' ');
}

QString labelOf(const sim::EntityTruth &entity)
{
    const char *name = entity.kind == sim::EntityKind::Idle ? "Idle" : entity.name.c_str();
    return QString(kKindNames[indexOf(entity.kind)]) + ' ' + name;
}

QStringList sorted(QStringList rows)
{
    rows.sort();
    return rows;
}

/// Returns a few of the rows of `part` that `whole` lacks.
QString strays(const QStringList &part, const QStringList &whole)
{
    const QSet<QString> known(whole.begin(), whole.end());
    QStringList found;
    std::copy_if(part.begin(), part.end(), std::back_inserter(found),
                 [&](const QString &each) { return !known.contains(each); });
    return found.mid(0, 3).join("; ");
}

QStringList trueSlices(const sim::Truth &truth)
{
    QStringList rows;
    for (const sim::TrueSlice &slice : truth.slices)
        rows << row(labelOf(truth.entities[slice.entity]), slice.core, slice.startNs,
                    slice.endNs());
    return sorted(rows);
}

QStringList trueSliceCounters(const sim::Truth &truth)
{
    QStringList rows;
    for (const sim::TrueSlice &slice : truth.slices) {
        const QString head = row(labelOf(truth.entities[slice.entity]), slice.core, slice.startNs);
        for (std::size_t counter = 0; counter < truth.counterNames.size(); ++counter)
            rows << row(head + ' ' + truth.counterNames[counter].c_str(),
                        slice.usage.counters[counter]);
    }
    return sorted(rows);
}

QStringList trueJobTotals(const sim::Truth &truth)
{
    QStringList rows;
    for (const sim::EntityTruth &entity : truth.entities) {
        const sim::JobTotals &jobs = entity.jobs;
        if (jobs.complete > 0)
            rows << row(entity.name.c_str(), jobs.complete, jobs.deadlineMisses, jobs.ipt.sumNs,
                        jobs.cet.sumNs, jobs.preempted.sumNs, jobs.waiting.sumNs, jobs.rt.sumNs,
                        jobs.rt.maxNs);
    }
    return sorted(rows);
}

QStringList trueCoreTotals(const sim::Truth &truth)
{
    QStringList rows;
    for (unsigned core = 0; core < truth.cores.size(); ++core) {
        std::map<sim::EntityKind, sim::Usage> byKind;
        for (const sim::TrueSlice &slice : truth.slices) {
            if (slice.core == core)
                byKind[truth.entities[slice.entity].kind] += slice.usage;
        }
        const sim::Usage &task = byKind[sim::EntityKind::Task];
        const sim::Usage &isr = byKind[sim::EntityKind::Isr];
        const auto &[whole, idle, unknown] = truth.cores[core];
        rows << row("-", core, task.ns, isr.ns, idle.ns, unknown.ns, whole.ns);
        for (std::size_t at = 0; at < truth.counterNames.size(); ++at)
            rows << row(truth.counterNames[at].c_str(), core, task.counters[at], isr.counters[at],
                        idle.counters[at], unknown.counters[at], whole.counters[at]);
    }
    return sorted(rows);
}

void compareEntityTotals(Imported &capture, const sim::Truth &truth)
{
    for (const sim::EntityTruth &entity : truth.entities) {
        if (entity.usage.ns == 0)
            continue;
        QCOMPARE(capture.answer(QString("SELECT sum(end_ns - start_ns), sum(delta) FROM entity "
                                        "JOIN slice_counter ON id = entity_id WHERE counter = "
                                        "'instructions' AND kind || ' ' || name = '%1'")
                                    .arg(labelOf(entity))),
                 row(QString::number(entity.usage.ns), entity.usage.counters[sim::Instructions]));
    }
}

sim::Workload workloadNamed(const QString &name)
{
    constexpr std::uint64_t events = 3'000;
    if (name == "steady")
        return sim::steadyWorkload(events);
    if (name == "bursty")
        return sim::burstyWorkload(3 * events);
    sim::Workload demo = sim::demoWorkload();
    demo.events = 4 * events;
    return demo;
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void everyTransportTellsTheTruth_data()
    {
        QTest::addColumn<QString>("workload");
        QTest::addColumn<unsigned>("seed");
        for (const char *workload : {"demo", "steady", "bursty"}) {
            for (const unsigned seed : {1U, 2U})
                QTest::addRow("%s %u", workload, seed) << workload << seed;
        }
    }

    void everyTransportTellsTheTruth()
    {
        QFETCH(QString, workload);
        QFETCH(unsigned, seed);
        sim::StmModel stm;
        const auto [image, truth] =
            sim::simulate(workloadNamed(workload),
                          {.seed = seed, .counters = 3 + seed, .keepSlices = true, .stm = &stm});

        Imported ring(bytesOf(image));
        QCOMPARE(ring.problems(), "");
        QCOMPARE(sorted(ring.rows(kSlices)), trueSlices(truth));
        QCOMPARE(sorted(ring.rows(kSliceCounters)), trueSliceCounters(truth));
        QCOMPARE(ring.answer("SELECT DISTINCT quality FROM slice_counter"), "exact");
        QCOMPARE(sorted(ring.rows(
                     "SELECT name, sum(complete), count(*) FILTER (WHERE rt_ns > deadline_ns), "
                     "sum(ipt_ns), sum(cet_ns), sum(preempted_ns), sum(waiting_ns), sum(rt_ns), "
                     "max(rt_ns) FROM job JOIN entity ON id = entity_id WHERE kind = 'task' "
                     "GROUP BY id")),
                 trueJobTotals(truth));
        constexpr const char *coreTotals =
            "SELECT counter, core_id, task, isr, idle, unknown, whole FROM core_total";
        QCOMPARE(sorted(ring.rows(coreTotals)), trueCoreTotals(truth));
        compareEntityTotals(ring, truth);

        const test::Scratch scratch;
        const auto frames = sim::formatFrames(kTraceId, stm.takeBytes());
        sim::writeStmSnapshot(scratch.path("snapshot"), kTraceId, frames);
        Imported snapshot(ImportRequest{{scratch.path("snapshot")}});
        Imported bare(bytesOf(frames));
        QCOMPARE(snapshot.problems(), "");
        QCOMPARE(bare.problems(), "");
        for (const char *sql : {kEntities, kSlices, kSliceCounters, kJobs, coreTotals}) {
            const QStringList expected = sorted(ring.rows(sql));
            QCOMPARE(sorted(snapshot.rows(sql)), expected);
            QCOMPARE(sorted(bare.rows(sql)), expected);
        }
    }

    void aLossLeavesATruePartOfTheRun_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QTest::addColumn<QString>("code");

        sim::StmModel stm;
        const sim::Workload workload = workloadNamed("demo");
        auto [image, truth] = sim::simulate(workload, {.keepSlices = true, .stm = &stm});
        m_whole = bytesOf(image);
        m_truth = std::move(truth);
        const QByteArray frames = bytesOf(sim::formatFrames(kTraceId, stm.takeBytes()));
        const qsizetype middle = frames.size() / 32 * 16;

        QTest::newRow("wrapped ring")
            << bytesOf(sim::simulate(workload, {.ringBytes = 8'192}).image) << "data-lost";
        for (const std::size_t kilobytes : {16U, 32U})
            QTest::addRow("rings of %zu KB, which reach back unequally far", kilobytes)
                << bytesOf(sim::simulate(workload, {.ringBytes = kilobytes * 1024}).image)
                << "data-lost";
        // The last core's ring is cut inside a block, at its edge and in the next one's header.
        const qsizetype edge = m_whole.lastIndexOf(kBlockMagic) - 4 * kBlockBytes;
        for (const int offset : {-300, 0, 3})
            QTest::addRow("ring cut at %d", offset) << m_whole.left(edge + offset) << "damaged";
        QTest::newRow("last block overwritten")
            << QByteArray(m_whole).replace(m_whole.lastIndexOf(kBlockMagic), 4, "oops")
            << "damaged";
        QTest::newRow("overwritten ring")
            << QByteArray(m_whole).replace(20'000, 3'000, QByteArray(3'000, '\xff')) << "damaged";
        QTest::newRow("wrapped ETF") << frames.mid(middle) << "skipped-to-sync";
        QTest::newRow("frames missing") << QByteArray(frames).remove(middle, 1'600) << "damaged";
    }

    void aLossLeavesATruePartOfTheRun()
    {
        QFETCH(QByteArray, damaged);
        QFETCH(QString, code);
        Imported capture(damaged);
        QVERIFY2(capture.answer("SELECT code FROM problem").contains(code),
                 qPrintable(capture.problems()));

        // A loss may shorten a slice, but never gives its time to another entity. Without its
        // activations, a task's slices are also parted where it takes a message.
        const QString inside = QString(kSlices)
            + " WHERE kind <> 'runnable' AND end_ns NOT IN (SELECT start_ns FROM loss) "
              "AND start_ns NOT IN (SELECT end_ns FROM loss UNION SELECT start_ns FROM capture) "
              "AND name NOT IN ('SlipEstimator', 'BrakeActuator')";
        QVERIFY(capture.rows(inside).size() > 20);
        QCOMPARE(strays(capture.rows(inside), trueSlices(m_truth)), "");

        const QString completeJobs = "SELECT kind, name, start_ns, end_ns, cet_ns FROM job "
                                     "JOIN entity ON id = entity_id WHERE complete";
        QVERIFY(capture.rows(completeJobs).size() > 100);
        QCOMPARE(strays(capture.rows(completeJobs), Imported(m_whole).rows(completeJobs)), "");
        const QString responses = "SELECT name, start_ns, rt_ns FROM job JOIN entity ON id = "
                                  "entity_id WHERE complete AND rt_ns IS NOT NULL";
        QCOMPARE(strays(capture.rows(responses), Imported(m_whole).rows(responses)), "");
        QCOMPARE(capture.answer("SELECT * FROM core_total WHERE unknown < 0"), "");
    }

    void coresThatACutRemovedAreShownAsLost()
    {
        const QByteArray image = bytesOf(sim::simulate(workloadNamed("steady")).image);
        Imported capture(image.left(image.size() / 2 + 100));
        QCOMPARE(capture.answer("SELECT core_id FROM loss JOIN capture USING (start_ns, end_ns)"),
                 "2; 3");
    }

private:
    QByteArray m_whole;
    sim::Truth m_truth;
};

CPT_TEST(SimulationTest)

} // namespace simulation_test

#include "simulation_test.moc"
