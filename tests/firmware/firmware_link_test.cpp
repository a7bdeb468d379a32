// The example firmware writes each record to its ring and to an STM or ITM. QEMU logs those stores,
// and models of the hardware turn them into captures, both intact and damaged.

#include "agent/examples/app/tasks.h"
#include "tests/firmware/firmware.h"
#include "tests/support/itm_model.h"
#include "tests/support/stm_model.h"
#include "tests/support/transport.h"

#include <map>

#include "tests/support/runner.h"

namespace firmware_link_test {

using namespace cpt;
using namespace cpt::test;

namespace {

constexpr std::uint8_t kFirstMaster = 0x40;
constexpr std::size_t kSyncBytes = 512;
constexpr qsizetype kBlockBytes = 1'024;

enum class Output : std::uint8_t { Stm, Itm };

// Ids depend on the order in which names arrive, so rows are compared by name.
constexpr std::array kTables{
    "SELECT kind, name, os_id, priority, period_ns, deadline_ns, migrates FROM entity",
    "SELECT kind, name, core_id, start_ns, end_ns FROM slice JOIN entity ON id = entity_id",
    "SELECT kind, name, core_id, start_ns, end_ns, counter, delta, quality FROM slice_counter "
    "JOIN entity ON id = entity_id",
    "SELECT kind, name, core_id, activate_ns, start_ns, end_ns, ipt_ns, cet_ns, preempted_ns, "
    "waiting_ns, rt_ns, complete, slices FROM job JOIN entity ON id = entity_id",
    "SELECT kind, name, start_ns, counter, delta, quality FROM job_counter "
    "JOIN entity ON id = entity_id",
    "SELECT kind, name, ts_ns, value FROM point JOIN channel ON id = channel_id",
    "SELECT * FROM core_total",
    "SELECT * FROM hook_cost",
    "SELECT * FROM loss",
    "SELECT * FROM stimulus",
    "SELECT start_ns, end_ns, events, time_base, simulated FROM capture"};

// Returns a capture's measurements. Entities are identified by number, as a loss may drop a name.
// Slices that touch a loss or an end of the capture are left out, as they may be cut short.
// So are rows that touch the first receive after a loss, which may or may not have had to wait.
QStringList claimsOf(Imported &capture, const QString &condition = "true")
{
    const QString edges =
        "WITH edge(core, ns) AS MATERIALIZED (SELECT core_id, start_ns FROM loss UNION SELECT "
        "core_id, end_ns FROM loss UNION SELECT core_id, min(start_ns) FROM slice GROUP BY 1 "
        "UNION SELECT core_id, max(end_ns) FROM slice GROUP BY 1), "
        "taken(ns) AS MATERIALIZED (SELECT first FROM (SELECT min(ts_ns) AS first, outcome FROM "
        "(SELECT end_ns AS ns FROM loss UNION SELECT 0) JOIN object_event ON ts_ns >= ns AND "
        "operation = 'receive' GROUP BY ns) WHERE outcome = 'done') ";
    const QString clear = "(core_id, start_ns) NOT IN edge AND (core_id, end_ns) NOT IN edge";
    const auto rows = [&](const QString &table, const QString &figures, const QString &filter) {
        return capture.rows(
            edges
            + QString("SELECT '%1', kind, os_id, start_ns, end_ns, %2 FROM %1 claim JOIN "
                      "entity ON id = entity_id WHERE %3 AND %4 AND start_ns NOT IN taken "
                      "AND end_ns NOT IN taken")
                  .arg(table, figures, filter, condition));
    };
    return rows("slice", "core_id", clear)
        + rows("slice_counter", "counter, delta", "quality = 'exact' AND " + clear)
        + rows("job", "cet_ns", "complete")
        + rows("job_counter", "counter, delta", "quality = 'exact'");
}

constexpr const char *kNotJustBeforeALoss =
    "NOT EXISTS (SELECT 1 FROM loss WHERE loss.start_ns - claim.end_ns BETWEEN 0 AND 1000000)";

QStringList sorted(QStringList rows)
{
    rows.sort();
    return rows;
}

/// The stores from `first` up to `end` find the FIFO full.
struct Overflow {
    std::size_t first = 0;
    std::size_t end = 0;
    bool namesMasters = true; // On an STM, selects MERR rather than GERR.
};

struct Stream {
    std::vector<std::uint8_t> bytes;
    std::size_t overflowAt = 0;
};

Stream throughStm(const std::vector<DeviceStore> &stores, Overflow overflow)
{
    sim::StmModel stm({.syncBytes = kSyncBytes});
    std::size_t overflowAt = 0;
    for (std::size_t index = 0; index < stores.size(); ++index) {
        const DeviceStore &store = stores[index];
        const auto master = static_cast<std::uint8_t>(kFirstMaster + store.core);
        overflowAt = index == overflow.first ? stm.size() : overflowAt;
        if (index < overflow.first || index >= overflow.end)
            stm.store(master, store.offset, store.bits, store.value);
        else if (overflow.namesMasters)
            stm.injectMasterError(master);
        else
            stm.injectGlobalError();
    }
    return {stm.takeBytes(), overflowAt};
}

Stream throughItm(const std::vector<DeviceStore> &stores, Overflow overflow, bool madeForItm)
{
    sim::ItmModel itm;
    std::size_t overflowAt = 0;
    for (std::size_t index = 0; index < stores.size(); ++index) {
        const DeviceStore &store = stores[index];
        if (index < overflow.first || index >= overflow.end) {
            itm.store(madeForItm ? store.offset / 4 : 0, store.bits, store.value);
        } else if (index == overflow.first) {
            overflowAt = itm.bytes().size();
            itm.overflow();
        }
    }
    return {itm.bytes(), overflowAt};
}

bool isCortexM(const QString &board)
{
    return board == "qemu_cortex_m4";
}

Firmware firmwareOf(const QString &board)
{
    return {board, isCortexM(board) ? "example_itm" : "example_stm"};
}

// QEMU's Cortex-M has no counters, so the ITM's damage tests use another board's bytes.
QString boardToHarm(Output link)
{
    return link == Output::Stm ? "qemu_aarch64_smp" : "qemu_aarch64";
}

const char *nameOf(Output link)
{
    return link == Output::Stm ? "STM" : "ITM";
}

} // namespace

#define SKIP_WITHOUT_BOARD(board)                                                                  \
    if (const QString reason = firmwareOf(board).whyUnavailable(); !reason.isEmpty())              \
    QSKIP(qPrintable(reason))

class FirmwareLinkTest : public QObject {
    Q_OBJECT

private slots:
    void theLinkGivesWhatTheRingDoes_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<Transport>("transport");
        for (const char *board : {"aarch64", "aarch64_smp", "cortex_a15", "cortex_m4"}) {
            for (const Transport transport : kTransports)
                QTest::addRow("%s, %s", board, nameOf(transport))
                    << "qemu_" + QString(board) << transport;
        }
    }

