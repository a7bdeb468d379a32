// Tests how the threads of an import pass on their work, and analyses that use several threads.

#include "model/analysis/query/parallel.h"
#include "model/analysis/tables/analyses.h"
#include "model/core/error_codes.h"
#include "model/ingest/event_batcher.h"
#include "tests/simulator/simulator.h"
#include "tests/support/frame_formatter.h"
#include "tests/support/imported.h"

#include <QFile>

#include <numeric>

#include "tests/support/runner.h"

namespace threads_test {

using namespace cpt;
using test::bytesOf;
using test::Imported;

namespace {

/// This many events fill every batch more than once.
constexpr int kEvents = 80'000;
static_assert(kEvents > 2 * BatchQueue<int>::kBatches * EventBatcher::kBatchEvents);

/// Returns a BTF trace in which ever more tasks take turns on `core`, from 100 ns on.
QByteArray turnsOn(const char *core)
{
    QString rows;
    for (int turn = 0; turn < kEvents / 2; ++turn) {
        rows += QString("%1,%3,0,T,%3_%4,0,start\n%2,%3,0,T,%3_%4,0,terminate\n")
                    .arg(100 + 10 * turn)
                    .arg(105 + 10 * turn)
                    .arg(core)
                    .arg(turn / 200);
    }
    return rows.toUtf8();
}

QByteArray btf(const QByteArray &rows)
{
    return "#timescale ns\n" + rows;
}

QByteArray damaged(QByteArray bytes)
{
    for (qsizetype at = 30'011; at + 40 < bytes.size(); at += 50'021)
        bytes.replace(at, 40, QByteArray(40, '\xF3'));
    return bytes;
}

QByteArray contentOf(const Path &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void oneThreadAndTwoWriteTheSameStore_data()
    {
        QTest::addColumn<QByteArray>("capture");
        QTest::addColumn<bool>("isDamaged");

        sim::StmModel stm;
        const QByteArray ring =
            bytesOf(sim::simulate(sim::steadyWorkload(kEvents), {.stm = &stm}).image);
        const QByteArray frames = bytesOf(sim::formatFrames(0x20, stm.takeBytes()));
        QTest::newRow("ring") << ring << false;
        QTest::newRow("STM") << frames << false;
        QTest::newRow("BTF") << btf(turnsOn("C")) << false;
        QTest::newRow("BTF that needs a new plan") << btf(turnsOn("C") + turnsOn("D")) << false;
        QTest::newRow("damaged ring") << damaged(ring) << true;
        QTest::newRow("damaged STM") << damaged(frames) << true;
        QTest::newRow("damaged BTF") << damaged(btf(turnsOn("C"))) << true;
    }

    void oneThreadAndTwoWriteTheSameStore()
    {
        QFETCH(QByteArray, capture);
        QFETCH(bool, isDamaged);
        const test::Scratch scratch;
        const Path input = scratch.write("capture", capture);
        Imported one(ImportRequest{.inputs = {input}, .threads = Threading::One});
        Imported two(ImportRequest{.inputs = {input}, .threads = Threading::Several});

        QVERIFY(two.store().capture().events > kEvents / 2);
        QCOMPARE(!two.rows("SELECT kind FROM problem WHERE code = 'damaged'").empty(), isDamaged);
        const QByteArray store = contentOf(two.path());
        QVERIFY(!store.isEmpty());
        QVERIFY(store == contentOf(one.path()));
    }

    void oneThreadAndSeveralAnalyseAlike()
    {
        Imported imported(bytesOf(sim::simulate(sim::steadyWorkload(kEvents / 4)).image));
        ConfiguredStore &store = imported.store();
        const auto tables = [&] {
            QStringList rows;
            AnalysisContext context(store, TimeRange::all());
            for (const Analysis &analysis : analyses()) {
                if (analysis.applies(store.capture()))
                    rows << test::rowsOf(analysis.compute(context));
            }
            return rows;
        };
        QCOMPARE(workersFor(store), 1U);
        const QStringList alone = tables();
        QVERIFY(alone.size() > std::ssize(store.capture().entities));

        // Only a large capture gets threads, so this one claims to be large.
        Capture large = store.capture();
        large.events *= 1000;
        store.setCapture(std::make_shared<const Capture>(std::move(large)));
        if (workersFor(store) == 1)
            QSKIP("There is only one core");
        QCOMPARE(tables(), alone);
    }

    void aTwinReadsAsItsStoreDoes()
    {
        Imported imported(btf(turnsOn("C")));
        ConfiguredStore &store = imported.store();
        Capture large = store.capture();
        large.events *= 1000;
        store.setCapture(std::make_shared<const Capture>(std::move(large)));
        const auto busyTimes = [&] {
            return withTwin(store, 200, [](ConfiguredStore &own, std::size_t task) {
                const auto &entities = own.capture().entities;
                const auto named =
                    std::ranges::find(entities, "C_" + std::to_string(task), &Entity::name);
                const Lane lane = Lane::slicesOf(static_cast<EntityId>(named - entities.begin()));
                Duration busy{};
                for (const Cell &cell :
                     own.cells(lane, own.capture().span, Duration(100), CounterId::None))
                    busy += cell.busy;
                return busy;
            });
        };
        const std::vector expected(200, 200 * Duration(5));
        QVERIFY(busyTimes() == expected);

        const Cancellation cancellation;
        store.setCancellation(cancellation);
        cancellation.cancel();
        QCOMPARE(
            test::errorOf([&] { store.twin()->hasRows(Lane::slicesOn({}), TimeRange::all()); }),
            ErrorCode::Cancelled);
        store.setCancellation({});
        QVERIFY(busyTimes() == expected);
    }

    void whatIngestLearnsOutlastsNewerCatalogs()
    {
        Imported imported(btf("0,D,0,T,A,0,start\n1,A,0,R,R,0,start\n2,A,0,R,R,0,terminate\n"
                              "3,D,0,T,A,0,preempt\n4,C,0,T,A,0,resume\n5,C,0,T,A,0,terminate\n"
                              + turnsOn("C")));
        const auto &entities = imported.store().capture().entities;
        const auto named = [&](std::string_view name) {
            return *std::ranges::find(entities, name, &Entity::name);
        };
        QVERIFY(named("A").migrates);
        QVERIFY(!named("C_199").migrates);
        QCOMPARE(entities[named("R").caller].name, "A");
    }

    void aCancelledImportLeavesNothing()
    {
        const test::Scratch inputs;
        const test::Scratch outputs;
        const Path input = inputs.write("capture", btf(turnsOn("C")));
        Progress progress;
        progress.listener = [&](double fraction) {
            if (fraction > 0.3)
                progress.cancellation.cancel();
        };
        QCOMPARE(
            test::errorOf([&] { importCapture({{input}}, outputs.path("store"), progress, {}); }),
            ErrorCode::Cancelled);
        QVERIFY(std::filesystem::is_empty(outputs.path("")));
    }

    void aBatchQueueKeepsOrderUntilItsConsumerFails()
    {
        constexpr std::size_t good = 1000;
        std::vector<std::size_t> seen;
        BatchQueue<std::size_t> queue(Threading::Several, [&](std::size_t number) {
            if (number == good)
                throw Failure(ErrorCode::CannotWrite);
            seen.push_back(number);
        });
        std::size_t sent = 0;
        const auto code = test::errorOf([&] {
            for (; sent < 2 * good; ++sent) {
                queue.current() = sent;
                queue.send();
            }
        });
        QCOMPARE(code, ErrorCode::CannotWrite);
        QVERIFY(sent < good + BatchQueue<std::size_t>::kBatches);
        QCOMPARE(test::errorOf([&] { queue.drain(); }), ErrorCode::CannotWrite);

        std::vector<std::size_t> expected(good);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(seen, expected);
    }
};

CPT_TEST(ThreadsTest)

} // namespace threads_test

#include "threads_test.moc"
