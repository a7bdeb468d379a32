// These tests cover each format's spellings, and files that are cut, damaged or foreign.

#include "model/core/error_codes.h"
#include "tests/simulator/simulator.h"
#include "tests/support/frame_formatter.h"
#include "tests/support/imported.h"
#include "tests/support/wire_vector.h"

#include <QStringEncoder>
#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>

#include <random>

#include "tests/support/runner.h"

namespace decode_test {

using namespace cpt;
using test::bytesOf;
using test::Imported;

namespace {

constexpr std::uint8_t kTraceId = 0x20;
constexpr const char *kSlices = "SELECT name, start_ns, end_ns FROM slice JOIN entity ON id = "
                                "entity_id WHERE kind <> 'idle' ORDER BY start_ns";

QByteArray plainBtf()
{
    return "#version 2.3.0\n#timescale us\n"
           "1,Core_0,0,T,Tür,0,start\n3,Core_0,0,T,Tür,0,terminate\n"
           "4,Core_0,0,T,B,0,start\n9,Core_0,0,T,B,0,terminate\n";
}

QByteArray encoded(const QByteArray &text, QStringEncoder::Encoding encoding)
{
    return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text));
}

QByteArray archived(const QByteArray &content, int format, int filter)
{
    QByteArray packed(content.size() + 65'536, '\0');
    std::size_t used = 0;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                         archive_write_free);
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_write_set_format(writer.get(), format);
    archive_write_add_filter(writer.get(), filter);
    archive_write_open_memory(writer.get(), packed.data(), static_cast<std::size_t>(packed.size()),
                              &used);
    archive_entry_set_pathname(entry.get(), "trace");
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_size(entry.get(), content.size());
    archive_write_header(writer.get(), entry.get());
    archive_write_data(writer.get(), content.data(), static_cast<std::size_t>(content.size()));
    archive_write_close(writer.get());
    return packed.left(static_cast<qsizetype>(used));
}

QByteArray gzipped(const QByteArray &content)
{
    return archived(content, ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP);
}

QByteArray framesOf(sim::StmModel &stm)
{
    return bytesOf(sim::formatFrames(kTraceId, stm.takeBytes()));
}

/// Sends the literal dump as the agent would, and calls `interrupt` just before the task blocks.
QByteArray wireVectorOverStm(const std::function<void(sim::StmModel &)> &interrupt)
{
    sim::StmModel stm;
    const auto send = [&](const QByteArray &hex) {
        constexpr std::uint32_t port = sim::stmOffset(0, sim::StmAccess::Data);
        const QByteArray bytes = QByteArray::fromHex(hex);
        stm.store(sim::firstStmMaster, port, 16, qFromLittleEndian<quint16>(bytes.data()));
        for (const char byte : bytes.mid(2))
            stm.store(sim::firstStmMaster, port, 8, static_cast<std::uint8_t>(byte));
    };
    const QByteArray block = test::wire::kBlock;
    const qsizetype blocks = block.indexOf("42 06 06 01");
    send(test::wire::kCatalog + block.left(blocks));
    interrupt(stm);
    send(block.mid(blocks));
    return framesOf(stm);
}

/// Checks that the import either fails with a reason, or gives consistent tables.
void importAnything(const QByteArray &content)
{
    std::optional<Imported> capture;
    if (const auto code = test::errorOf([&] { capture.emplace(content); })) {
        constexpr std::array reasons{ErrorCode::EmptyFile, ErrorCode::UnknownFormat,
                                     ErrorCode::NoEvents, ErrorCode::BadArchive};
        QVERIFY(std::ranges::count(reasons, *code) == 1);
        return;
    }
    QCOMPARE(capture->answer("SELECT * FROM core_total WHERE counter IS NULL AND unknown < 0"), "");
    QCOMPARE(capture->answer("SELECT * FROM slice WHERE end_ns < start_ns"), "");
    QCOMPARE(capture->answer("SELECT * FROM job WHERE min(cet_ns, preempted_ns, waiting_ns) < 0 "
                             "OR ipt_ns < 0"),
             "");
}

} // namespace

