#include "decode/agent/wrap_extender.h"
#include "decode/symbols/symbols.h"
#include "model/core/error_codes.h"
#include "tests/support/frame_formatter.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"
#include "tests/support/stm_model.h"
#include "tests/support/wire_vector.h"

#include <random>

extern const char __ehdr_start; // The linker defines it.

namespace ports_reading_test {

using namespace cpt;
using namespace cpt::test;
using sim::StmAccess;

extern "C" [[gnu::noinline]] int knownFunction(int number)
{
    return number * 3 + 1;
}

namespace {

constexpr const char *kLog =
    "SELECT name, ts_ns, text FROM point JOIN channel c ON c.id = channel_id "
    "JOIN text t ON t.id = value WHERE kind = 'log' ORDER BY 2, 1";

QString pointsOf(const char *kind)
{
    return QStringLiteral("SELECT name, ts_ns, value FROM point JOIN channel ON id = channel_id "
                          "WHERE kind = '%1' ORDER BY 2, 1")
        .arg(kind);
}

/// Models an STM at 100 MHz, whose clock gains 10 ns with each message.
class Board : public sim::StmModel {
public:
    void word(std::uint8_t master, std::uint16_t channel, std::uint64_t value, unsigned bits = 32,
              StmAccess access = StmAccess::DataMarkedTimestamped)
    {
        setTime(++m_ticks);
        store(master, sim::stmOffset(channel, access), bits, value);
    }

    /// Sends `bytes` as Linux's write() does.
    void write(std::uint8_t master, std::uint16_t channel, const QByteArray &bytes,
               bool ends = true)
    {
        setTime(++m_ticks);
        for (qsizetype at = 0; at < bytes.size();) {
            const qsizetype size = bytes.size() - at >= 4 ? 4 : 1;
            std::uint64_t value = 0;
            std::memcpy(&value, bytes.data() + at, static_cast<std::size_t>(size));
            store(master,
                  sim::stmOffset(channel, at == 0 ? StmAccess::DataTimestamped : StmAccess::Data),
                  8 * static_cast<unsigned>(size), value);
            at += size;
        }
        if (ends)
            store(master, sim::stmOffset(channel, StmAccess::Flag), 32, 0);
    }

    QByteArray raw() { return bytesOf(takeBytes()); }

private:
    std::uint64_t m_ticks = 0;
};

QByteArray framed(std::uint8_t traceId, const QByteArray &bytes)
{
    return bytesOf(
        sim::formatFrames(traceId, std::vector<std::uint8_t>(bytes.begin(), bytes.end())));
}

QByteArray itm(const QByteArray &hex)
{
    return QByteArray::fromHex("000000000080" + hex);
}

} // namespace

class PortsReadingTest : public QObject {
    Q_OBJECT

private slots:
    void interleavedCoresKeepTheirOwnLines()
    {
        Board board;
        board.write(0x40, 0, "eth0: link ", false);
        board.write(0x45, 0, "\x1b[31musb 1-1:\tnew device\x1b[0m\r\n");
        board.write(0x40, 0, "is up \xe2\x9c\x93\nsecond line\n");
        board.write(33, 0, "SCP ready\n");
        Imported imported(board.raw(),
                          {.board = "juno", .channels = {{.number = 0, .name = "console"}}});
        QCOMPARE(imported.answer(kLog),
                 "console (A57-0 non-secure) 10 eth0: link is up ✓; "
                 "console (A53-1 non-secure) 20 usb 1-1: new device; "
                 "console (A57-0 non-secure) 30 second line; console (SCP secure) 40 SCP ready");
        QCOMPARE(imported.store().textsWith("LINK").size(), 1);
    }

    void printfOverItmIsALog()
    {
        QByteArray hex;
        for (const char letter : QByteArray("hello world\nbye now\n"))
            hex += "01" + QByteArray(1, letter).toHex() + "10";
        QCOMPARE(Imported(itm(hex)).answer(kLog),
                 "ITM / port 0 1 hello world; ITM / port 0 13 bye now");
    }

