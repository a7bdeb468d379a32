// Holds chains to published results, to an enumeration that walks forwards, and to hand-made
// traces.

#include "model/analysis/chains/suggestions.h"
#include "model/analysis/checks/comparison.h"
#include "model/analysis/explain/chain_explanation.h"
#include "tests/simulator/random.h"
#include "tests/support/hand_made_trace.h"
#include "tests/support/runner.h"
#include "tests/support/terse_btf.h"
#include "tests/support/transport.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numeric>

namespace chains_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;
using enum ChainMetric;

namespace {

struct Periodic {
    int period = 0;
    int work = 1;
    int phase = 0;
};

struct TrueJob {
    int start = 0;
    int end = 0;
};

/// Holds the run of tasks called T0, T1 and so on.
struct Run {
    QByteArray rows;
    std::vector<std::vector<TrueJob>> jobs;
};

/// Gives each task a core of its own, or all one core on which the first is the most urgent.
Run schedule(const std::vector<Periodic> &tasks, int length, bool shareACore)
{
    Run run{.jobs = std::vector<std::vector<TrueJob>>(tasks.size())};
    std::vector<int> pending(tasks.size());
    std::vector<int> done(tasks.size());
    std::vector<bool> running(tasks.size());
    for (int now = 0; now < length; ++now) {
        const auto row = [&](std::size_t task, const char *event) {
            run.rows += QString("%1 C%2 T T%3 %4; ")
                            .arg(now)
                            .arg(shareACore ? 0 : task)
                            .arg(task)
                            .arg(event)
                            .toUtf8();
        };
        std::vector<std::size_t> chosen;
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            if (done[task] == tasks[task].work) {
                row(task, "terminate");
                run.jobs[task].back().end = now;
                done[task] = 0;
                --pending[task];
                running[task] = false;
            }
        }
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            if (now >= tasks[task].phase && (now - tasks[task].phase) % tasks[task].period == 0) {
                row(task, "activate");
                ++pending[task];
            }
            if (pending[task] > 0 && (!shareACore || chosen.empty())) {
                chosen.push_back(task);
            } else if (running[task]) {
                row(task, "preempt");
                running[task] = false;
            }
        }
        for (const std::size_t task : chosen) {
            if (!running[task])
                row(task, done[task] == 0 ? "start" : "resume");
            if (done[task]++ == 0)
                run.jobs[task].push_back({now, length});
            running[task] = true;
        }
    }
    run.rows.chop(2);
    return run;
}

ChainRule ruleOf(const std::string &steps, Communication communication = Communication::Auto)
{
    return {"Chain", splitSteps(steps), communication};
}

ChainResult measured(Imported &capture, const ChainRule &rule)
{
    return measureChains(capture.store(), {&rule, 1}, TimeRange::all()).front();
}

/// Returns the greatest latency, age and reaction.
QString maximaOf(const ChainResult &chain)
{
    return QString("%1 %2 %3")
        .arg(chain[Latency].stats.greatest)
        .arg(chain[Age].stats.greatest)
        .arg(chain[Reaction].stats.greatest);
}

/// Returns the numbers of inputs that got through, were lost, were used twice and were left out.
QString countsOf(const ChainResult &chain)
{
    return QString("%1 %2 %3 %4")
        .arg(chain.instances())
        .arg(chain.lost)
        .arg(chain.reused)
        .arg(chain.leftOut);
}

ChainResult underLet(const std::vector<int> &periods)
{
    std::vector<Periodic> tasks;
    Settings settings;
    ChainRule rule{"Chain", {}, Communication::Let};
    int hyperperiod = 1;
    for (const int period : periods) {
        rule.steps.push_back("T" + std::to_string(tasks.size()));
        settings.tasks.push_back({.pattern = rule.steps.back(), .period = Duration(period)});
        tasks.push_back({period});
        hyperperiod = std::lcm(hyperperiod, period);
    }
    const int longestWay = 2 * std::accumulate(periods.begin(), periods.end(), 0);
    Imported capture = importTerse(schedule(tasks, hyperperiod + 2 * longestWay, false).rows);
    capture.store().configure(settings);
    return measured(capture, rule);
}

