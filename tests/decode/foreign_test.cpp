#include "decode/common/format.h"
#include "model/core/error_codes.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"
#include "tests/support/wire_vector.h"

namespace foreign_test {

using namespace cpt;
using namespace cpt::test;

namespace {

/// This is a sync and some packets of an ITM, which a format that guesses would accept.
constexpr const char *kItm = " 000000000080 0e0030 10 0e0f10 c009 0e0f20 0e0030 c08201";
constexpr const char *kSnapshot = "01020304 71727374 f1f2f3f4 a11a 05 00";

QByteArray inRam(const QByteArray &hex)
{
    return QByteArray(5000, 'a') + QByteArray::fromHex(hex + kItm);
}

QByteArray traceX(const QByteArray &id)
{
    return id + QByteArray(64, '0') + "aaaaaaaa bbbbbbbb cccccccc";
}

} // namespace

class ForeignTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheFormat_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<ErrorCode>("code");
        const auto hex = [](const QByteArray &text) { return QByteArray::fromHex(text); };
        QTest::newRow("perf") << "PERFILE2" + hex("6800000000000000") + hex(kItm)
                              << ErrorCode::PerfData;
        QTest::newRow("perf, piped") << "PERFILE2" + hex("1000000000000000") << ErrorCode::PerfData;
        QTest::newRow("perf, big-endian")
            << "2ELIFREP" + hex("0000000000000068") << ErrorCode::PerfData;
        QTest::newRow("Perfetto") << hex("0a06 1801 5001 3200  0a07 40e807 5002 5a00")
                                  << ErrorCode::PerfettoTrace;
        QTest::newRow("Perfetto, cut")
            << hex("0a02 5001  0a02 4005  0a40 50") << ErrorCode::PerfettoTrace;
        QTest::newRow("PSF") << hex("00465350 0e00 a11a") << ErrorCode::PercepioTrace;
        QTest::newRow("PSF, big-endian") << hex("50534600 0006 1aa1") << ErrorCode::PercepioTrace;
        QTest::newRow("Percepio snapshot") << inRam(kSnapshot) << ErrorCode::PercepioTrace;
        QTest::newRow("TraceX") << inRam(traceX("42545854")) << ErrorCode::TraceXTrace;
        QTest::newRow("TraceX, big-endian") << hex(traceX("54585442")) << ErrorCode::TraceXTrace;

        QTest::newRow("another protobuf")
            << hex("0a04 0801 1002  1202 0801") << ErrorCode::UnknownFormat;
        QTest::newRow("text") << QByteArray("\n\nTXTB and PSF\n") << ErrorCode::UnknownFormat;
    }

    void namesTheFormat()
    {
        QFETCH(QByteArray, content);
        QFETCH(ErrorCode, code);
        QVERIFY(errorOf([&] { const Imported imported(content); }) == code);
    }

    void ourRingComesFirst()
    {
        Imported imported(QByteArray::fromHex(kSnapshot + traceX("42545854")) + wire::image());
        QCOMPARE(imported.answer("SELECT format FROM capture"), "agent");
    }

    /// With a tie, the spelling of their names would decide between two formats that fit an input.
    void onlyCertainFormatsShareAConfidence()
    {
        int previous = Format::kCertain;
        for (const Format *format : formatsByConfidence()) {
            QCOMPARE(format->confidence > 0, format->hasSigns != nullptr);
            QVERIFY(format->confidence < previous || format->confidence % Format::kCertain == 0);
            previous = format->confidence;
        }
    }

    void aGivenFormatIsNotQuestioned()
    {
        Imported imported(QByteArray::fromHex(QByteArray(kItm) + kSnapshot), {.format = "itm"});
        QCOMPARE(imported.answer("SELECT name FROM entity WHERE kind = 'isr'"), "SysTick");
    }
};

CPT_TEST(ForeignTest)

} // namespace foreign_test

#include "foreign_test.moc"
