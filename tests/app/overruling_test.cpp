// Tests which config applies, and what is reported when a setting contradicts a capture.
#include "tests/app/program.h"
#include "tests/support/wire_vector.h"

#include <QJsonDocument>
#include <QJsonObject>

#include "tests/support/runner.h"

namespace overruling_test {

using namespace cpt::test;

namespace {

constexpr const char *kLongest = "SELECT max(end_ns - start_ns) FROM slice JOIN entity ON id = "
                                 "entity_id WHERE kind = 'task' GROUP BY name ORDER BY name";

/// Returns BTF with one job, which runs for 4,000 ticks and ends 5,000 after its activation.
QByteArray oneJob(const QByteArray &header, const char *task = "A")
{
    return header + "\n#creationDate today\n"
        + QByteArray("0,Stim,0,T,%,0,activate\n1000,Core_%,0,T,%,0,start\n"
                     "5000,Core_%,0,T,%,0,terminate\n")
              .replace('%', task);
}

/// A thread runs for 490 ticks of a clock of unknown rate.
constexpr const char *kTicks = R"(# tracer: nop
 <idle>-0 [000] d..3 1000: sched_wakeup: comm=A pid=42 prio=49 target_cpu=000
 <idle>-0 [000] d..3 1010: sched_switch: prev_comm=swapper/0 prev_pid=0 prev_prio=120 prev_state=R ==> next_comm=A next_pid=42 next_prio=49
 A-42 [000] d..3 1500: sched_switch: prev_comm=A prev_pid=42 prev_prio=49 prev_state=S ==> next_comm=swapper/0 next_pid=0 next_prio=120
)";

QByteArray deadline(const char *time)
{
    return QByteArray("[[task]]\nname = 'A'\ndeadline = '") + time + "'\n";
}

} // namespace

class OverrulingTest : public QObject, private Program {
    Q_OBJECT

    /// Returns the longest slice of each task, and then the codes of the problems.
    QString longest(const QString &arguments)
    {
        const Outcome outcome =
            run(("query --format csv " + arguments).split(' ') << "--sql" << kLongest);
        QStringList words = QString::fromUtf8(outcome.out).trimmed().split("\r\n").mid(1);
        for (const char *code : {"overruled", "option-unused", "config", "time-unit-assumed"}) {
            if (outcome.err.contains(QString("[") + code))
                words << code;
        }
        return words.join(' ');
    }

    QJsonValue configOf(const QString &command)
    {
        return QJsonDocument::fromJson(run((command + " --format json").split(' ')).out)["config"];
    }

private slots:
    void init() { m_folder = QTemporaryDir(); }

    void aFoldersRateServesOnlyCapturesThatStateNone()
    {
        write("counterpoint.toml", "clock_hz = '100 MHz'");
        write("us.btf", oneJob("#timescale us"));
        write("bare.btf", oneJob("", "B"));
        write("ticks.txt", kTicks);
        QCOMPARE(longest("us.btf"), "4000000 option-unused");
        QCOMPARE(longest("bare.btf"), "40000");
        QCOMPARE(longest("ticks.txt"), "4900");
        QCOMPARE(longest("us.btf bare.btf"), "4000000 40000 option-unused");

        // The agent's task runs for 200 ticks of its 1 MHz at most.
        write("agent.cpt", wire::image());
        QCOMPARE(longest("agent.cpt"), "200000 option-unused");
        QCOMPARE(longest("agent.cpt --clock-hz 2MHz"), "100000 overruled");
    }

    void aRateThatContradictsTheCaptureIsSaid()
    {
        write("us.btf", oneJob("#timescale us"));
        QCOMPARE(longest("us.btf --clock-hz 100e6"), "40000 overruled");
        QCOMPARE(longest("us.btf --time-unit usec"), "4000000");
        const QString said = run({"info", "us.btf", "--time-unit", "ms"}).out;
        QVERIFY2(said.contains("1 MHz") && said.contains("1 kHz"), qPrintable(said));
    }