class DecodeTest : public QObject {
    Q_OBJECT

private slots:
    void btfSpellings_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("plain") << plainBtf();
        QTest::newRow("UTF-8 mark") << encoded(plainBtf(), QStringEncoder::Utf8);
        QTest::newRow("UTF-16LE") << encoded(plainBtf(), QStringEncoder::Utf16LE);
        QTest::newRow("UTF-16BE") << encoded(plainBtf(), QStringEncoder::Utf16BE);
        QTest::newRow("CRLF") << plainBtf().replace('\n', "\r\n");
        QTest::newRow("CR") << plainBtf().replace('\n', '\r');
        QTest::newRow("no final newline") << plainBtf().chopped(1);
        QTest::newRow("semicolons") << plainBtf().replace(',', ';');
        QTest::newRow("tabs") << plainBtf().replace(',', '\t');
        QTest::newRow("blanks") << plainBtf().replace(',', " , ");
        QTest::newRow("quotes") << plainBtf().replace(",B,", ",\"B\",");
        QTest::newRow("capitals") << plainBtf().replace("timescale us", "TimeScale US");
        QTest::newRow("no instances") << plainBtf().replace(",0,", ",");
        QTest::newRow("numeric") << plainBtf()
                                        .replace(",T,B,", ",2,7,")
                                        .prepend("#entityMapping 7 B\n#typeMapping 2 T\n");
        QTest::newRow("version 1.0") << plainBtf()
                                            .replace(",T,B,", ",2,7,")
                                            .prepend("#entityType\n#-2 T\n#entityTable\n#-7 B\n");
        QTest::newRow("FreeRTOS") << QByteArray(
            "#timescale us\n0,Core_0,0,T,[0/0002]B,0,preempt,create pri:4\n"
            "1,[0/0000],0,T,[0/0001]Tür,0,resume,\n3,Core_0,0,T,[0/0001]Tür,0,preempt,\n"
            "4,[0/0001]Tür,0,T,[0/0002]B,0,resume,\n9,Core_0,0,T,[0/0002]B,0,preempt,\n");
        QTest::newRow("gzip") << gzipped(plainBtf());
        QTest::newRow("zip") << archived(plainBtf(), ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE);
        QTest::newRow("tar.xz") << archived(plainBtf(), ARCHIVE_FORMAT_TAR, ARCHIVE_FILTER_XZ);
    }

    void btfSpellings()
    {
        QFETCH(QByteArray, content);
        Imported capture(content);
        QCOMPARE(capture.answer(kSlices), "Tür 1000 3000; B 4000 9000");
        QCOMPARE(capture.answer("SELECT kind FROM problem WHERE severity <> 'note'"), "");
    }

    void btfOdditiesAreReported()
    {
        Imported noisy(plainBtf().replace("\n4,", "\nbooting...\n4,"));
        QCOMPARE(noisy.problems(), "UnreadableRows");
        QCOMPARE(noisy.rows(kSlices).size(), 2);

        Imported fraction(plainBtf() + "9,Core_0,0,SIG,speed,0,write,12.5\n");
        QCOMPARE(fraction.problems(), "UnreadableValues");
        QCOMPARE(fraction.answer("SELECT kind FROM channel WHERE name = 'speed'"), "mark");

        Imported unitless(plainBtf().replace("#timescale us\n", ""));
        QCOMPARE(unitless.problems(), "TimeUnitAssumed");
        QCOMPARE(unitless.answer(kSlices), "Tür 1 3; B 4 9");
    }

    void readsTheWireFormat_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("problems");
        QTest::newRow("dump") << test::wire::image() << "";
        QTest::newRow("in a RAM image") << QByteArray(65'534, '\xff') + test::wire::image() + "more"
                                        << "";
        QTest::newRow("a record of a later version") << test::wire::image(
            QByteArray(test::wire::kBlock).replace("0b 02 02", "bf 02 02 0102"))
                                                     << "UnknownRecords";
        QTest::newRow("STM") << wireVectorOverStm([](auto &stm) { stm.synchronise(); }) << "";
        QTest::newRow("STM with another master's error")
            << wireVectorOverStm([](auto &stm) { stm.injectMasterError(7); }) << "TransportLoss";
    }

    void readsTheWireFormat()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, problems);
        Imported capture(content);
        QCOMPARE(capture.problems(), problems);
        QCOMPARE(capture.answer("SELECT name, os_id, priority, period_ns, deadline_ns FROM entity "
                                "WHERE kind IN ('task', 'isr') ORDER BY name"),
                 "A 3 5 1000000 100000; I 15 -1 - -");
        QCOMPARE(capture.answer("SELECT kind, start_ns / 1000, end_ns / 1000, delta FROM "
                                "slice_counter JOIN entity ON id = entity_id ORDER BY 2"),
                 "task 1003 1013 300; isr 1013 1018 50; task 1018 1029 47; runnable 1019 1023 40; "
                 "idle 1029 1052 23; task 1052 1252 1000; idle 1252 1261 9");
        QCOMPARE(capture.answer("SELECT ipt_ns, cet_ns, preempted_ns, waiting_ns FROM job "
                                "WHERE activate_ns = 1001000"),
                 "2000 221000 8000 20000");
    }

    void nothingIsAttributedAcrossAnStmError()
    {
        for (const QByteArray &content :
             {wireVectorOverStm([](auto &stm) { stm.injectMasterError(sim::firstStmMaster); }),
              wireVectorOverStm([](auto &stm) { stm.injectGlobalError(); })}) {
            Imported capture(content);
            QVERIFY(capture.problems().contains("TransportLoss"));
            QCOMPARE(capture.answer("SELECT max(end_ns) FROM slice"), "1023000");
            QCOMPARE(capture.answer("SELECT complete FROM job WHERE activate_ns NOT NULL"), "0");
        }
    }

    void stmWithoutTheAgentShowsItsPackets()
    {
        sim::StmModel stm; // A tick is 10 ns.
        stm.setTime(5);
        stm.store(65, sim::stmOffset(3, sim::StmAccess::DataMarkedTimestamped), 32, 0x12345678);
        stm.setTime(700);
        stm.store(66, sim::stmOffset(300, sim::StmAccess::DataTimestamped), 8, 9);
        Imported capture(framesOf(stm));
        QCOMPARE(capture.answer("SELECT ts_ns, trace_id, master, channel, bits, value, marked "
                                "FROM stimulus ORDER BY 1"),
                 "50 32 65 3 32 305419896 1; 7000 32 66 300 8 9 0");
        QCOMPARE(capture.problems(), "NoScheduling");
    }

    void unusableFilesNameTheCause()
    {
        const auto errorOf = [](const QByteArray &content) {
            return test::errorOf([&] { Imported(content).problems(); });
        };
        QCOMPARE(errorOf({}), ErrorCode::EmptyFile);
        QCOMPARE(errorOf("name,age\nAda,36\n"), ErrorCode::UnknownFormat);
        QCOMPARE(errorOf(QByteArray(100'000, '\0')), ErrorCode::UnknownFormat);
        QCOMPARE(errorOf(QByteArray("\x89PNG\r\n\x1a\n").repeated(999)), ErrorCode::UnknownFormat);
        QCOMPARE(errorOf("#timescale ns\n"), ErrorCode::NoEvents);
        QCOMPARE(errorOf(test::wire::image().left(200)), ErrorCode::NoEvents);
    }

    void aWrongChecksumIsReported()
    {
        QByteArray gzip = gzipped(plainBtf());
        gzip[gzip.size() - 8] = static_cast<char>(gzip[gzip.size() - 8] ^ 1);
        Imported imported(gzip);
        QCOMPARE(imported.rows(kSlices).size(), 2);
        QVERIFY(imported.problems().contains("BadCompression"));

        QByteArray zip = archived(plainBtf(), ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE);
        const qsizetype checksum = zip.indexOf("PK\1\2") + 16; // In the central directory.
        zip[checksum] = static_cast<char>(zip[checksum] ^ 1);
        QVERIFY(Imported(zip).problems().contains("BadCompression"));
    }

    void joinedGzipFilesAreOne()
    {
        Imported joined(gzipped(plainBtf().left(50)) + gzipped(plainBtf().mid(50)));
        Imported plain(plainBtf());
        QCOMPARE(joined.rows(kSlices), plain.rows(kSlices));
        QCOMPARE(joined.problems(), plain.problems());
    }

    void anOptionWithNoEffectIsReported()
    {
        QVERIFY(
            Imported(plainBtf(), {.symbolFiles = {"a.elf"}}).problems().contains("OptionUnused"));
        QVERIFY(!Imported(plainBtf(), {.tick = TickScale{}}).problems().contains("OptionUnused"));
    }

    void survivesCutsAndDamage_data()
    {
        QTest::addColumn<QByteArray>("content");
        sim::StmModel stm;
        sim::Workload workload = sim::demoWorkload();
        workload.events = 600;
        QTest::newRow("ring") << bytesOf(sim::simulate(workload, {.stm = &stm}).image);
        QTest::newRow("STM") << framesOf(stm);
        QTest::newRow("one block") << test::wire::image().left(280);
        QTest::newRow("BTF") << plainBtf().repeated(20);
        QTest::newRow("gzip") << gzipped(plainBtf().repeated(20));
    }

    void survivesCutsAndDamage()
    {
        QFETCH(QByteArray, content);
        constexpr qsizetype rounds = 40;
        std::mt19937 random(1);
        std::uniform_int_distribution<qsizetype> anywhere(0, content.size() - 1);
        for (qsizetype round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            importAnything(content.left(anywhere(random)));
            QByteArray damaged = content;
            for (qsizetype hit = 0; hit <= round; ++hit)
                damaged[anywhere(random)] = static_cast<char>(random());
            importAnything(damaged);
        }
    }
};

CPT_TEST(DecodeTest)

} // namespace decode_test

#include "decode_test.moc"
