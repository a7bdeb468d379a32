#include "model/core/error_codes.h"
#include "tests/decode/findings.h"
#include "tests/support/frame_formatter.h"
#include "tests/support/runner.h"
#include "tests/support/stm_model.h"
#include "tests/support/wire_vector.h"

#include <random>

namespace hardware_test {

using namespace cpt;
using namespace cpt::test;

namespace {

constexpr const char *kSync = "000000000080 ";

/// A timestamp dates the packets before it.
constexpr const char *kExceptions = "0e0030 10 "            // Thread mode runs at 1.
                                    "0e0f10 c009 "          // SysTick enters at 10.
                                    "0e1210 50 "            // IRQ 2 enters at 15.
                                    "0e1220 0e0f30 30 "     // IRQ 2 leaves at 18.
                                    "0e0f20 0e0030 c08201 " // SysTick leaves at 148.
                                    "0941 20 ";             // Port 1 gets 'A' at 150.

constexpr const char *kSlices =
    "SELECT name, start_ns, end_ns FROM slice JOIN entity ON id = entity_id ORDER BY 2";

QByteArray itm(const QByteArray &hex)
{
    return QByteArray::fromHex(kSync + hex);
}

QByteArray framed(std::uint8_t traceId, const QByteArray &bytes)
{
    return bytesOf(
        sim::formatFrames(traceId, std::vector<std::uint8_t>(bytes.begin(), bytes.end())));
}

/// Returns frames as a TPIU sends them: after noise, with syncs between and half-syncs within.
QByteArray fromPort(const QByteArray &frames)
{
    QByteArray bytes("\x12\x34\x56");
    for (qsizetype at = 0; at < frames.size(); at += 16)
        bytes += (at % 48 == 0 ? "\xff\xff\xff\x7f" : "") + frames.mid(at, 6) + "\xff\x7f"
            + frames.mid(at + 6, 10);
    return bytes;
}

QByteArray onPort(int port, const QByteArray &payload)
{
    QByteArray packets;
    for (qsizetype at = 0; at < payload.size();) {
        const qsizetype size = payload.size() - at >= 4 ? 4 : 1;
        (packets += static_cast<char>(port * 8 + (size == 4 ? 3 : 1))) += payload.mid(at, size);
        at += size;
    }
    return packets;
}

} // namespace

class HardwareTest : public QObject {
    Q_OBJECT

private slots:
    void exceptionsBecomeIsrs_data()
    {
        QTest::addColumn<QByteArray>("capture");
        QTest::newRow("raw") << itm(kExceptions);
        QTest::newRow("begun inside a packet") << QByteArray::fromHex("ff") + itm(kExceptions);
        QTest::newRow("in a buffer") << framed(0x14, itm(kExceptions));
        QTest::newRow("from a port") << fromPort(framed(0x01, itm(kExceptions)));
    }

    void exceptionsBecomeIsrs()
    {
        QFETCH(QByteArray, capture);
        Imported imported(capture, {.tick = TickScale::ofRate(100'000'000)});
        QCOMPARE(imported.answer(kSlices),
                 "Thread mode 10 100; SysTick 100 150; IRQ 2 150 180; SysTick 180 1480; Thread "
                 "mode 1480 1500");
        QCOMPARE(imported.answer("SELECT ts_ns, master, channel, bits, value FROM stimulus"),
                 "1500 - 1 8 65");
    }

    void nothingIsAttributedAcrossAGap_data()
    {
        QTest::addColumn<QByteArray>("gap");
        QTest::addColumn<QString>("code");
        QTest::newRow("overflow") << QByteArray("70") << "data-lost";
        QTest::newRow("reserved header") << QByteArray("04") << "damaged";
    }

    void nothingIsAttributedAcrossAGap()
    {
        QFETCH(QByteArray, gap);
        QFETCH(QString, code);
        Imported imported(
            itm("0e0030 10  0e0f10 20 " + gap + " 0e0f20 0e0030 60  0e0f10 10  0e0f20 10"),
            {.format = "itm"});
        QCOMPARE(imported.answer(kSlices), "Thread mode 1 3; Thread mode 9 10; SysTick 10 11");
        QCOMPARE(imported.answer("SELECT start_ns, end_ns FROM loss"), "3 9");
        QCOMPARE(imported.answer("SELECT start_ns FROM job WHERE complete"), "10");
        QCOMPARE(imported.answer("SELECT count FROM problem WHERE code = '" + code + "'"), "1");
    }

    void timestampsThatStopLeaveADoubt()
    {
        Imported imported(itm(QByteArray(kExceptions).repeated(20)
                              + QByteArray("0e0f10 0e0f20 0e0030 ").repeated(400)));
        QCOMPARE(doubtsOf(imported), "TimestampsStop 3000..end");
    }