    void functionRecordsAreNamed_data()
    {
        QTest::addColumn<QByteArray>("record");
        QTest::newRow("two addresses") << QByteArray("10100800c0ffffff 04200800c0ffffff");
        QTest::newRow("high words first") << QByteArray("c0ffffff10100800 c0ffffff04200800");
        QTest::newRow("with ftrace's header")
            << QByteArray("0100 00 00 2a000000 10100800c0ffffff 04200800c0ffffff");
    }

    void functionRecordsAreNamed()
    {
        QFETCH(QByteArray, record);
        Board board;
        board.write(0x41, 0, QByteArray::fromHex(record).right(4)); // The buffer's wrap cut it.
        board.write(0x41, 0, QByteArray::fromHex(record));
        board.write(0x41, 0, QByteArray::fromHex(record));
        const QByteArray capture = board.raw();
        const Scratch scratch;
        const Path map = scratch.write("System.map",
                                       "ffffffc000081000 T schedule\r\nffffffc000082000 t "
                                       "do_nanosleep\t[core]\r\nffffffc000083000 D jiffies\r\n");
        QCOMPARE(Imported(capture, {.symbolFiles = {map}}).rows(kLog).last(),
                 "STM / M65 / C0 30 schedule+0x10 ← do_nanosleep+0x4");
        QCOMPARE(Imported(capture).rows(kLog).size(), 2);
        QVERIFY(Imported(capture).rows(kLog).last().endsWith(
            "0xffffffc000081010 ← 0xffffffc000082004"));
    }

    void symbolsComeFromElfFilesAndListings()
    {
        const Scratch scratch;
        const Symbols listed({scratch.write("nm", "00000100 T first\n00000120 d data\n")});
        QCOMPARE(listed.describe(0x11f), "first+0x1f");
        QCOMPARE(listed.describe(0x120), "0x120");
        QVERIFY(errorOf([&] { Symbols({scratch.write("hidden", "0000000000000000 T a\n")}); })
                == ErrorCode::BadSymbols);

        // This program is position-independent, so its addresses are offsets from its header.
        const auto offset = reinterpret_cast<std::uintptr_t>(&knownFunction)
            - reinterpret_cast<std::uintptr_t>(&__ehdr_start);
        QCOMPARE(Symbols({"/proc/self/exe"}).describe(offset + 1), "knownFunction+0x1");
    }

    void numbersAreValuesUnlessSaidToBeCounters()
    {
        Board board;
        for (const std::uint64_t value : {0xFFF0U, 0xFFFEU, 0x0005U})
            board.word(1, 2, value, 16);
        const QByteArray capture = board.raw();
        QCOMPARE(Imported(capture).answer(pointsOf("value")),
                 "STM / M1 / C2 10 65520; STM / M1 / C2 20 65534; STM / M1 / C2 30 5");
        ChannelOption option{.master = 1, .number = 2, .name = "n", .isSigned = true};
        QCOMPARE(Imported(capture, {.channels = {option}}).answer(pointsOf("value")),
                 "n 10 -16; n 20 -2; n 30 5");
        QCOMPARE(Imported(capture, {.counters = {{"n"}}, .channels = {option}})
                     .answer(pointsOf("counter")),
                 "n 10 0; n 20 14; n 30 21");
        option.kind = PortKind::Raw;
        Imported raw(capture, {.channels = {option, {.number = 9}}});
        QCOMPARE(raw.answer("SELECT DISTINCT kind FROM channel ORDER BY 1"), "stimulus; transport");
        QCOMPARE(raw.answer("SELECT count(*) FROM stimulus"), "3");
        QVERIFY(raw.problems().contains("ChannelAbsent"));
    }

