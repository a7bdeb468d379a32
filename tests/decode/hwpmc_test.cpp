#include "decode/symbols/symbols.h"
#include "model/core/error_codes.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

#include <QtEndian>

#include <random>

namespace hwpmc_test {

using namespace cpt;
using namespace cpt::test;

namespace {

constexpr quint32 kPmc = 0xFFF3'0700;
constexpr quint32 kKernel = ~0U;

constexpr const char *kSamples =
    "SELECT ts_ns, e.name, weight, p.function, p.module, q.function FROM sample s JOIN entity e ON "
    "e.id = entity_id JOIN stack t ON t.id = stack_id JOIN code_place p ON p.id = t.place_id LEFT "
    "JOIN stack u ON u.id = t.caller_id LEFT JOIN code_place q ON q.id = u.place_id ORDER BY 1";
constexpr const char *kProblemKinds =
    "SELECT kind FROM problem WHERE code <> 'no-scheduling' ORDER BY 1";

/// Writes records as hwpmc_logging.c does. A TSC ticks twice in a nanosecond.
struct Machine {
    quint32 version = 10;
    bool bigEndian = false;
    bool narrow = false;

    bool isNew() const { return version >= 9; }

    QByteArray words(std::initializer_list<quint32> values) const
    {
        QByteArray bytes;
        for (const quint32 value : values) {
            const quint32 stored = bigEndian ? qToBigEndian(value) : qToLittleEndian(value);
            bytes.append(reinterpret_cast<const char *>(&stored), 4);
        }
        return bytes;
    }

    QByteArray wide(quint64 value) const
    {
        return words({static_cast<quint32>(value), static_cast<quint32>(value >> 32U)});
    }

    QByteArray address(quint64 value) const { return wide(value).left(narrow ? 4 : 8); }
    QByteArray ifNew(quint32 value) const { return isNew() ? words({value}) : QByteArray(); }

