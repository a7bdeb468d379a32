// Tests streams of plain STM and ITM packets that are cut, wrapped and damaged at random. Neither
// protocol has a checksum, so damage may pass for other packets, but only up to the next sync.

#include "tests/support/itm_model.h"
#include "tests/support/stm_model.h"
#include "tests/support/transport.h"

#include "tests/support/runner.h"

namespace damaged_packets_test {

using namespace cpt;
using namespace cpt::test;

namespace {

constexpr unsigned kPackets = 600;
constexpr unsigned kPacketsBetweenSyncs = 40;
constexpr std::size_t kSyncPacketBytes = 20;
constexpr qsizetype kLongestPacketBytes = 20;

/// Holds a stream, and the row that each of its packets should give.
struct Script {
    struct Packet {
        QString row;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    std::size_t syncFrom(std::size_t position) const
    {
        const auto sync = std::lower_bound(syncs.begin(), syncs.end(), position);
        return sync == syncs.end() ? bytes.size() : *sync;
    }

    /// Returns the rows of the packets that have no byte from `begin` up to `end`.
    QStringList rowsOutside(std::size_t begin = 0, std::size_t end = 0) const
    {
        QStringList rows;
        for (const Packet &packet : packets) {
            if (packet.end <= begin || packet.begin >= end)
                rows << packet.row;
        }
        return rows;
    }