    void globalTimeThatFallsDoesNotStandStill()
    {
        // SysTick runs from 100 to 110, and after the fall from 5 to 25.
        Imported imported(itm("0e0030 9450  0e0f10 9464  0e0f20 0e0030 946e "
                              "0e0030 9402  0e0f10 9405  0e0f20 0e0030 9419"),
                          {.format = "itm"});
        QCOMPARE(imported.answer("SELECT cet_ns FROM job WHERE complete ORDER BY start_ns"),
                 "10; 20");
        QCOMPARE(doubtsOf(imported), "TimeBackwards 110..110");
    }

    void keepsSamplesWatchesAndWraps()
    {
        Imported imported(
            itm("17 78563412 10  1500 10  8e 3412 10  0509 10  0501 10  18 0a cdab 10"));
        QCOMPARE(imported.answer("SELECT name, ts_ns, value FROM point JOIN channel ON id = "
                                 "channel_id WHERE kind != 'transport' ORDER BY 2, 1"),
                 "DWT samples 1 -; ITM / PC samples 1 305419896; ITM / asleep 2 -; "
                 "ITM / watch 0 written 3 4660; ITM / dwt_cpi 4 0; "
                 "ITM / dwt_lsu 4 0; ITM / dwt_cpi 5 256; ITM / port 33 6 43981");
    }

    void globalTimeSendsOnlyWhatChanged()
    {
        // These hold 5 with the wrap flag, 1 for the bits from 26 up, and only seven low bits.
        Imported imported(itm("0101 9485808040 b481808000  0102 9409"));
        QCOMPARE(imported.answer("SELECT ts_ns, value FROM stimulus"), "67108869 1; 67108873 2");
    }

    void withoutTimestampsThereIsOnlyOrder()
    {
        Imported imported(itm("0148 0169"));
        QCOMPARE(imported.answer("SELECT ts_ns, position, value FROM stimulus"), "- 0 72; - 1 105");
        QVERIFY(imported.problems().contains("OrderOnly"));
    }

    void theAgentOverItmGivesWhatItsRingDoes()
    {
        const QByteArray sent =
            QByteArray::fromHex(wire::kCatalog) + QByteArray::fromHex(wire::kBlock);
        Imported ring(wire::image());
        Imported swo(onPort(3, sent));
        QVERIFY(ring.rows(kSlices).size() > 3);
        for (const char *sql : {kSlices, "SELECT * FROM slice_counter", "SELECT * FROM job",
                                "SELECT * FROM stimulus"})
            QCOMPARE(swo.answer(sql), ring.answer(sql));
    }

    void stpIsFoundInAnyFraming()
    {
        sim::StmModel stm;
        for (std::uint64_t packet = 1; packet <= 20; ++packet) {
            stm.setTime(10 * packet);
            stm.store(0x41, sim::stmOffset(7, sim::StmAccess::DataMarkedTimestamped), 32, packet);
        }
        const QByteArray raw = bytesOf(stm.takeBytes());
        for (const QByteArray &capture : {raw, framed(0x20, raw), fromPort(framed(0x20, raw))})
            QCOMPARE(Imported(capture).answer(
                         "SELECT count(*), sum(value), max(ts_ns), master, channel FROM stimulus"),
                     "20 210 2000 65 7");
    }

    void otherDataIsNotTakenForItm()
    {
        std::mt19937 random(1);
        for (const qsizetype size : {100, 1000, 100'000}) {
            QByteArray noise(size, '\0');
            std::generate(noise.begin(), noise.end(), [&] { return static_cast<char>(random()); });
            for (const QByteArray &other :
                 {noise, QByteArray(size, 'a'), QByteArray(size, '\0'), QByteArray(size, '\xff')})
                QVERIFY(errorOf([&] { const Imported imported(other); })
                        == ErrorCode::UnknownFormat);
        }
    }

    void aLongCaptureIsReadInItsTrueFraming()
    {
        for (const char *filler : {"", "0101 ", "030a000000 "}) {
            const QByteArray raw = itm((QByteArray(kExceptions) + filler).repeated(100));
            for (const QByteArray &capture : {raw, framed(0x14, raw), fromPort(framed(0x14, raw))})
                QCOMPARE(Imported(capture).answer("SELECT count(*) FROM job WHERE cet_ns = 135"),
                         "100");
        }
    }

    void decodingResumesAfterDamage()
    {
        const QByteArray whole = itm(QByteArray(kExceptions).repeated(200));
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            QByteArray damaged = whole.mid(static_cast<qsizetype>(random() % 30));
            for (int hit = 0; hit < 3; ++hit)
                damaged[static_cast<qsizetype>(random() % 2000)] = static_cast<char>(random());
            Imported imported(damaged);
            QVERIFY(
                imported.answer("SELECT count(*) FROM job WHERE complete AND cet_ns = 135").toInt()
                >= 190);
            QCOMPARE(imported.answer("SELECT * FROM core_total WHERE unknown < 0"), "");
        }
    }
};

CPT_TEST(HardwareTest)

} // namespace hardware_test

#include "hardware_test.moc"