    QByteArray record(quint32 type, quint64 ns, const QByteArray &body) const
    {
        const QByteArray tsc = wide(2 * ns);
        const QByteArray rest =
            (isNew() ? words({0xDEAD}) + (bigEndian ? tsc.mid(4) + tsc.left(4) : tsc)
                     : words({static_cast<quint32>(ns / kNsPerSecond),
                              static_cast<quint32>(ns % kNsPerSecond) & 0xFFF'FFFFU}))
            + body.leftJustified((body.size() + 3) / 4 * 4, '?');
        return words({0xEE00'0000U | type << 16U | static_cast<quint32>(rest.size() + 4)}) + rest;
    }

    QByteArray start(quint64 hz = 2 * kNsPerSecond) const
    {
        return record(isNew() ? 3 : 2, 0,
                      words({version << 24U, 1}) + (isNew() ? wide(hz) + QByteArray(80, '\0') : ""))
            + record(17, 0,
                     words({kPmc, 0x2000, 0}) + (isNew() ? words({0}) + wide(1000) : "")
                         + QByteArray("FAULTS").leftJustified(56, '\0'));
    }

    QByteArray exec(quint64 ns, const QByteArray &path, quint64 bias = 0) const
    {
        const QByteArray middle = version >= 10 ? words({kPmc}) + address(0) + address(bias)
            : isNew()                           ? words({kPmc}) + address(0x1000)
                                                : address(0x1000) + words({kPmc});
        return record(9, ns, words({7}) + middle + path + '\0');
    }

    QByteArray mapIn(quint32 pid, quint64 at, const QByteArray &path) const
    {
        return record(14, 1, words({pid}) + ifNew(0) + address(at) + path + '\0');
    }

    QByteArray chain(quint64 ns, std::initializer_list<quint64> addresses, quint32 flags = 1,
                     quint32 pid = 7) const
    {
        QByteArray body = words({pid}) + ifNew(100'000 + pid) + words({kPmc, 3U << 16U | flags});
        for (const quint64 each : addresses)
            body += address(each);
        return record(16, ns, body);
    }

    QByteArray switchOut(quint64 ns, quint32 tid, quint64 increase) const
    {
        return record(8, ns,
                      isNew() ? wide(increase) + words({kPmc, 7, tid, 0})
                              : words({kPmc}) + wide(increase) + words({7}));
    }

    QByteArray exit(quint64 ns, quint64 total) const
    {
        return record(10, ns,
                      isNew() ? words({kPmc, 7}) + wide(total)
                              : words({kPmc}) + wide(total) + words({7}));
    }
};

void addMachines()
{
    QTest::addColumn<Machine>("machine");
    for (const quint32 version : {3U, 9U, 10U}) {
        for (const int kind : {0, 1, 2, 3})
            QTest::addRow("version %u, %s-endian, %d bits", version, kind & 1 ? "big" : "little",
                          kind & 2 ? 32 : 64)
                << Machine{version, (kind & 1) != 0, (kind & 2) != 0};
    }
}

QString pointsOf(Imported &imported, const QString &channel)
{
    return imported.answer("SELECT ts_ns, value FROM point JOIN channel ON id = channel_id WHERE "
                           "kind = 'counter' AND name = '"
                           + channel + "' ORDER BY 1");
}

} // namespace

extern "C" [[gnu::used, gnu::noinline]] int sampledFunction(int value)
{
    return value * 3;
}

class HwpmcTest : public QObject {
    Q_OBJECT

private slots:
    void totalsCounters_data() { addMachines(); }

    void totalsCounters()
    {
        QFETCH(Machine, machine);
        Imported imported(
            machine.start() + machine.switchOut(30, 102, 5'000'000'000)
            + machine.record(6, 5, machine.words({kPmc, 7}) + "/usr/sbin/pmcstat" + '\0')
            + machine.switchOut(10, 101, 40) + machine.exec(20, "/bin/app")
            + machine.switchOut(40, 101, 2) + machine.exit(50, 5'000'000'050));
        QCOMPARE(imported.answer(kProblemKinds), "");
        QCOMPARE(pointsOf(imported, "FAULTS of app (pid 7)"),
                 "5 0; 10 40; 30 5000000040; 40 5000000042; 50 5000000050");
        QCOMPARE(pointsOf(imported, "FAULTS of app (thread 101)"),
                 machine.isNew() ? "5 0; 10 40; 40 42" : "");
        QCOMPARE(imported.answer("SELECT os_id, sum(weight) FROM sample JOIN entity ON id = "
                                 "entity_id GROUP BY 1 ORDER BY 1"),
                 machine.isNew() ? "7 8; 101 42; 102 5000000000" : "7 5000000050");
        QCOMPARE(imported.answer("SELECT count(*) FROM slice"), "0");
    }

    void namesSamples_data() { addMachines(); }

    void namesSamples()
    {
        QFETCH(Machine, machine);
        const Scratch scratch;
        const DecodeOptions options{
            .symbolFiles = {scratch.write("app", "1000 T main\n1100 T work\n1200 T end\n"),
                            scratch.write("kernel.debug", "c0001000 T idle\nc0002000 T end\n")}};
        Imported imported(machine.start() + machine.chain(30, {0xC000'1004}, 0)
                              + machine.exec(0, "/bin/app")
                              + machine.mapIn(kKernel, 0xC000'0000, "/boot/kernel/kernel")
                              + machine.mapIn(7, 0x4000'0000, "/lib/libc.so.7")
                              + machine.chain(10, {0x1104, 0x1100})
                              + machine.record(11, 15, machine.words({7, 8}))
                              + machine.chain(20, {0x4000'0010, 0x1110}, 1, 8),
                          options);
        QCOMPARE(
            imported.answer(kSamples),
            QString("10 app %1 work app main; 20 app %1 - libc.so.7 work; 30 app %1 idle kernel -")
                .arg(machine.isNew() ? "1000" : "-"));
        QCOMPARE(imported.answer(kProblemKinds), "SymbolsMissing");
        QCOMPARE(imported.answer("SELECT name FROM channel"), "FAULTS samples");
    }

    /// The test program stands in for a program that was moved, and for a library.
    void placesElfImages()
    {
        const Path self = QCoreApplication::applicationFilePath().toStdString();
        std::optional<Symbols> symbols;
        if (errorOf([&] { symbols.emplace(std::vector{self}); }))
            QSKIP("This build cannot read its own symbols.");
        const Symbols::Segment code = symbols->codeSegments().at(0);
        quint64 linked = code.start;
        while (linked < code.start + code.size && symbols->describe(linked) != "sampledFunction")
            ++linked;

        const Machine machine;
        const QByteArray path = self.c_str();
        const quint64 inLibrary = 0x8'0000'0000 + linked - code.start / 4096 * 4096;
        const QByteArray log = machine.start() + machine.exec(0, path, 0x7000'0000)
            + machine.mapIn(7, 0x8'0000'0000, path) + machine.chain(2, {0x7000'0000 + linked})
            + machine.chain(3, {inLibrary})
            + machine.record(15, 4,
                             machine.words({7, 0}) + machine.wide(0x8'0000'0000)
                                 + machine.wide(0x9'0000'0000))
            + machine.chain(5, {inLibrary});
        const QString named =
            QString("SELECT ts_ns FROM (%1) WHERE function = 'sampledFunction'").arg(kSamples);
        QCOMPARE(Imported(log, {.symbolFiles = {self}}).answer(named), "2; 3");
        QCOMPARE(Imported(log).answer(named), ""); // The log's path must not be opened.
    }

    void readsOldSamplesAndTheirClippedTimes()
    {
        const Machine machine{3};
        QByteArray log = machine.start();
        for (const quint64 ms : {200U, 400U, 600U, 850U, 1100U})
            log += machine.record(4, ms * 1'000'000,
                                  machine.words({7}) + machine.wide(0x1234)
                                      + machine.words({kPmc, 1}));
        Imported imported(log);
        QCOMPARE(imported.answer("SELECT ts_ns / 1000000 FROM sample"), "200; 400; 600; 850; 1100");
        QCOMPARE(imported.rows(kSamples).value(0), "200000000 pid 7 - 0x1234 - -");
    }

    void skipsRegistersBeforeAChain()
    {
        const Machine machine;
        QCOMPARE(Imported(machine.start() + machine.chain(1, {0x01'02'02, 11, 22, 0x50}, 3))
                     .answer(kSamples),
                 "1 thread 100007 1000 0x50 - -");
    }

    void ordersTheBuffersOfCpus()
    {
        const Machine machine;
        QByteArray log = machine.start();
        for (const quint64 cpu : {2U, 1U}) {
            for (quint64 step = 0; step < 20'000; ++step)
                log += machine.switchOut(2 * step + cpu, 101, 1);
        }
        Imported imported(log);
        QCOMPARE(imported.answer("SELECT count(*), sum(value <> ts_ns) FROM point JOIN channel ON "
                                 "id = channel_id WHERE kind = 'counter'"),
                 "80000 0");
        QCOMPARE(imported.answer(kProblemKinds), "");
    }

    void reportsWhatIsWrong()
    {
        const Machine machine;
        const QByteArray one = machine.switchOut(10, 101, 1);
        const auto outcome = [](const QByteArray &log) {
            Imported imported(log);
            return imported.answer("SELECT sum(weight) FROM sample") + ' '
                + imported.answer(kProblemKinds);
        };
        QCOMPARE(outcome(machine.start() + one + "noise" + one + one), "3 BadRecords");
        QCOMPARE(outcome(machine.start() + one + machine.record(8, 11, "tiny")), "1 BadRecords");
        QCOMPARE(outcome(machine.start() + one + one.chopped(3)), "1 EndsInRecord");
        QCOMPARE(outcome(machine.start() + one + machine.record(2, 11, {})), "1 LogDropped");
        QCOMPARE(outcome(machine.start() + machine.record(99, 1, {}) + one), "1 UnknownRecords");
        QCOMPARE(outcome(machine.start(0) + one), "1 ClockRateUnknown");
        const Machine old{3};
        QCOMPARE(outcome(old.start() + old.switchOut(1, 0, 1) + old.record(1, 2, {})),
                 "1 LogDropped");
        QVERIFY(errorOf([&] { outcome(Machine{5}.start()); }) == ErrorCode::UnknownVersion);
        QVERIFY(errorOf([&] { const Imported imported(one, {.format = "hwpmc"}); })
                == ErrorCode::WrongFormat);
    }

    void survivesDamage()
    {
        std::mt19937 random(1);
        for (quint32 round = 0; round < 100; ++round) {
            const Machine machine{round % 2 == 0 ? 3U : 10U, round % 3 == 0, round % 5 == 0};
            QByteArray rest = machine.exec(2, "/a") + machine.mapIn(7, 0x1000, "/b")
                + machine.chain(3, {0x1000, 5}) + machine.switchOut(4, 1, 9) + machine.exit(5, 20);
            for (int count = 0; count < 6; ++count)
                rest[static_cast<qsizetype>(random() % 1024) % rest.size()] =
                    static_cast<char>(random());
            Imported imported(machine.start() + machine.switchOut(1, 1, 77) + rest);
            QCOMPARE(imported.answer("SELECT count(*) FROM sample WHERE ts_ns = 1 AND weight = 77"),
                     "1");
        }
    }
};

CPT_TEST(HwpmcTest)

} // namespace hwpmc_test

#include "hwpmc_test.moc"
