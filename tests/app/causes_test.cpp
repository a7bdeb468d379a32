// Runs `misses`, `chains` and `explain --at` on the bundled sample, whose causes the simulator
// plants.

#include "tests/app/program.h"
#include "tests/support/runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace causes_test {

using namespace cpt::test;

class CausesTest : public QObject, Program {
    Q_OBJECT

    static constexpr auto kSample = CPT_SOURCE_DIR "/resources/samples/simulated-controller.cpt";
    static constexpr auto kChain =
        "[[chain]]\nname = 'Brake'\nsteps = ['WheelSensor', 'SlipEstimator', 'BrakeActuator']\n";

    QJsonObject json(QStringList arguments)
    {
        return QJsonDocument::fromJson(run(arguments << "--format"
                                                     << "json")
                                           .out)
            .object();
    }

    /// Returns the values of these keys in each entry, as "a b; c d".
    static QString valuesOf(const QJsonValue &entries, const QStringList &keys)
    {
        QStringList rows;
        for (const auto &entry : entries.toArray()) {
            QStringList values;
            for (const QString &key : keys)
                values << entry.toObject()[key].toVariant().toString();
            rows << values.join(' ');
        }
        return rows.join("; ");
    }

    QStringList withConfig(QStringList arguments, const QByteArray &config)
    {
        write("own.toml", config);
        return arguments << "--config"
                         << "own.toml";
    }

private slots:
    // The faults and the 200 cycles are those of tests/guest/programs/loop.c.
    void findsTheRootsAndTheChainOfALinuxLoop()
    {
        constexpr auto loop = CPT_SOURCE_DIR "/tests/kernels/linux/loop.txt.xz";
        const QByteArray config = "[[task]]\nname = 'ctrl'\ndeadline = '1ms'\n";
        const QStringList groups =
            valuesOf(json(withConfig({"misses", loop, "--task", "ctrl"}, config))["groups"],
                     {"cause", "root"})
                .split("; ");
        for (const char *fault :
             {"more-work ctrl", "page-faults ctrl", "mutex logger", "mutex vision",
              "blocked sensor", "preemption safety", "late-start safety"})
            QVERIFY2(groups.contains(fault), fault);

        const QJsonValue chain = json(
            withConfig({"chains", loop, "--steps", "ctrl,filter,actuate"}, config))["chains"][0];
        QCOMPARE(chain["lost"].toInt(), 0);
        QCOMPARE(chain["instances"].toInt() + chain["left_out"].toInt(), 200);
        const QByteArray limit =
            "[[chain]]\nname = 'All'\nsteps = 'ctrl, filter, actuate'\nmax_latency = '1s'\n";
        QCOMPARE(valuesOf(json(withConfig({"check", loop}, limit))["checks"], {"obstacle"}),
                 "handover-unseen");
    }

    void groupsTheMissesAsExplainDoes()
    {
        const QJsonObject misses = json({"misses", kSample});
        QCOMPARE(valuesOf(misses["groups"], {"name", "cause", "root", "jobs"}),
                 "Trajectory cache-refills Trajectory 3; Trajectory preemption Collision 2; "
                 "Trajectory more-work Trajectory 1");
        QVERIFY(misses["groups"][0]["evidence"].toString().contains("MapLoader"));
        QVERIFY(misses["groups"][1]["sentence"].toString().contains("instead of its usual"));
        QCOMPARE(misses["misses"].toArray().size(), 6);
        for (const auto &entry : misses["misses"].toArray()) {
            const QJsonObject miss = entry.toObject();
            const QJsonObject one = json({"explain", kSample, "--task", "Trajectory", "--at",
                                          QString::number(miss["activation_ns"].toInteger())});
            QCOMPARE(one["cause"], miss["cause"]);
            QCOMPARE(one["root"], miss["root"]);
            qint64 sum = 0;
            for (const auto &share : one["path"].toArray())
                sum += share.toObject()["this_ns"].toInteger();
            QCOMPARE(sum, miss["response_ns"].toInteger());
        }
        CPT_VERIFY_REFUSED(run({"explain", kSample, "--task", "Trajectory", "--at", "1s"}),
                           "The nearest was activated");
    }