    void eachInputCanHaveItsOwnRate()
    {
        write("a.btf", oneJob("#timescale us"));
        write("b.btf", oneJob("", "B"));
        QCOMPARE(longest("a.btf b.btf --clock-hz b.btf=2MHz"), "4000000 2000000");
        QCOMPARE(longest("a.btf b.btf --time-unit 2=ms --clock-hz 1MHz"), "4000000 4000000000");
        QCOMPARE(longest("a.btf --clock-hz c.btf=2MHz"), "4000000 config");
        CPT_VERIFY_REFUSED(run({"info", "a.btf", "--clock-hz", "1", "--time-unit", "s"}),
                           "only one");

        write("counterpoint.toml", "clock_rates = ['a.btf=4 MHz', 'b.btf=ns']");
        QCOMPARE(longest("a.btf b.btf"), "1000000 4000 overruled");
        QCOMPARE(longest("b.btf"), "4000");
        QCOMPARE(longest("b.btf --time-unit us"), "4000000");
    }

    void aRateForOneSideOfAComparisonLeavesTheOther()
    {
        write("a.btf", oneJob("#timescale us"));
        write("b.btf", oneJob(""));
        write("counterpoint.toml", "[[limit]]\ntask = 'A'\nmetric = 'cet'\nmax_increase = '1%'");
        const Outcome same = run({"compare", "a.btf", "b.btf", "--time-unit", "2=us"});
        QVERIFY2(same.status == 0 && same.err.isEmpty(), qPrintable(same.err));
        QCOMPARE(run({"compare", "a.btf", "b.btf", "--time-unit", "b.btf=ms"}).status, 1);
    }

    void aFormatThatContradictsTheCaptureIsSaid()
    {
        write("t.btf", oneJob("#timescale us"));
        write("counterpoint.toml", "input_format = 'ftrace'");
        QVERIFY(run({"stats", "t.btf"}).err.contains("looks like \"btf\""));
        QCOMPARE(run({"stats", "t.btf", "--input-format", "btf"}).err, "");
    }

    void anExportInTicksStatesNoRate()
    {
        write("ticks.txt", kTicks);
        QCOMPARE(run({"export", "ticks.txt", "-o", "ticks.btf"}).status, 0);
        QCOMPARE(longest("ticks.btf"), "490 time-unit-assumed");
        write("counterpoint.toml", "time_unit = 'us'");
        QVERIFY(longest("ticks.btf").startsWith("490000"));
        QVERIFY(run({"info", "ticks.btf", "--format", "csv"}).out.contains("time_base,ns"));
    }

    void aStoreSaysWhatItCannotObey()
    {
        write("ticks.txt", kTicks);
        QCOMPARE(run({"import", "ticks.txt", "-o", "s.cptdb"}).status, 0);
        QVERIFY(!run({"stats", "s.cptdb"}).err.contains("is a store"));
        QVERIFY(run({"stats", "s.cptdb", "--clock-hz", "1e6", "--counter", "c"})
                    .err.contains("on it: --clock-hz, --counter."));
        QVERIFY(
            run({"import", "s.cptdb", "--board", "juno", "-o", "t.cptdb"}).err.contains("--board"));
        write("counterpoint.toml", "clock_hz = 1e6\nidle_tasks = 'A'");
        QVERIFY(run({"stats", "s.cptdb"}).err.contains("on it: clock_hz, idle_tasks."));
    }

    void aSettingThatDropsOrRelaxesADeclaredDeadlineIsSaid()
    {
        write("agent.cpt", wire::image()); // A's deadline is 100 us.
        const auto said = [&](const QByteArray &config) {
            write("counterpoint.toml", config);
            return run({"stats", "agent.cpt"}).err;
        };
        QVERIFY(said(deadline("1ms"))
                    .contains(
                        "a deadline of 100 us, but it is held to the config's longer one of 1 ms"));
        QVERIFY(said(deadline("50us")).contains("is 50 us here, in place of the capture's 100 us"));
        QCOMPARE(said(deadline("1ms") + deadline("0,1 ms")), "");
        QVERIFY(said("idle_tasks = 'A'").contains("idle_tasks makes it idleness"));
    }

