// Tests offsets beyond 4 GiB, where OpenCSD's own index has wrapped.

#include "decode/coresight/stp_decoder.h"
#include "tests/support/stm_model.h"
#include "tests/support/transport.h"

#include <QFile>

#include "tests/support/runner.h"

namespace large_capture_test {

using namespace cpt;
using namespace cpt::test;

namespace {

constexpr qint64 kFar = (qint64{1} << 32) + (1 << 20);
constexpr std::uint64_t kPackets = 100;

/// Returns packets whose values and times count up from `first`.
std::vector<std::uint8_t> part(std::uint64_t first, bool endsInError)
{
    sim::StmModel stm({.timestampHz = 1'000'000'000});
    for (std::uint64_t value = first; value < first + kPackets; ++value) {
        stm.setTime(value);
        stm.store(0x41, sim::stmOffset(7, sim::StmAccess::DataMarkedTimestamped), 32, value);
    }
    if (endsInError)
        stm.injectGlobalError();
    return stm.takeBytes();
}

/// Returns each packet's value and offset, when `file` lies at `base` in a capture.
std::vector<std::pair<std::uint64_t, std::uint64_t>>
decodeAt(const QByteArray &file, coresight::Framing framing, std::uint64_t base)
{
    std::vector<std::pair<std::uint64_t, std::uint64_t>> packets;
    coresight::Deframer deframer(framing, base);
    coresight::StpDecoder decoder([&](const coresight::StpPacket &packet) {
        if (packet.marked)
            packets.emplace_back(packet.value, packet.offset);
    });
    const std::vector<std::uint8_t> bytes(file.begin(), file.end());
    deframer.split(bytes);
    decoder.feed(deframer.source(framing == coresight::Framing::None ? 0 : kTraceId));
    return packets;
}

} // namespace

class LargeCaptureTest : public QObject {
    Q_OBJECT

private slots:
    void offsetsGoOnPast4GiB()
    {
        using coresight::Framing;
        constexpr std::uint64_t base = (std::uint64_t{1} << 32) - 256;
        for (const auto &[transport, framing] : {std::pair(Transport::Unframed, Framing::None),
                                                 std::pair(Transport::Etf, Framing::Memory),
                                                 std::pair(Transport::Tpiu, Framing::Port)}) {
            const QByteArray file = carry(transport, part(0, false));
            const auto near = decodeAt(file, framing, 0);
            const auto far = decodeAt(file, framing, base);
            QCOMPARE(far.size(), kPackets);
            for (std::size_t index = 0; index < kPackets; ++index)
                QCOMPARE(far[index], std::pair(std::uint64_t{index}, base + near[index].second));
            QVERIFY(far.front().second >> 32 == 0 && far.back().second >> 32 == 1);
        }
    }

    void aSparseFileIsReadToItsEnd_data()
    {
        QTest::addColumn<Transport>("transport");
        QTest::newRow("ETF") << Transport::Etf;
        QTest::newRow("unframed") << Transport::Unframed;
    }

    // In frames the zeros are padding. Unframed, they all go through OpenCSD.
    void aSparseFileIsReadToItsEnd()
    {
        if (!qEnvironmentVariableIsSet("CPT_LARGE_CAPTURES"))
            QSKIP("This takes minutes; set CPT_LARGE_CAPTURES=1 to run it");
        QFETCH(Transport, transport);
        const Scratch scratch;
        const QByteArray last = carry(transport, part(kPackets, true));
        QFile file(scratch.write("capture", carry(transport, part(0, false))));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(kFar));
        QCOMPARE(file.write(last), last.size());
        file.close();

        Imported capture(ImportRequest{{scratch.path("capture")}});
        QCOMPARE(
            capture.answer("SELECT count(DISTINCT value), min(value), max(value) FROM stimulus "
                           "WHERE ts_ns = value"),
            "200 0 199");
        // The error is in the last frame or two.
        const qint64 offset = problemOffsets(capture, "'TransportLoss'").value(0);
        QVERIFY2(offset >= kFar + last.size() - 32 && offset < kFar + last.size(),
                 qPrintable(QString::number(offset)));
    }
};

CPT_TEST(LargeCaptureTest)

} // namespace large_capture_test

#include "large_capture_test.moc"