    void measuresAChainAsSqlDoes()
    {
        const QString longest =
            answer(kSample,
                   "WITH nth AS (SELECT name, activate_ns, end_ns, row_number() OVER (PARTITION BY "
                   "name ORDER BY "
                   "start_ns) AS n FROM job JOIN entity ON entity.id = entity_id) "
                   "SELECT count(*) || ' ' || max(b.end_ns - a.activate_ns) || ' ' || sum(b.end_ns "
                   "- a.activate_ns > 4e6) "
                   "FROM nth a JOIN nth b USING (n) WHERE a.name = 'WheelSensor' AND b.name = "
                   "'BrakeActuator'");
        QCOMPARE(valuesOf(json({"chains", kSample})["chains"],
                          {"instances", "latency_max_ns", "latency_late"}),
                 longest);
        const QJsonObject typed =
            json({"chains", kSample, "--steps", "wheelsensor, SlipEstimator ,BrakeActuator"});
        QVERIFY(longest.startsWith(valuesOf(typed["chains"], {"instances", "latency_max_ns"})));
        QCOMPARE(valuesOf(typed["explained"], {"root"}), "Radar");
        CPT_VERIFY_REFUSED(run({"chains", kSample, "--steps", "WheelSensor,Slip"}), "Slip");
        CPT_VERIFY_REFUSED(run({"chains", kSample, "--chain", "Steer"}), "\"Brake\"");
    }

    void printsASuggestionThatTheConfigTakes()
    {
        const QByteArray printed = run(withConfig({"chains", kSample}, "")).out;
        const QJsonObject kept =
            json(withConfig({"chains", kSample}, printed.mid(printed.lastIndexOf("[[chain]]"))));
        QCOMPARE(valuesOf(kept["chains"], {"name", "suggested"}), "WheelSensor to BrakeActuator 0");
    }

    void checksAndComparesAChain()
    {
        const QByteArray relaxed =
            QByteArray("[[task]]\nname = 'Trajectory'\ndeadline = '10ms'\n") + kChain;
        QCOMPARE(run(withConfig({"check", kSample}, relaxed + "max_age = '9ms'")).status, 0);
        const QStringList tight = withConfig({kSample}, relaxed + "max_age = '2 ms'");
        QCOMPARE(run(QStringList{"check", "--junit", "out.xml"} + tight).status, 1);
        QVERIFY(read("out.xml").contains("classname=\"counterpoint.chain\" name=\"Brake: Age\""));
        QCOMPARE(run(QStringList{"compare", kSample} + tight).status, 1);

        const QByteArray limit =
            relaxed + "[[limit]]\nmetric = 'reaction'\nmax_increase = '1%'\nchain = ";
        QCOMPARE(run(withConfig({"compare", kSample, kSample}, limit + "'Brake'")).status, 0);
        QCOMPARE(
            valuesOf(json(withConfig({"compare", kSample, kSample}, limit + "'Broke'"))["limits"],
                     {"obstacle", "nearest"}),
            "unknown-chain Brake");
    }

    void refusesAChainThatCannotBeMeant()
    {
        const auto with = [&](const QByteArray &config) {
            return run(withConfig({"chains", kSample}, config));
        };
        CPT_VERIFY_REFUSED(with("[[chain]]\nname = 'A'\nsteps = ['Radar']"),
                           "line 3: a chain needs from 2");
        CPT_VERIFY_REFUSED(with(QByteArray(kChain) + kChain), "line 5: an earlier chain");
        CPT_VERIFY_REFUSED(with(QByteArray(kChain) + "communication = 'queues'"), "messages");
        CPT_VERIFY_REFUSED(with(QByteArray(kChain) + "max_latancy = '1ms'"), "max_latency");
    }

    void reportsEveryCauseAndTheChain()
    {
        QCOMPARE(run(withConfig({"report", kSample, "-o", "r.html"},
                                QByteArray(kChain).replace("'Brake'", "'<b>Brake'")))
                     .status,
                 0);
        const QByteArray report = read("r.html");
        for (const char *words :
             {"3 late jobs of Trajectory: cache refills",
              "2 late jobs of Trajectory: preemption, root Collision",
              "1 late job of Trajectory: more work", "&lt;b&gt;Brake", "Radar preempted it"})
            QVERIFY2(report.contains(words), words);
        QVERIFY(!report.contains("<b>Brake"));
    }
};

CPT_TEST(CausesTest)

} // namespace causes_test

#include "causes_test.moc"
