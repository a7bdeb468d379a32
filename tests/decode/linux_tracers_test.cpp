// Tests the values of timerlat, osnoise, hwlat and the latency tracers. The recordings come from
// tests/guest/programs/tracers.sh, and what the kernel or trace-cmd printed is the truth.

#include "decode/common/input.h"
#include "model/core/error_codes.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

#include <QFile>
#include <QRegularExpression>

namespace linux_tracers_test {

using namespace cpt;
using namespace cpt::test;

namespace {

Path recording(const QString &name)
{
    return (CPT_SOURCE_DIR "/tests/kernels/linux/tracer-" + name + ".xz").toStdString();
}

bool lacksTraceCmd()
{
    return errorOf([] { Imported{ImportRequest{{recording("hwlat.dat")}}}; })
        == ErrorCode::LibraryMissing;
}

QString textOf(const QString &name)
{
    const Scratch scratch;
    const Input input(recording(name), scratch.path(""), {});
    QFile file(input.path());
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Lists the CPU of each row that matches, and the number that `pattern` captures.
QStringList printedValues(const QString &text, const QString &pattern)
{
    QStringList values;
    for (const auto &match : QRegularExpression(R"(\[00(\d)\].*)" + pattern).globalMatch(text))
        values << match.captured(1) + ' ' + match.captured(2);
    values.sort();
    return values;
}

QStringList shownValues(Imported &trace, const QString &lane)
{
    QStringList values =
        trace.rows(QString("SELECT substr(name, 5, 1), value FROM point JOIN channel c ON c.id = "
                           "channel_id WHERE c.kind = 'value' AND name GLOB 'CPU ? %1'")
                       .arg(lane));
    values.sort();
    return values;
}

constexpr const char *kValues = "SELECT name, value FROM point JOIN channel c ON c.id = channel_id "
                                "WHERE c.kind = 'value' ORDER BY 1";

} // namespace

class LinuxTracersTest : public QObject {
    Q_OBJECT

private slots:
    void showsEachValueThatWasPrinted_data()
    {
        QTest::addColumn<QString>("tracer");
        QTest::addColumn<QString>("byKernel");
        QTest::addColumn<QString>("byTraceCmd");
        const auto add = [](const char *lane, const char *tracer, const QString &byKernel,
                            const QString &byTraceCmd = {}) {
            QTest::newRow(lane) << tracer << byKernel
                                << (byTraceCmd.isEmpty() ? byKernel : byTraceCmd);
        };
        add("timerlat IRQ latency (ns)", "timerlat", R"(irq timer_latency +(\d+))",
            R"(context:0\stimer_latency:(\d+))");
        add("timerlat thread latency (ns)", "timerlat", R"(thread timer_latency +(\d+))",
            R"(context:1\stimer_latency:(\d+))");
        add("osnoise noise per period (us)", "osnoise", R"(: +\d+ +(\d+) +\d+\.\d{5} )",
            R"( noise:(\d+))");
        add("osnoise longest noise (us)", "osnoise", R"( \d+\.\d{5} +(\d+))",
            R"(max_sample:(\d+))");
        add("IRQ noise (ns)", "osnoise", R"( irq_noise:.*duration (\d+))");
        add("thread noise (ns)", "osnoise", R"(thread_noise:.*duration (\d+))");
        add("noise sample (ns)", "osnoise", R"(sample_threshold:.*duration (\d+))");
        add("hwlat inner latency (us)", "hwlat", R"(\(us\): +(\d+))", R"(inner:(\d+))");
        add("hwlat outer latency (us)", "hwlat", R"(\(us\): +\d+/(\d+))", R"(outer:(\d+))");
    }

    void showsEachValueThatWasPrinted()
    {
        QFETCH(QString, tracer);
        QFETCH(QString, byKernel);
        QFETCH(QString, byTraceCmd);
        for (const char *form : {".txt", ".report.txt", ".dat"}) {
            const bool isKernels = form == QString(".txt");
            const QStringList truth = isKernels
                ? printedValues(textOf(tracer + form), byKernel)
                : printedValues(textOf(tracer + ".report.txt"), byTraceCmd);
            QVERIFY(!truth.isEmpty());
            if (form == QString(".dat") && lacksTraceCmd())
                QSKIP("Built without libtracecmd");
            Imported trace(ImportRequest{{recording(tracer + form)}});
            QCOMPARE(shownValues(trace, QTest::currentDataTag()), truth);
            QCOMPARE(trace.answer("SELECT kind FROM problem WHERE severity != 'note'"), "");
        }
    }