/// A writes x in the middle of each job, after it has read `in`. B reads x and writes `out`.
QByteArray signalJob(const char *task, int start, const char *reads, const char *writes)
{
    return QString(
               "%1 S T %5 activate; %1 C%5 T %5 start; %2 %5 SIG %6 read; %3 %5 SIG %7 write 1; "
               "%4 C%5 T %5 terminate; ")
        .arg(start)
        .arg(start + 2)
        .arg(start + 5)
        .arg(start + 9)
        .arg(task, reads, writes)
        .toUtf8();
}

/// Sorts rows by their times.
QByteArray inOrder(const QByteArray &rows)
{
    QStringList all = QString(rows).split("; ", Qt::SkipEmptyParts);
    std::ranges::stable_sort(all, {},
                             [](const QString &row) { return row.section(' ', 0, 0).toInt(); });
    return all.join("; ").toUtf8();
}

/// A runs 10 of every 100, and activates B as it ends. B takes 20, but never runs from `stop` on.
QByteArray pipeline(int stop = 1000, int work = 20)
{
    QByteArray rows;
    for (int at = 0; at < 1000; at += 100) {
        rows += QString("%1 S T A activate; %2 C0 T A start; ").arg(at).arg(at + 1).toUtf8();
        rows += QString("%1 A T B activate; %1 C0 T A terminate; ").arg(at + 11).toUtf8();
        if (at < stop)
            rows += QString("%1 C1 T B start; %2 C1 T B terminate; ")
                        .arg(at + 13)
                        .arg(at + 13 + work)
                        .toUtf8();
    }
    return rows;
}

/// Repeats rows, whose times count from `first`, every 100 until `end`.
QByteArray repeated(int first, int end, const QString &rows)
{
    QString all;
    for (int at = first; at < end; at += 100) {
        for (const QString &row : rows.split("; "))
            all += QString("%1 %2; ")
                       .arg(at + row.section(' ', 0, 0).toInt())
                       .arg(row.section(' ', 1));
    }
    return all.toUtf8();
}

QByteArray bystanderUntil(int end)
{
    return repeated(0, end, "0 S T Other activate; 0 C9 T Other start; 1 C9 T Other terminate");
}

constexpr const char *kWriter =
    "0 S T A activate; 0 C0 T A start; 5 A SIG x write 1; 10 C0 T A terminate";
constexpr const char *kReader =
    "20 S T B activate; 20 C1 T B start; 22 B SIG x read; 30 C1 T B terminate";
constexpr const char *kSender = "0 S T A activate; 1 C0 T A start; 9 A T B activate; 10 C0 T A "
                                "terminate; 12 C1 T B start; 30 C1 T B terminate";

Check checkOf(const QByteArray &rows, ChainMetric metric, Duration limit,
              ChainRule rule = ruleOf("A, B"))
{
    Imported capture = importTerse(inOrder(rows));
    rule.limits[indexOf(metric)] = limit;
    capture.store().configure({.chains = {rule}});
    return computeStatistics(capture.store(), TimeRange::all(), Detail::Brief).chainLimits.at(0);
}

} // namespace

class ChainsTest : public QObject {
    Q_OBJECT

private slots:
    // These are from Günzel et al. (2026), and from the WATERS challenges of 2017 and 2019.
    void givesPublishedResultsUnderLet()
    {
        QCOMPARE(maximaOf(underLet({6, 10, 5})), "25 30 35");
        QCOMPARE(underLet({100, 10, 2})[Age].stats.greatest, 210);
        QCOMPARE(underLet({100, 10, 2})[Reaction].stats.greatest, 212);
        QCOMPARE(maximaOf(underLet({33, 15, 5})), "65 93 98");
    }

    void givesTheReactionTimesOfThePublicChains()
    {
        const QString folder = CPT_SOURCE_DIR "/../shared/corpus/chains/";
        const QByteArrayList chains =
            contentsOf(folder + "let_case_studies.jsonl").trimmed().split('\n');
        const QByteArrayList results =
            contentsOf(folder + "let_case_studies.expected.jsonl").trimmed().split('\n');
        if (chains.size() < 2)
            QSKIP("The public captures are not here.");
        QCOMPARE(chains.size(), 24);
        for (qsizetype index = 0; index < chains.size(); ++index) {
            std::vector<int> periods;
            for (const auto &task : QJsonDocument::fromJson(chains[index])["tasks"].toArray())
                periods.push_back(task.toObject()["period"].toInt());
            const ChainResult chain = underLet(periods);
            const QJsonObject published = QJsonDocument::fromJson(results[index]).object();
            QCOMPARE(chain[Reaction].stats.greatest, published["MaxRT"].toDouble());
            QCOMPARE(chain[Latency].stats.least, published["MinRT"].toDouble());
            QCOMPARE(chain[Age].stats.greatest, published["MaxRT"].toDouble() - periods.back());
        }
    }