    void theLinkGivesWhatTheRingDoes()
    {
        QFETCH(QString, board);
        QFETCH(Transport, transport);
        SKIP_WITHOUT_BOARD(board);
        Imported ring(runOf(board).ring);
        QCOMPARE(ring.answer("SELECT count(*) FROM job JOIN entity ON id = entity_id WHERE name = "
                             "'Radio' AND complete"),
                 QString::number(RUN_TICKS));
        QCOMPARE(ring.answer("SELECT name, count(*) FROM point JOIN channel ON id = channel_id "
                             "GROUP BY 1"),
                 "Swing 20; Turn 10");
        QCOMPARE(ring.rows("SELECT * FROM slice_counter").isEmpty(), isCortexM(board));

        Imported link(
            carry(transport, streamOf(board, isCortexM(board) ? Output::Itm : Output::Stm).bytes));
        QCOMPARE(link.problems(), "");
        for (const char *sql : kTables)
            QCOMPARE(sorted(link.rows(sql)), sorted(ring.rows(sql)));
    }

    void nothingIsAttributedAcrossHarm_data()
    {
        QTest::addColumn<Output>("link");
        QTest::addColumn<Harm>("harm");
        QTest::addColumn<unsigned>("seed");
        for (const Output link : {Output::Stm, Output::Itm}) {
            for (const Harm harm : kHarms) {
                for (unsigned seed = 0; seed < seedCount(6); ++seed)
                    QTest::addRow("%s, %s, seed %u", nameOf(link), nameOf(harm), seed)
                        << link << harm << seed;
            }
        }
    }

