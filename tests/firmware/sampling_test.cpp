// Tests firmware that samples itself under QEMU. images/sampled/tasks.c describes its workload.

#include "tests/agent/sample_chains.h"
#include "tests/firmware/firmware.h"
#include "tests/support/imported.h"
#include "tests/support/itm_model.h"
#include "tests/support/stm_model.h"
#include "tests/support/transport.h"

#include <QFile>

#include "tests/support/runner.h"

namespace sampling_test {

using namespace cpt;
using namespace cpt::test;

namespace {

constexpr const char *kSolving = "run_jobs>control_job>plan_route>solve";
constexpr const char *kChecking = "run_jobs>control_job>send_report>checksum";

void addFirmware()
{
    QTest::addColumn<QString>("board");
    QTest::addColumn<QString>("program");
    for (const QString board : {"aarch64", "cortex_a15", "riscv32", "riscv64"})
        QTest::newRow(qPrintable(board + " timer")) << "qemu_" + board << "sampled_timer";
    for (const QString board : {"aarch64", "cortex_a15"})
        QTest::newRow(qPrintable(board + " overflow")) << "qemu_" + board << "sampled_overflow";
}

DecodeOptions withElf(const Firmware &firmware)
{
    DecodeOptions options;
    options.symbolFiles = {firmware.image().toStdString()};
    return options;
}

QString ask(Imported &capture, const QString &sql)
{
    return capture.answer(kWithChains + sql);
}

/// Three standard deviations of a share of 3/4 among 1,500 samples come to 0.034.
bool isThreeToOne(double more, double less)
{
    return std::abs(more / (more + less) - 0.75) < 0.035;
}

// Returns the number of the first line in the tasks' source that contains `text`.
QString lineOf(const QByteArray &text)
{
    QFile file(CPT_SOURCE_DIR "/tests/firmware/images/sampled/tasks.c");
    const QByteArray source = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return QString::number(source.left(source.indexOf(text)).count('\n') + 1);
}

} // namespace

#define FETCH_CAPTURE(capture)                                                                     \
    QFETCH(QString, board);                                                                        \
    QFETCH(QString, program);                                                                      \
    if (const QString reason = Firmware{board, program}.whyUnavailable(); !reason.isEmpty())       \
        QSKIP(qPrintable(reason));                                                                 \
    Imported &capture = captureOf({board, program}) /* NOLINT(bugprone-macro-parentheses) */

class SamplingTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatWasSampledAndHowOften_data() { addFirmware(); }
    void saysWhatWasSampledAndHowOften()
    {
        FETCH_CAPTURE(capture);
        const bool timed = program == "sampled_timer";
        QCOMPARE(capture.problems(), "");
        QCOMPARE(ask(capture, "SELECT DISTINCT channel, weight FROM chained"),
                 timed ? "timer samples 50000" : "instructions samples 40000");

        const double whole = capture
                                 .answer(timed ? "SELECT end_ns - start_ns FROM capture"
                                               : "SELECT sum(delta) FROM slice_counter "
                                                 "WHERE counter = 'instructions'")
                                 .toDouble();
        const double sampled = capture.answer("SELECT sum(weight) FROM sample").toDouble();
        QVERIFY2(std::abs(sampled / whole - 1) < 0.005,
                 qPrintable(QString::number(sampled / whole)));
    }

    void findsTheSplitUnderTheRightCallers_data() { addFirmware(); }
    void findsTheSplitUnderTheRightCallers()
    {
        FETCH_CAPTURE(capture);
        const auto count = [&](const QString &functions) {
            return ask(capture,
                       "SELECT count(*) FROM chained WHERE thread = 'Control' AND functions LIKE '"
                           + functions + "'")
                .toDouble();
        };
        QVERIFY(count("%") > 1500);
        QVERIFY(count(kSolving) + count(kChecking) > 0.99 * count("%"));
        QVERIFY2(isThreeToOne(count(kSolving), count(kChecking)),
                 qPrintable(QString("%1 to %2").arg(count(kSolving)).arg(count(kChecking))));
    }