    void theOutputNamesTheConfig()
    {
        write("in/t.btf", oneJob("#timescale us"));
        QVERIFY(configOf("info in/t.btf").isNull());
        QVERIFY(run({"stats", "in/t.btf"}).out.contains("No config was read."));
        write("in/counterpoint.toml", deadline("9ms"));
        for (const QString command : {"info in/t.btf", "stats in/t.btf", "check in/t.btf",
                                      "explain in/t.btf --task A", "compare in/t.btf in/t.btf"}) {
            QCOMPARE(configOf(command).toString(), "in/counterpoint.toml");
            QVERIFY2(run(command.split(' ')).out.contains("Config: in/counterpoint.toml"),
                     qPrintable(command));
        }
    }

    void noInputsConfigIsIgnored()
    {
        write("a/t.btf", oneJob("#timescale us"));
        write("b/t.btf", oneJob("#timescale us", "B"));
        write("a/counterpoint.toml", deadline("1ms"));
        QCOMPARE(run({"check", "b/t.btf", "a/t.btf"}).status, 1);
        write("b/counterpoint.toml", deadline("9ms"));
        CPT_VERIFY_REFUSED(run({"check", "b/t.btf", "a/t.btf"}), "different configs");
        QCOMPARE(run({"check", "b/t.btf", "a/t.btf", "--config", "b/counterpoint.toml"}).status, 0);
    }

    void aBaselinesLimitsHoldIfTheOtherSideHasNone()
    {
        write("a/t.btf", oneJob("#timescale us"));
        write("b/t.btf", oneJob("#timescale ms"));
        write("a/counterpoint.toml", "[[limit]]\ntask = 'A'\nmetric = 'cet'\nmax_increase = '1%'");
        const Outcome outcome = run({"compare", "a/t.btf", "b/t.btf"});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.out.contains("Config before: a/counterpoint.toml; after: none"));
    }

    void aRangeNeedsTheRightKindOfNumber()
    {
        write("t.btf", oneJob("#timescale us"));
        write("ticks.txt", kTicks);
        CPT_VERIFY_REFUSED(run({"stats", "t.btf", "--to", "1.5"}), "with its unit");
        CPT_VERIFY_REFUSED(run({"stats", "t.btf", "--to", "1,500 ms"}),
                           "\"1.500 ms\" or \"1500 ms\"");
        QVERIFY(run({"stats", "t.btf", "--to", "1,5 msec", "--format", "json"})
                    .out.contains("\"to_ns\": 1500000"));
        CPT_VERIFY_REFUSED(run({"stats", "ticks.txt", "--from", "1.2us"}),
                           "--from is given as a time");
        CPT_VERIFY_REFUSED(run({"stats", "ticks.txt", "--offset", "1=1ms"}), "--offset is given");
        QCOMPARE(run({"stats", "ticks.txt", "--from", "1200", "--offset", "1=5"}).status, 0);
    }

    void csvSaysWhenItsTimesAreTicks()
    {
        write("t.btf", oneJob("#timescale us"));
        write("ticks.txt", kTicks);
        QVERIFY(!run({"stats", "t.btf", "--format", "csv"}).out.contains("time_base"));
        QCOMPARE(run({"export", "ticks.txt", "-o", "x.csv"}).status, 0);
        for (const QByteArray &csv :
             {run({"stats", "ticks.txt", "--format", "csv"}).out, read("x.csv")})
            QVERIFY2(csv.contains(",time_base\r\n") && csv.endsWith(",ticks\r\n"), csv.data());
    }
};

CPT_TEST(OverrulingTest)

} // namespace overruling_test

#include "overruling_test.moc"