    void nothingIsAttributedAcrossHarm()
    {
        QFETCH(Output, link);
        QFETCH(Harm, harm);
        QFETCH(unsigned, seed);
        const QString board = boardToHarm(link);
        SKIP_WITHOUT_BOARD(board);
        sim::Random random(seed);
        const Harmed harmed(streamOf(board, link).bytes, kTransports[seed % kTransports.size()],
                            harm, random);
        Imported capture(harmed.file);
        const Truth &truth = truthOf(board);
        const QStringList claims = claimsOf(capture);
        QVERIFY(claims.size() > truth.all.size() / 20);
        QCOMPARE(capture.answer("SELECT * FROM core_total WHERE unknown < 0"), "");

        // The next header checks a block's times and counts, but nothing checks its tags and ids.
        // A wrong one can spoil slices nearby, and put a task's jobs out of step for good.
        if (harm == Harm::BitFlip) {
            QCOMPARE(strays(truth.late.filter("slice"), claims), "");
            return;
        }
        if (harm != Harm::Cut)
            QCOMPARE(strays(truth.late, claims), "");

        // Damage can look like the STM's own report of a loss. The records just before it are then
        // accepted with no header to check them.
        const bool forgedError =
            link == Output::Stm && capture.problems().contains("TransportLoss");
        QCOMPARE(strays(forgedError ? claimsOf(capture, kNotJustBeforeALoss) : claims, truth.all),
                 "");

        if (harm == Harm::Wrap) {
            QVERIFY2(capture.problems().contains("RingWrapped"), qPrintable(capture.problems()));
        } else if (harm != Harm::Cut && claims.size() < truth.all.size()) {
            QVERIFY(!capture.rows("SELECT * FROM loss").isEmpty());
            // A block is located by its header, and the cores' blocks are interleaved.
            const QList<qint64> offsets =
                problemOffsets(capture, "'DamagedBlocks', 'BadPackets', 'TransportLoss'");
            QVERIFY2(std::any_of(offsets.begin(), offsets.end(),
                                 [&](qint64 offset) {
                                     return offset >= harmed.offset - 8 * kBlockBytes
                                         && offset
                                         <= harmed.offsetOf(harmed.intactFrom + kSyncBytes);
                                 }),
                     qPrintable(capture.problems()));
        }
    }

    void nothingIsAttributedAcrossAnOverflow_data()
    {
        QTest::addColumn<Output>("link");
        QTest::addColumn<unsigned>("seed");
        for (const Output link : {Output::Stm, Output::Itm}) {
            for (unsigned seed = 0; seed < seedCount(8); ++seed)
                QTest::addRow("%s, seed %u", nameOf(link), seed) << link << seed;
        }
    }