    void agreesWithAnEnumerationOnRandomSchedules()
    {
        for (unsigned seed = 1; seed <= seedCount(20); ++seed) {
            sim::Random random(seed);
            const auto pick = [&](int low, int high) {
                return static_cast<int>(
                    random.between(static_cast<unsigned>(low), static_cast<unsigned>(high)));
            };
            std::vector<Periodic> tasks(4);
            for (Periodic &task : tasks)
                task = {pick(16, 60), pick(1, 4), pick(0, 30)};
            constexpr int length = 1500;
            const Run run = schedule(tasks, length, true);
            std::vector<std::size_t> order{0, 1, 2, 3};
            std::rotate(order.begin(), order.begin() + pick(0, 3), order.end());
            std::swap(order[1], order[static_cast<std::size_t>(pick(1, 3))]);

            // Each input goes forwards to the first job that starts after its write. It has got
            // through unless the next input arrives in the same job of the last step.
            std::vector<std::pair<int, int>> ways;
            for (const TrueJob &first : run.jobs[order[0]]) {
                int written = first.end;
                for (const std::size_t task : std::span(order).subspan(1)) {
                    const auto job =
                        std::ranges::lower_bound(run.jobs[task], written, {}, &TrueJob::start);
                    written = job == run.jobs[task].end() ? length : job->end;
                }
                if (written < length)
                    ways.emplace_back(first.start, written);
            }
            int latency = 0;
            int reaction = 0;
            int through = 0;
            for (std::size_t way = 0, previous = 0; way < ways.size(); ++way) {
                if (way + 1 < ways.size() && ways[way + 1].second == ways[way].second)
                    continue;
                latency = std::max(latency, ways[way].second - ways[way].first);
                if (through++ > 0)
                    reaction = std::max(reaction, ways[way].second - ways[previous].first);
                previous = way;
            }

            ChainRule rule{"Chain", {}, Communication::Implicit};
            for (const std::size_t task : order)
                rule.steps.push_back("T" + std::to_string(task));
            Imported capture = importTerse(run.rows);
            const ChainResult chain = measured(capture, rule);
            QCOMPARE(chain.instances(), through);
            QCOMPARE(chain[Latency].stats.greatest, latency);
            QCOMPARE(chain[Reaction].stats.greatest, reaction);
            for (const ChainMetric metric : kChainMetrics) {
                const ChainInstance &worst = chain[metric].longest.front();
                Duration sum{};
                for (const Hop &hop :
                     explainInstance(capture.store(), chain, metric, worst, TimeRange::all()).hops)
                    sum = std::accumulate(hop.parts.begin(), hop.parts.end(), sum);
                QCOMPARE(sum, worst.span.length());
            }
        }
    }

    void followsEachAccessToASignal()
    {
        QByteArray rows;
        for (const int start : {0, 20, 40, 60, 100})
            rows += signalJob("A", start, "in", "x");
        // The first reads at 6, after the write at 5 but before A ends. Then 20 and 40 are
        // overwritten, and 60 is read twice.
        for (const int start : {4, 70, 90, 110})
            rows += signalJob("B", start, "x", "out");
        Imported capture = importTerse(inOrder(rows));
        const ChainResult chain = measured(capture, ruleOf("A, B"));
        QCOMPARE(chain.plan.communication(), Communication::Signals);
        QCOMPARE(countsOf(chain), "3 2 1 0");
        QCOMPARE(chain[Latency].stats.least, 9 - 2);
        QCOMPARE(maximaOf(chain), QString("%1 %2 %3").arg(75 - 62).arg(95 - 62).arg(75 - 2));
        QCOMPARE(measured(capture, ruleOf("A, B", Communication::Implicit)).instances(), 2);
        QCOMPARE(measured(capture, ruleOf("B, A", Communication::Signals)).obstacle(),
                 Obstacle::NoFlow);
        QCOMPARE(joinSteps(suggestChains(capture.store()).at(0).rule.steps), "A → B");
    }