    void givesEachTaskItsOwnCode_data() { addFirmware(); }
    void givesEachTaskItsOwnCode()
    {
        FETCH_CAPTURE(capture);
        for (const QString task : {"Control", "Logger", "Sensor"})
            QCOMPARE(ask(capture,
                         "SELECT DISTINCT thread FROM chained WHERE functions LIKE '%" + task
                             + "_job%'"),
                     task);
        // A few samples fall where a frame record is partly built or partly removed.
        QCOMPARE(ask(capture,
                     "SELECT thread, functions FROM chained WHERE functions LIKE '%solve' "
                     "OR functions LIKE '%>checksum' OR functions LIKE '%convolve' "
                     "GROUP BY 1, 2 HAVING count(*) > 3 ORDER BY 1, 2")
                     .split("; "),
                 (QStringList{QString("Control ") + kSolving, QString("Control ") + kChecking,
                              "Logger run_jobs>logger_job>compress>checksum",
                              "Sensor run_jobs>sensor_job>read_sensors>calibrate>convolve",
                              "Sensor run_jobs>sensor_job>read_sensors>low_pass>convolve"}));
        QCOMPARE(ask(capture, "SELECT count(*) FROM chained WHERE thread IN ('Tick', 'PMU')"), "0");
    }

    void knowsTheSourceLines_data() { addFirmware(); }
    void knowsTheSourceLines()
    {
        FETCH_CAPTURE(capture);
        QCOMPARE(capture.answer(
                     "SELECT p.module, p.file = 'tasks.c', p.line, q.line FROM sample "
                     "JOIN stack s ON s.id = stack_id JOIN code_place p ON p.id = s.place_id "
                     "JOIN stack c ON c.id = s.caller_id JOIN code_place q ON q.id = c.place_id "
                     "WHERE p.function = 'solve' GROUP BY stack_id ORDER BY count(*) DESC LIMIT 1"),
                 program + ".elf 1 " + lineOf("SPIN(turns, solve)") + ' '
                     + lineOf("solve(3 * amount)"));
    }

    void countersAsWeightsGiveTheSameSplit_data() { addFirmware(); }
    void countersAsWeightsGiveTheSameSplit()
    {
        FETCH_CAPTURE(capture);
        const auto idOf = [&](const QString &tableAndName) {
            return capture.answer("SELECT id FROM " + tableAndName).toUInt();
        };
        const auto channel = static_cast<ChannelId>(idOf("channel WHERE kind = 'samples'"));
        const auto control = static_cast<EntityId>(idOf("entity WHERE name = 'Control'"));
        const CallStacks &stacks = capture.store().callStacks();

        for (const QString name : {"cycles", "instructions"}) {
            const auto counter =
                static_cast<CounterId>(idOf("counter WHERE name = '" + name + "'"));
            std::map<std::string, double> weights;
            for (const StackSample &sample :
                 capture.store().scan<StackSample>(channel, TimeRange::all())) {
                const CodePlace &place = stacks.places()[stacks.calls()[sample.stack].callee];
                if (const auto count = sample.counts[counter]; count && sample.entity == control)
                    weights[place.function] += static_cast<double>(count->value);
            }
            QVERIFY(isThreeToOne(weights["solve"], weights["checksum"]));

            const double total = capture
                                     .answer(QString("SELECT sum(delta) FROM slice_counter WHERE "
                                                     "counter = '%1' AND entity_id = %2")
                                                 .arg(name)
                                                 .arg(indexOf(control)))
                                     .toDouble();
            const double share = (weights["solve"] + weights["checksum"]) / total;
            QVERIFY2(share > 0.99 && share <= 1, qPrintable(QString::number(share)));
        }
    }

    void hardwareTraceCarriesTheSameSamples()
    {
        const Firmware firmware{"qemu_aarch64", "sampled_stm"};
        if (const QString reason = firmware.whyUnavailable(); !reason.isEmpty())
            QSKIP(qPrintable(reason));
        const LoggedRun run = firmware.runLogging(stmPorts);
        sim::StmModel stm;
        sim::ItmModel itm;
        itm.synchronise();
        for (const DeviceStore &store : run.stores) {
            stm.store(0x40, store.offset, store.bits, store.value);
            itm.store(0, store.bits, store.value);
        }

        const auto samplesOf = [&](const QByteArray &bytes) {
            return Imported(bytes, withElf(firmware))
                .rows(kWithChains
                      + QString("SELECT ts_ns, thread, weight, functions FROM chained ORDER BY 1"));
        };
        const QStringList inTheRing = samplesOf(run.ring);
        QVERIFY(inTheRing.size() >= 3200);
        QCOMPARE(samplesOf(carry(Transport::Etf, stm.takeBytes())), inTheRing);
        QCOMPARE(samplesOf(bytesOf(itm.bytes())), inTheRing);
    }

private:
    Imported &captureOf(const Firmware &firmware)
    {
        if (!m_captures.contains(firmware.image()))
            m_captures.try_emplace(firmware.image(), firmware.run(), withElf(firmware));
        return m_captures.at(firmware.image());
    }

    std::map<QString, Imported> m_captures;
};

CPT_TEST(SamplingTest)

} // namespace sampling_test

#include "sampling_test.moc"