    void aCounterOfACoreIsAReadingThere()
    {
        Board board;
        for (const std::uint64_t value : {100U, 350U})
            board.word(5, 1, value);
        Imported imported(
            board.raw(),
            {.board = "juno",
             .channels = {{.number = 1, .name = "refills", .kind = PortKind::Counter}}});
        QCOMPARE(imported.answer("SELECT name, counter, whole FROM core_total JOIN core ON id = "
                                 "core_id WHERE counter NOT NULL"),
                 "A53-1 refills 250");
    }

    void hardwareEventsAndTriggersAreMarks()
    {
        Board board;
        board.word(128, 0, 7, 8);
        board.word(128, 1, 0b101, 32, StmAccess::DataTimestamped);
        board.word(3, 0, 0, 32, StmAccess::TriggerTimestamped);
        QCOMPARE(Imported(board.raw())
                     .answer("SELECT name, ts_ns FROM point JOIN channel ON id = channel_id WHERE "
                             "kind = 'mark' ORDER BY 2, 1"),
                 "STM / M128 / C0 / event 7 10; STM / M128 / C1 / event 32 20; STM / M128 / C1 / "
                 "event 34 20; STM / triggers 30");
    }

    void errorsAreLossesThatCutLines()
    {
        Board board;
        board.write(1, 0, "whole line\nbefore the ");
        board.injectMasterError(1);
        board.write(1, 0, "after it\n");
        board.injectGlobalError();
        board.word(2, 0, 9);
        Imported imported(board.raw());
        QCOMPARE(imported.answer("SELECT name, start_ns, end_ns FROM channel_loss JOIN channel ON "
                                 "id = channel_id ORDER BY 2"),
                 "STM / M1 10 20; STM 20 30");
        QCOMPARE(imported.answer("SELECT text FROM text"), "whole line; before the ; after it");
        QCOMPARE(imported.answer("SELECT count, first_ns FROM problem WHERE code = 'data-lost'"),
                 "2 10");
    }

    void packetsKnowTheirBytes()
    {
        QCOMPARE(
            Imported(itm("0141 10  0e0f10 10  03 01020304 70 10"), {.format = "itm"})
                .answer("SELECT byte_offset, packet FROM point WHERE packet NOT NULL ORDER BY 1"),
            "6 data; 9 exception; 13 data; 18 overflow");
    }

    void traceIdsCanBeChosen()
    {
        Board first;
        Board second;
        for (int packet = 0; packet < 3; ++packet) {
            first.word(1, 1, 1);
            second.word(2, 2, 2);
        }
        const QByteArray capture = framed(0x10, first.raw()) + framed(0x20, second.raw());
        const char *sources = "SELECT protocol, framing, trace_id FROM trace_source ORDER BY 3";
        QCOMPARE(Imported(capture).answer(sources), "stm etf 16; stm etf 32");
        Imported chosen(capture, {.traceIds = {{0x20}, {0x30}}});
        QCOMPARE(chosen.answer("SELECT DISTINCT trace_id FROM stimulus"), "32");
        QCOMPARE(chosen.problems(), "NoScheduling; SourceAbsent");
    }

    void dataAfterLongPaddingIsFound()
    {
        Board board;
        board.word(1, 1, 5);
        board.word(1, 1, 6);
        QCOMPARE(Imported(QByteArray(3 << 20, '\0') + framed(0x20, board.raw()))
                     .answer("SELECT sum(value) FROM stimulus"),
                 "11");
    }

    void intelsWideMastersAreNamed_data()
    {
        QTest::addColumn<QByteArray>("nibbles");
        QTest::newRow("in a byte's low half") << QByteArray("f10104 4ab 0");
        QTest::newRow("in its high half") << QByteArray("0 f10104 4ab");
    }