    void followsSignalsBetweenRunnablesOfOneTask()
    {
        // Use is called before Make, so it gets the value of the job before.
        QByteArray rows;
        for (int at = 0; at < 400; at += 100) {
            for (const auto &[after, row] : {std::pair(0, "S T Task activate"),
                                             {0, "C T Task start"},
                                             {1, "Task R Use start"},
                                             {2, "Task SIG x read"},
                                             {5, "Task R Use terminate"},
                                             {10, "Task R Make start"},
                                             {15, "Task SIG x write 1"},
                                             {19, "Task R Make terminate"},
                                             {20, "C T Task terminate"}})
                rows += QByteArray::number(at + after) + ' ' + row + "; ";
        }
        Imported capture = importTerse(inOrder(rows));
        const ChainResult chain = measured(capture, ruleOf("Make, Use"));
        QCOMPARE(chain.plan.communication(), Communication::Signals);
        QCOMPARE(chain[Latency].stats.greatest, 105 - 10);
    }

    void takesAnActivationForAMessage()
    {
        Imported capture = importTerse(inOrder(pipeline()));
        const ChainResult chain = measured(capture, ruleOf("A -> B"));
        QCOMPARE(countsOf(chain), "10 0 0 0");
        QCOMPARE(maximaOf(chain), "33 33 133");
        const ChainExplanation hops = explainInstance(
            capture.store(), chain, Latency, chain[Latency].longest.front(), TimeRange::all());
        using Parts = decltype(Hop::parts);
        QCOMPARE(hops.hops.at(0).parts, Parts({0ns, 1ns, 0ns, 0ns, 10ns, 0ns}));
        QCOMPARE(hops.hops.at(1).parts, Parts({0ns, 2ns, 0ns, 0ns, 20ns, 0ns}));
    }

    void judgesALimit()
    {
        QCOMPARE(checkOf(pipeline(), Latency, 33ns).outcome, Outcome::Passed);
        QCOMPARE(checkOf(pipeline(), Latency, 32ns).violations, 10);
        QCOMPARE(checkOf(pipeline(), Reaction, 133ns).outcome, Outcome::Passed);
        QCOMPARE(checkOf(pipeline(), Latency, 1ms, ruleOf("A, Bee")).obstacle,
                 Obstacle::UnknownTask);
        QCOMPARE(checkOf(pipeline(), Latency, 1ms, ruleOf("A, B", Communication::Let)).obstacle,
                 Obstacle::NoLetDeadline);
    }

    void doesNotPassAChainThatHasStopped()
    {
        QCOMPARE(checkOf(pipeline(500), Latency, 50ns).obstacle, Obstacle::ChainStalled);
        const Check reaction = checkOf(pipeline(500), Reaction, 200ns);
        QCOMPARE(reaction.outcome, Outcome::Failed);
        QCOMPARE(reaction.observed.value_or(Measured{}).value, 911 - 400);
    }