    void nothingIsAttributedAcrossAnOverflow()
    {
        QFETCH(Output, link);
        QFETCH(unsigned, seed);
        const QString board = boardToHarm(link);
        SKIP_WITHOUT_BOARD(board);
        sim::Random random(seed);
        const std::size_t stores = runOf(board).stores.size();
        const std::size_t first = random.between(stores / 8, stores / 2);
        const Stream stream =
            streamOf(board, link, {first, first + random.between(1, 100), seed % 2 == 0});
        Imported capture(bytesOf(stream.bytes));

        const QStringList claims = claimsOf(capture);
        QCOMPARE(strays(claims, truthOf(board).all), "");
        QCOMPARE(strays(truthOf(board).late, claims), "");
        QVERIFY(!capture.rows("SELECT * FROM loss").isEmpty());

        // A sync and a master packet may come before the error.
        const QList<qint64> offsets = problemOffsets(capture, "'TransportLoss'");
        QCOMPARE(offsets.size(), 1);
        const qint64 distance = offsets[0] - static_cast<qint64>(stream.overflowAt);
        QVERIFY2(distance >= -1 && distance <= 22, qPrintable(QString::number(distance)));
    }

    void aHeaderThatStraysToAnotherChannelCostsNoLaterBlock()
    {
        const QString board = "qemu_aarch64";
        SKIP_WITHOUT_BOARD(board);
        constexpr std::uint64_t headerStart = 0x025043FF;
        std::vector<DeviceStore> stores = runOf(board).stores;
        const auto header =
            std::find_if(stores.begin() + std::ssize(stores) / 4, stores.end(),
                         [](const DeviceStore &store) { return store.value == headerStart; });
        QVERIFY(stores.end() - header > 20);
        std::for_each(header, header + 20,
                      [](DeviceStore &store) { store.offset += sim::stmPortBytes; });
        Imported capture(bytesOf(throughStm(stores, {}).bytes));

        const QStringList claims = claimsOf(capture);
        QCOMPARE(strays(claims, truthOf(board).all), "");
        QCOMPARE(strays(truthOf(board).late, claims), "");
        QCOMPARE(capture.problems(), "DamagedBlocks");
    }

private:
    // Holds all the ring's measurements, and those of its last quarter, well after any damage.
    struct Truth {
        QStringList all;
        QStringList late;
    };

    const LoggedRun &runOf(const QString &board)
    {
        if (!m_runs.contains(board))
            m_runs[board] = firmwareOf(board).runLogging(isCortexM(board) ? itmPorts : stmPorts);
        return m_runs[board];
    }

    Stream streamOf(const QString &board, Output link, Overflow overflow = {})
    {
        const std::vector<DeviceStore> &stores = runOf(board).stores;
        return link == Output::Stm ? throughStm(stores, overflow)
                                   : throughItm(stores, overflow, isCortexM(board));
    }

    const Truth &truthOf(const QString &board)
    {
        if (!m_truths.contains(board)) {
            Imported ring(runOf(board).ring);
            const QString late = ring.answer("SELECT (start_ns + 3 * end_ns) / 4 FROM capture");
            m_truths[board] = {claimsOf(ring), claimsOf(ring, "start_ns > " + late)};
        }
        return m_truths[board];
    }

    std::map<QString, LoggedRun> m_runs;
    std::map<QString, Truth> m_truths;

    // This models a sink whose memory is dumped from its first address, rather than from its oldest
    // frame.
    void aBufferWithItsNewestPartFirstClaimsNothingFalse()
    {
        const QString board = boardToHarm(Output::Stm);
        SKIP_WITHOUT_BOARD(board);
        const QByteArray frames = carry(Transport::Etf, streamOf(board, Output::Stm).bytes);
        for (unsigned seed = 0; seed < seedCount(4); ++seed) {
            const auto count = static_cast<std::uint64_t>(frames.size() / 16);
            const auto newest =
                static_cast<qsizetype>(16 * sim::Random(seed).between(count / 8, count / 3));
            Imported capture(frames.right(newest) + frames.chopped(newest).mid(newest));
            const QStringList claims = claimsOf(capture, kNotJustBeforeALoss);
            QVERIFY(claims.size() > truthOf(board).all.size() / 20);
            QCOMPARE(strays(claims, truthOf(board).all), "");
        }
    }
};

CPT_TEST(FirmwareLinkTest)

} // namespace firmware_link_test

#include "firmware_link_test.moc"