    std::vector<std::uint8_t> bytes;
    std::vector<Packet> packets;
    std::vector<std::size_t> syncs;
};

constexpr const char *kStmRows = "SELECT ts_ns, master, channel, bits, value FROM stimulus";

Script stmScript(sim::Random &random)
{
    Script script;
    sim::StmModel stm({.timestampHz = 1'000'000'000, .grayTimestamps = random.between(0, 1) == 1});
    std::uint64_t ns = 0;
    for (unsigned index = 0; index < kPackets; ++index) {
        if (index % kPacketsBetweenSyncs == 0) {
            // The sync may begin in the upper half of the last byte.
            script.syncs.push_back(std::max<std::size_t>(stm.size(), 1) - 1);
            stm.synchronise();
        }
        const auto master = static_cast<std::uint8_t>(random.between(0x40, 0x42));
        const auto channel = static_cast<std::uint16_t>(100 * random.between(0, 3));
        const unsigned bits = 8U << random.between(0, 2);
        const std::uint64_t value = random.between(0, (std::uint64_t{1} << bits) - 1);
        const std::size_t begin = stm.size();
        stm.setTime(ns += random.between(1, 5'000));
        stm.store(master, sim::stmOffset(channel, sim::StmAccess::DataMarkedTimestamped), bits,
                  value);
        script.packets.push_back(
            {QString("%1 %2 %3 %4 %5").arg(ns).arg(int{master}).arg(channel).arg(bits).arg(value),
             begin, stm.size()});
    }
    script.bytes = stm.takeBytes();
    return script;
}

// The ITM's timestamps are differences, so harm moves all later times. Lengths stay true.
constexpr const char *kItmRows =
    "SELECT 'port', channel, value FROM stimulus UNION ALL SELECT name, 'took', cet_ns FROM job "
    "JOIN entity ON id = entity_id WHERE kind = 'isr' AND complete";

/// Stores and interrupts take turns, and no two give the same row.
Script itmScript(sim::Random &random)
{
    using Action = sim::ExceptionAction;
    Script script;
    sim::ItmModel itm;
    for (unsigned index = 0; index < kPackets; ++index) {
        if (index % kPacketsBetweenSyncs == 0) {
            script.syncs.push_back(itm.bytes().size());
            itm.synchronise();
        }
        const std::size_t begin = itm.bytes().size();
        const auto number = static_cast<unsigned>(random.between(1, 3));
        const auto pause = static_cast<std::uint32_t>(random.between(1, 300));
        QString row;
        if (index % 2 == 0) {
            const std::uint64_t value = random.between(0, 0xFFFF) << 16 | index;
            itm.store(number, 32, value);
            itm.timestamp(pause);
            row = QString("port %1 %2").arg(number).arg(value);
        } else {
            itm.exception(16 + number, Action::Entered);
            itm.timestamp(pause);
            itm.exception(16 + number, Action::Exited);
            itm.exception(0, Action::Returned);
            itm.timestamp(index);
            row = QString("IRQ %1 took %2").arg(number).arg(index);
        }
        script.packets.push_back({row, begin, itm.bytes().size()});
    }
    script.bytes = itm.bytes();
    return script;
}

void addHarms()
{
    QTest::addColumn<Transport>("transport");
    QTest::addColumn<Harm>("harm");
    QTest::addColumn<unsigned>("seed");
    for (const Transport transport : kTransports) {
        for (const Harm harm : kHarms) {
            for (unsigned seed = 0; seed < seedCount(5); ++seed)
                QTest::addRow("%s, %s, seed %u", nameOf(transport), nameOf(harm), seed)
                    << transport << harm << seed;
        }
    }
}

void addSeeds()
{
    QTest::addColumn<unsigned>("seed");
    for (unsigned seed = 0; seed < seedCount(12); ++seed)
        QTest::addRow("seed %u", seed) << seed;
}

void verifyOffsets(const QList<qint64> &offsets, qint64 first, qint64 last)
{
    for (const qint64 offset : offsets)
        QVERIFY2(offset >= first && offset <= last,
                 qPrintable(QString("%1 is not in %2..%3").arg(offset).arg(first).arg(last)));
}

/// Every packet before the harm and from the next sync on is read as it was sent, and whatever is
/// reported as bad lies between.
void verifyConfined(const Script &script, const Harmed &harmed, Imported &capture, const char *sql)
{
    const std::size_t sync = script.syncFrom(harmed.intactFrom);
    QCOMPARE(strays(script.rowsOutside(harmed.intactUntil, sync), capture.rows(sql)), "");
    verifyOffsets(problemOffsets(capture, "'BadPackets', 'TransportLoss'"),
                  harmed.offset - 3 * kLongestPacketBytes,
                  harmed.offsetOf(sync + 3 * kSyncPacketBytes));
}

} // namespace

class DamagedPacketsTest : public QObject {
    Q_OBJECT

private slots:
    void harmToStpEndsAtTheNextSync_data() { addHarms(); }
    void harmToStpEndsAtTheNextSync()
    {
        QFETCH(Transport, transport);
        QFETCH(Harm, harm);
        QFETCH(unsigned, seed);
        sim::Random random(seed);
        const Script script = stmScript(random);
        const Harmed harmed(script.bytes, transport, harm, random);
        Imported capture(harmed.file);

        verifyConfined(script, harmed, capture, kStmRows);
        if (harm == Harm::Cut || harm == Harm::Wrap)
            QCOMPARE(strays(capture.rows(kStmRows), script.rowsOutside()), "");
        if (harm == Harm::Wrap && transport == Transport::Unframed) {
            // The count is of whole bytes, and a sync may begin within one.
            const qint64 skipped = harmed.offsetOf(script.syncFrom(harmed.intactFrom - 1));
            verifyOffsets({problemOffsets(capture, "'SkippedToSync'").value(0)}, skipped - 1,
                          skipped + 1);
        }
    }

    void aReservedStpOpcodeIsReportedWhereItIs_data() { addSeeds(); }
    void aReservedStpOpcodeIsReportedWhereItIs()
    {
        QFETCH(unsigned, seed);
        sim::Random random(seed);
        Script script = stmScript(random);
        // F0F is reserved, and a run of these nibbles comes to it from any state.
        constexpr std::size_t run = 2 * kLongestPacketBytes;
        const std::size_t at = random.between(script.bytes.size() / 8, script.bytes.size() / 2);
        std::fill_n(&script.bytes[at], run, 0x0F);
        const QByteArray file = carry(kTransports[seed % kTransports.size()], script.bytes);
        Imported capture(file);

        QCOMPARE(strays(script.rowsOutside(at, script.syncFrom(at + run)), capture.rows(kStmRows)),
                 "");
        const QList<qint64> offsets = problemOffsets(capture, "'BadPackets'");
        QCOMPARE(offsets.size(), 1);
        const auto about = static_cast<qint64>(at) * file.size() / std::ssize(script.bytes);
        verifyOffsets(offsets, about - 2 * kLongestPacketBytes, about + 3 * kLongestPacketBytes);
    }

    void harmToItmEndsByTheNextSync_data() { addHarms(); }
    void harmToItmEndsByTheNextSync()
    {
        QFETCH(Transport, transport);
        QFETCH(Harm, harm);
        QFETCH(unsigned, seed);
        sim::Random random(seed);
        const Script script = itmScript(random);
        const Harmed harmed(script.bytes, transport, harm, random);
        // So much noise in so short a capture can keep it from being recognised as ITM.
        Imported capture(
            harmed.file,
            {.format = harm == Harm::Noise && transport == Transport::Unframed ? "itm" : ""});

        verifyConfined(script, harmed, capture, kItmRows);
        if (harm == Harm::Cut)
            QCOMPARE(strays(capture.rows(kItmRows), script.rowsOutside()), "");
        QCOMPARE(capture.answer("SELECT * FROM core_total WHERE unknown < 0"), "");
    }

    void itmResumesAtTheNextGoodPacket_data() { addSeeds(); }
    void itmResumesAtTheNextGoodPacket()
    {
        QFETCH(unsigned, seed);
        sim::Random random(seed);
        Script script = itmScript(random);

        // From one interrupt's entry and timestamp to a later one's exit, all is lost. Joined up,
        // the two would pass for one interrupt.
        const std::size_t first = 2 * random.between(10, kPackets / 4) + 1;
        const std::size_t last = first + 2 * random.between(1, 5);
        const auto exitOf = [&](std::size_t index) {
            constexpr std::size_t entryBytes = 3;
            const auto time = script.bytes.begin()
                + static_cast<std::ptrdiff_t>(script.packets[index].begin + entryBytes);
            return std::find_if(time, script.bytes.end(),
                                [](std::uint8_t byte) { return byte < 0x80; })
                + 1;
        };
        constexpr std::uint8_t overflow = 0x70;
        constexpr std::uint8_t reserved = 0x04;
        const auto gap = script.bytes.erase(exitOf(first) + 1, exitOf(last)) - 1;
        *gap = seed % 2 == 0 ? overflow : reserved;
        Imported capture(bytesOf(script.bytes));

        QStringList expected =
            script.rowsOutside(script.packets[first].begin, script.packets[last].end);
        QStringList rows = capture.rows(kItmRows);
        expected.sort();
        rows.sort();
        QCOMPARE(rows, expected);
        QCOMPARE(capture.answer("SELECT count(*) FROM loss"), "1");
        QCOMPARE(problemOffsets(capture, seed % 2 == 0 ? "'TransportLoss'" : "'BadPackets'"),
                 QList<qint64>{gap - script.bytes.begin()});
    }
};

CPT_TEST(DamagedPacketsTest)

} // namespace damaged_packets_test

#include "damaged_packets_test.moc"