    void doesNotPassABreachAtAnEndOfTheCapture_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<ChainMetric>("metric");
        QTest::addColumn<int>("least"); // This is 0 if the breach is only possible.
        const QByteArray sends = bystanderUntil(3000) + repeated(0, 1000, kSender);
        const QByteArray hangs = "2000 S T A activate; 2001 C0 T A start; ";
        const QByteArray stale = repeated(1000, 2000, kWriter) + repeated(0, 2000, kReader);
        QTest::newRow("the last step hangs after a longer pause")
            << bystanderUntil(3000) + repeated(0, 200, kSender) + repeated(1700, 1900, kSender)
                + hangs + "2009 A T B activate; 2010 C0 T A terminate; 2012 C1 T B start"
            << Latency << 0;
        QTest::newRow("the first step hangs") << sends + hangs << Latency << 0;
        QTest::newRow("the first step never starts")
            << sends + "1000 S T A activate" << Reaction << 2901 - 900;
        QTest::newRow("the inputs stop") << sends << Reaction << 0;
        QTest::newRow("the last step begins late")
            << repeated(0, 2000, kWriter) + repeated(1000, 2000, kReader) << Reaction << 1030;
        QTest::newRow("a value is older than the capture") << stale << Age << 0;
        QTest::newRow("a value is from a cut job")
            << "0 C0 T A resume; 5 A SIG x write 1; 10 C0 T A terminate; " + stale << Age << 930;
        QTest::newRow("the first job is cut")
            << "0 C0 T A resume; 499 A T B activate; 500 C0 T A terminate; 502 C1 T B start; 520 "
               "C1 T B terminate; "
                + repeated(600, 2000, kSender)
            << Latency << 520;
    }

    void doesNotPassABreachAtAnEndOfTheCapture()
    {
        QFETCH(QByteArray, rows);
        QFETCH(ChainMetric, metric);
        QFETCH(int, least);
        const Check check = checkOf(rows, metric, 200ns);
        QCOMPARE(check.outcome, least > 0 ? Outcome::Failed : Outcome::Unevaluated);
        if (least > 0)
            QCOMPARE(check.observed.value_or(Measured{}).value, least);
        QCOMPARE(checkOf(rows, metric, 3us).outcome, Outcome::Passed);
    }

    void passesAChainThatWindsDownBeforeTheTrace()
    {
        const QByteArray rows = bystanderUntil(1400) + repeated(0, 1000, kSender);
        QCOMPARE(checkOf(rows, Reaction, 130ns).outcome, Outcome::Passed);
    }

    void measuresWhatTheAccessesShow_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("latency");
        const QString calls =
            "; 20 S T B activate; 20 C1 T B start; 21 B R One start; %1; 25 B R One terminate; 25 "
            "B R Two start; %2; 60 B R Two terminate; 60 C1 T B terminate";
        QTest::newRow("a runnable is the source")
            << kWriter + calls.arg("22 One SIG z read", "30 Two SIG x read; 40 Two SIG y write 1")
            << "A, Two" << 40;
        QTest::newRow("two calls touch")
            << kWriter + calls.arg("25 B SIG y write 1", "25 B SIG x read") << "A, Two" << 60;
        QTest::newRow("the first step writes before it reads")
            << QString("%1; 8 A SIG in read; %2").arg(kWriter, kReader) << "A, B" << 130 - 8;
        QTest::newRow("a runnable's task is activated")
            << QString("%1; 13 B R One start; 29 B R One terminate").arg(kSender) << "A, One" << 29;
    }

    void measuresWhatTheAccessesShow()
    {
        QFETCH(QString, rows);
        QFETCH(QString, steps);
        QFETCH(int, latency);
        Imported capture = importTerse(inOrder(repeated(0, 1000, rows)));
        const ChainResult chain = measured(capture, ruleOf(steps.toStdString()));
        QCOMPARE(chain[Latency].stats.greatest, latency);
        QVERIFY(chain.plan.handovers.front().isTraced());
    }

    void followsNothingAcrossALoss()
    {
        const QByteArray rows = pipeline()
            + "350 C1 STI counterpoint_loss_begin trigger; 370 C1 STI counterpoint_loss_end "
              "trigger; ";
        QCOMPARE(checkOf(rows, Latency, 1ms).outcome, Outcome::Unevaluated);
        Imported capture = importTerse(inOrder(rows));
        // B's output at 333 is before the loss, and A's next job starts at 401.
        const ChainResult chain = measured(capture, ruleOf("B, A", Communication::Implicit));
        QVERIFY(chain.instances() > 0);
        QCOMPARE(chain.lost, 0);
        for (const ChainFigures &figures : chain.figures) {
            for (const ChainInstance &instance : figures.longest)
                QVERIFY(!instance.span.overlaps({timeAt(350), timeAt(370)}));
        }
    }

    void limitsTheChangeOfAChain()
    {
        const auto runOf = [](int work, double percent) {
            Imported capture = importTerse(inOrder(pipeline(1000, work)));
            capture.store().configure(
                {.limits = {{.pattern = "Ch*",
                             .onChains = true,
                             .metric = "latency",
                             .statistic = Statistic::Max,
                             .maxIncrease = Quantity{percent / 100, Quantity::Kind::Percentage}}},
                 .chains = {ruleOf("A, B")}});
            return ComparedRun{
                capture.store().sharedCapture(),
                std::make_shared<Statistics>(computeStatistics(capture.store(), TimeRange::all()))};
        };
        // The latency goes from 33 to 43, which is by 30.3%.
        QCOMPARE(compare(runOf(20, 30), runOf(30, 30)).limits.at(0).outcome, Outcome::Failed);
        const Comparison within = compare(runOf(20, 31), runOf(30, 31));
        QCOMPARE(within.limits.at(0).outcome, Outcome::Passed);
        const auto change = std::ranges::find(within.changes, "latency", &Change::metric);
        QVERIFY(change != within.changes.end());
        QCOMPARE(change->difference(), 10);
    }
};

CPT_TEST(ChainsTest)

} // namespace chains_test

#include "chains_test.moc"