    void intelsWideMastersAreNamed()
    {
        QFETCH(QByteArray, nibbles);
        const QByteArray sync = QByteArray(21, 'f') + "0f003";
        QByteArray hex = sync + nibbles + sync + "4014020000";
        hex.replace(' ', "");
        for (qsizetype at = 0; at + 1 < hex.size(); at += 2)
            std::swap(hex[at], hex[at + 1]);
        QVERIFY(Imported(QByteArray::fromHex(hex)).problems().contains("WideMasters"));
    }

    void aBrokenPortFrameIsALoss()
    {
        Board board;
        QByteArray capture;
        for (int part = 0; part < 3; ++part) {
            board.synchronise();
            for (int packet = 0; packet < 20; ++packet)
                board.word(1, 1, 7);
            const QByteArray frames = framed(0x20, board.raw());
            capture += "\xff\xff\xff\x7f"
                + (part == 1 ? frames.left(frames.size() / 32 * 16 + 5) : frames);
        }
        Imported imported(capture);
        QCOMPARE(imported.answer("SELECT end_ns FROM channel_loss"), "410");
        QCOMPARE(imported.answer(
                     "SELECT count(*), min(value), max(value) FROM stimulus WHERE ts_ns > 400"),
                 "20 7 7");
    }

    void aMasterNamesTheAgentsCore()
    {
        const QByteArray catalog = QByteArray::fromHex(wire::kCatalog);
        const QByteArray block = QByteArray::fromHex(wire::kBlock);
        const char *slices = "SELECT count(*), sum(end_ns - start_ns) FROM slice";
        const QString expected = Imported(wire::image()).answer(slices);

        Board pinned;
        pinned.write(0x46, 3, catalog + block);
        Imported named(pinned.raw(), {.board = "juno"});
        QCOMPARE(named.answer("SELECT name FROM core"), "A53-2");
        QCOMPARE(named.answer(slices), expected);

        // A thread that moves to another core goes on in the same channel of another master.
        Board moving;
        moving.write(0x40, 3, catalog + block.chopped(9));
        moving.write(0x41, 3, block.right(9));
        QCOMPARE(Imported(moving.raw(), {.channels = {{.number = 3, .kind = PortKind::Agent}}})
                     .answer(slices),
                 expected);
    }

    void wrapsAreCreditedToWhatRan()
    {
        // Thread mode runs from tick 1, with a CPI wrap; SysTick from 101 to 103, with two of LSU.
        Imported imported(
            itm("0e0030 10  0501 c032  0e0f10 c032  0508 0508 10  0e0f20 0e0030 10  0e0f10 20"),
            {.format = "itm", .cyclesPerTick = 64});
        QCOMPARE(
            imported.answer("SELECT name, counter, sum(delta), max(quality) FROM slice_counter "
                            "JOIN entity ON id = entity_id GROUP BY 1, 2 HAVING sum(delta) > 0"),
            "SysTick cycles 128 inferred; SysTick dwt_lsu 512 inferred; Thread mode cycles 6528 "
            "inferred; Thread mode dwt_cpi 256 inferred");
    }

    void wrapsWidenTheAgentsReadings()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const std::uint64_t bias = random();
            std::uint64_t counter = random() % 256;
            const std::uint64_t start = counter;
            std::uint64_t announced = 0;
            const bool races = seed % 2 == 1;
            agent::WrapExtender extender;
            extender.extend(counter + bias);
            std::int64_t error = 0;
            for (int step = 0; step < 2000; ++step) {
                counter += 10 + random() % (step % 3 == 0 ? 3000 : 60);
                // The hook runs on a little between its reading and its first store.
                for (; announced < (counter + (races ? 8 : 0)) / 256; ++announced)
                    extender.noteWrap();
                error =
                    static_cast<std::int64_t>(extender.extend(counter + bias) - (counter - start));
                QVERIFY(std::abs(error) <= 256);
            }
            QVERIFY(races || error == 0 || error == -256);
        }
    }
};

CPT_TEST(PortsReadingTest)

} // namespace ports_reading_test

#include "ports_reading_test.moc"