    void showsTheWorstWakeUp_data()
    {
        QTest::addColumn<QString>("printed");
        QTest::newRow("wakeup_rt.txt") << "wakeup_rt.txt";
        QTest::newRow("wakeup_rt.dat") << "wakeup_rt.report.txt";
    }

    void showsTheWorstWakeUp()
    {
        QFETCH(QString, printed);
        if (printed.contains("report") && lacksTraceCmd())
            QSKIP("Built without libtracecmd");
        const QString text = textOf(printed);
        const auto number = [&](const char *pattern) {
            return QRegularExpression(pattern).match(text).captured(1).toInt();
        };
        const int wait = number(R"((\d+)us.:.* ==> )") - number(R"((\d+)us.:.* \+ \[)");
        QVERIFY(wait > 0);
        Imported trace(ImportRequest{{recording(QTest::currentDataTag())}});
        QCOMPARE(trace.answer(kValues),
                 QString("CPU %1 wake-up to switch (ns) %2; CPU %1 wakeup_rt latency (us) %3")
                     .arg(number(R"(CPU#(\d))"))
                     .arg(wait * 1000)
                     .arg(number(R"(latency: (\d+))")));
        QCOMPARE(trace.answer("SELECT start_ns - activate_ns, complete FROM job"),
                 QString("%1 0").arg(wait * 1000));
        QCOMPARE(trace.answer("SELECT count(*) FROM slice"), "0");
    }

    /// The guest's kernel cannot make these rows. They follow the formats in kernel/trace/.
    void readsOtherKernels_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("values");
        const auto row = [](const char *printed) {
            return QString("t-7 [003] d.... 1.000001: %1\n").arg(printed);
        };
        const auto header = [](const char *tracer) {
            return QString(
                       "# tracer: %1\n#\n# %1 latency trace v1.1.5 on 6.6.0\n"
                       "# latency: 71 us, #2/2, CPU#2 | (M:preempt VP:0, KP:0, SP:0 HP:0 #P:4)\n"
                       "#    | task: dd-7 (uid:0 nice:0 policy:0 rt_prio:0)\n"
                       "#  => started at: take\n#  => ended at:   give\n"
                       "  dd-7  2d....    1us+: take\n  dd-7  2d....   72us : give\n")
                .arg(tracer);
        };
        QTest::newRow("user") << row("#12    context user-ret timer_latency     4100 ns")
                              << "CPU 3 timerlat user latency (ns) 4100";
        QTest::newRow("an event") << row("timerlat_sample: timer_latency=9 seqnum=1 context=1")
                                  << "CPU 3 timerlat thread latency (ns) 9";
        QTest::newRow("NMI") << row("nmi_noise: start 1.000000100 duration 800 ns")
                             << "CPU 3 NMI noise (ns) 800";
        QTest::newRow("softirq") << row("softirq_noise:    TIMER:1 start 1.000000100 duration 8 ns")
                                 << "CPU 3 softirq noise (ns) 8";
        QTest::newRow("odd name") << row(
            "thread_noise: a:1 start 2:9 start 1.000000100 duration 5 ns")
                                  << "CPU 3 thread noise (ns) 5";
        QTest::newRow("hwlat's NMIs")
            << row("#1     inner/outer(us):   14/13    ts:1.000000100 count:2 nmi-total:3 "
                   "nmi-count:1")
            << "CPU 3 hwlat inner latency (us) 14; CPU 3 hwlat outer latency (us) 13";
        QTest::newRow("cut short") << row("irq_noise: eth0:3 start 1.000000100 duration 8") << "";
        QTest::newRow("irqsoff") << header("irqsoff") << "CPU 2 irqsoff latency (us) 71";
        QTest::newRow("joined")
            << header("preemptoff") + header("wakeup_dl")
            << "CPU 2 preemptoff latency (us) 71; CPU 2 wakeup_dl latency (us) 71";
        QTest::newRow("only the layout") << header("function") << "";
    }

    void readsOtherKernels()
    {
        QFETCH(QString, text);
        QTEST(Imported(text.toUtf8()).answer(kValues), "values");
    }
};

CPT_TEST(LinuxTracersTest)

} // namespace linux_tracers_test

#include "linux_tracers_test.moc"
