#include "model/analysis/settings/entity_matcher.h"
#include "model/analysis/tables/statistics_tables.h"
#include "model/analysis/timing/extraction.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

#include <QRandomGenerator>

namespace net_times_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;
using enum OverheadType;

namespace {

constexpr const char *kHeader = "#version 2.3.0\n#timeScale ns\n";

/// Low runs 0-100, Tick 100-130, Low 130-134, High 134-200, Low 200-300. Low is in Step 2-205.
constexpr const char *kPreempted = R"(0,Cpu,0,T,Low,0,start
2,Low,0,R,Step,0,start
100,Cpu,0,I,Tick,0,start
130,Cpu,0,I,Tick,0,terminate
134,Cpu,0,T,Low,0,preempt
134,Cpu,0,T,High,0,start
200,Cpu,0,T,High,0,terminate
200,Cpu,0,T,Low,0,resume
205,Low,0,R,Step,0,terminate
300,Cpu,0,T,Low,0,terminate
)";

/// A runs 0-100, Outer 100-200, Inner 200-300, Outer 300-400, Next 400-500 and B 500-600.
constexpr const char *kNested = R"(0,Cpu,0,T,A,0,start
100,Cpu,0,I,Outer,0,start
200,Cpu,0,I,Inner,0,start
300,Cpu,0,I,Inner,0,terminate
400,Cpu,0,I,Outer,0,terminate
400,Cpu,0,I,Next,0,start
450,Cpu,0,T,A,0,preempt
450,Cpu,0,T,B,0,start
500,Cpu,0,I,Next,0,terminate
600,Cpu,0,T,B,0,terminate
)";

class Analysed : public Imported {
public:
    Analysed(const QByteArray &rows, Settings settings) : Imported(kHeader + rows)
    {
        apply(std::move(settings));
    }

    void apply(Settings settings) { store().configure(std::move(settings)); }

    EntityId id(std::string_view name)
    {
        return EntityMatcher(store().capture()).matching(name).at(0);
    }

    /// Returns an entity's measured time, overhead, net time, glitches and clamps.
    QString row(const QString &name, TimeRange range = TimeRange::all())
    {
        AnalysisContext context(store(), range);
        return rowsOf(overheadTable(context)).filter(name + ' ').value(0).section(' ', 2);
    }

    double greatest(std::string_view name, Parameter parameter)
    {
        return computeStatistics(store(), id(name), TimeRange::all())[parameter].greatest;
    }

    ExtractedEntity extracted(std::string_view name)
    {
        const std::vector<ExtractedEntity> all = extractModel(store(), TimeRange::all());
        return *std::find_if(all.begin(), all.end(),
                             [&](auto &each) { return each.id == id(name); });
    }
};

Settings usualRules()
{
    return {
        .overheads = {{{IsrEntry, {8ns, 0.25}}, {IsrExit, {4ns}}, {ContextSwitch, {10ns, 0.3}}}}};
}

QByteArray line(std::int64_t time, const QByteArray &source, const char *type,
                const QByteArray &name, const char *event)
{
    return QByteArray::number(qlonglong{time}) + ',' + source + ",0," + type + ',' + name + ",0,"
        + event + '\n';
}

/// Three tasks take turns, now and then with an ISR, and the owner of each nanosecond is noted as
/// the trace is written, by the rules of usualRules() and a threshold of 6 ns.
struct RandomTrace {
    explicit RandomTrace(QRandomGenerator &random)
    {
        constexpr int jobs = 1500; // This fills several chunks.
        for (int job = 0, task = 0; job < jobs; ++job) {
            task = (task + 1 + random.bounded(2)) % 3;
            const QByteArray name = 'T' + QByteArray::number(task);
            const std::size_t start = owners.size();
            add("Cpu", "T", name, "start");
            add(name, "R", "Shared", "start");
            int head = 7;
            const int interrupts = random.bounded(3);
            for (int count = 0; count < interrupts; ++count, head = 2) {
                run(name, 1 + random.bounded(30), head, 2);
                add("Cpu", "I", "Tick", "start");
                run("Tick", 1 + random.bounded(20), 6, 2);
                add("Cpu", "I", "Tick", "terminate");
            }
            const int length = 1 + random.bounded(20);
            const bool glitch = interrupts > 0 && length < 6 && job + 1 < jobs;
            run(name, length, glitch ? length : head, 3);
            add(name, "R", "Shared", "terminate");
            add("Cpu", "T", name, "terminate");
            netTimes.push_back(count(name, false, start, owners.size()));
        }
    }

    void add(const QByteArray &source, const char *type, const QByteArray &name, const char *event)
    {
        text += line(std::ssize(owners), source, type, name, event);
    }

    void run(const QByteArray &name, int length, int head, int tail)
    {
        for (int at = 0; at < length; ++at)
            owners.emplace_back(name, at < head || at >= length - tail);
    }

    std::int64_t count(const QByteArray &name, bool overhead, std::size_t from,
                       std::size_t to) const
    {
        std::int64_t sum = 0;
        for (std::size_t at = from; at < to; ++at) {
            const bool owns =
                name == "Shared" ? owners[at].first != "Tick" : owners[at].first == name;
            sum += owns && owners[at].second == overhead ? 1 : 0;
        }
        return sum;
    }

    QByteArray text;
    std::vector<std::pair<QByteArray, bool>> owners; ///< The owner, and whether it is overhead.
    std::vector<std::int64_t> netTimes;
};

} // namespace

class NetTimesTest : public QObject {
    Q_OBJECT

private slots:
    void rulesTakeFromBothSidesAndClamp()
    {
        Analysed capture(kPreempted, usualRules());
        // The slices lose 7 + 2, then 2 + 3 (though the second has only 4), and then 7 + 3.
        QCOMPARE(capture.row("Low"), "204 23 181 0 1");
        QCOMPARE(capture.row("Tick"), "30 8 22 0 0");
        QCOMPARE(capture.row("High"), "66 10 56 0 0");
        QCOMPARE(capture.row("Step"), "107 16 91 0 1"); // 5 + 2, 4, and 5
        QCOMPARE(capture.row("Low", {Time(5ns), Time(99ns)}), "94 3 91 0 0");
    }

    void aGlitchIsShorterThanTheThreshold()
    {
        Analysed capture(kPreempted, {.overheads = {.glitchThreshold = 5ns}});
        QCOMPARE(capture.row("Low"), "204 4 200 1 0");
        capture.apply({.overheads = {.glitchThreshold = 4ns}});
        QCOMPARE(capture.row("Low"), "204 0 204 0 0");
        capture.apply({.overheads = {.glitchThreshold = 1s}});
        QCOMPARE(capture.row("Low"), "204 4 200 1 0");
        QCOMPARE(capture.row("High"), "66 0 66 0 0");
    }

    void nestingChainingAndASwitchInsideAnIsr()
    {
        Analysed capture(kNested, usualRules());
        QCOMPARE(capture.row("A"), "100 9 91 0 0");
        QCOMPARE(capture.row("Inner"), "100 8 92 0 0");
        QCOMPARE(capture.row("Outer"), "200 14 186 0 0"); // 6 + 2, and 2 + 2 + 2
        QCOMPARE(capture.row("Next"), "100 13 87 0 0");   // 2 + 6, and 2 + 3
        QCOMPARE(capture.row("B"), "100 12 88 0 0");      // 2 + 7, and 3
    }

    void aCategoryIsNeverGuessed()
    {
        Settings settings{.overheads = {{{Cat2IsrEntry, {20ns, 0}}, {MpuSwitch, {9ns}}}}};
        Analysed capture(kNested, settings);
        const auto use = [&](OverheadType type) {
            return settingsOf(capture.store().capture())
                .overheads.useOf(type, capture.store().capture());
        };
        QCOMPARE(capture.row("Inner"), "100 0 100 0 0");
        QCOMPARE(use(Cat2IsrEntry), RuleUse::NoCategory);
        QCOMPARE(use(MpuSwitch), RuleUse::NoEvents);

        settings.tasks = {{.pattern = "Inner", .rename = "Can", .category = IsrCategory::Two}};
        capture.apply(settings);
        QCOMPARE(capture.row("Can"), "100 20 80 0 0");
        QCOMPARE(capture.row("Next"), "100 0 100 0 0");
        QCOMPARE(use(Cat2IsrEntry), RuleUse::Partly);
    }

    void onlyCetFollowsTheSwitch()
    {
        Settings settings = usualRules();
        Analysed capture(kPreempted, settings);
        QCOMPARE(capture.greatest("Low", Parameter::Cet), 204);
        settings.net = true;
        capture.apply(settings);
        QCOMPARE(capture.greatest("Low", Parameter::Cet), 181);
        QCOMPARE(capture.greatest("Step", Parameter::Cet), 91);
        QCOMPARE(capture.greatest("Low", Parameter::Get), 300);
        QCOMPARE(capture.greatest("Low", Parameter::Preempted), 96);
    }

    void netAndOverheadMatchARecountForAnyRange()
    {
        const quint32 seeds = 3 * (1 + qEnvironmentVariable("CPT_MORE_SEEDS").toUInt());
        for (quint32 seed = 1; seed <= seeds; ++seed) {
            QRandomGenerator random(seed);
            const RandomTrace trace(random);
            Settings settings = usualRules();
            settings.overheads.glitchThreshold = 6ns;
            settings.net = true;
            Analysed capture(trace.text, settings);

            std::vector<std::int64_t> calls;
            forEachMeasuredJob(
                capture.store(), capture.id("Shared"), TimeRange::all(),
                [&](const MeasuredJob &job) { calls.push_back(toNs(job.cet - job.overhead)); });
            QCOMPARE(calls, trace.netTimes);

            for (int round = 0; round < 10; ++round) {
                const auto size = static_cast<quint32>(trace.owners.size());
                const quint32 from = random.bounded(size);
                const quint32 to = random.bounded(from + 1, size + 1);
                for (const char *name : {"T0", "T1", "T2", "Tick", "Shared"}) {
                    const std::int64_t overhead = trace.count(name, true, from, to);
                    const std::int64_t net = trace.count(name, false, from, to);
                    QCOMPARE(capture.row(name, {timeAt(from), timeAt(to)}).section(' ', 0, 2),
                             QString("%1 %2 %3").arg(net + overhead).arg(overhead).arg(net));
                }
            }
        }
    }

    void extractsPatternsCallersAndAHistogram()
    {
        QByteArray rows;
        const auto job = [&](const char *task, std::int64_t at, std::int64_t length) {
            rows += line(at, "Timer", "T", task, "activate") + line(at, "Cpu", "T", task, "start")
                + line(at, task, "R", "Filter", "start")
                + line(at + length, task, "R", "Filter", "terminate")
                + line(at + length, "Cpu", "T", task, "terminate");
        };
        job("Cyclic", 0, 50);
        job("Event", 200, 20);
        job("Event", 300, 20);
        job("Cyclic", 1020, 50);
        job("Event", 1300, 20);
        job("Rare", 1500, 20);
        job("Event", 1700, 20);
        job("Cyclic", 2000, 50);
        job("Cyclic", 3000, 90);
        Analysed capture(rows, usualRules());

        const ExtractedEntity cyclic = capture.extracted("Cyclic");
        QCOMPARE(cyclic.activation.kind, ActivationPattern::Kind::Periodic);
        QCOMPARE(cyclic.activation.distances.mean.value_or(0), 1000);
        QCOMPARE(cyclic.activation.jitter, 20);
        QCOMPARE(cyclic.netTime.mean.value_or(0), 50);
        QCOMPARE(cyclic.histogram.front().from, 40ns);
        QCOMPARE(cyclic.histogram.front().jobs, 3);
        QCOMPARE(cyclic.histogram.back().jobs, 1);

        const ActivationPattern event = capture.extracted("Event").activation;
        QCOMPARE(event.kind, ActivationPattern::Kind::Sporadic);
        QCOMPARE(event.distances.least, 100);
        QCOMPARE(event.distances.greatest, 1000);
        QCOMPARE(capture.extracted("Rare").activation.kind, ActivationPattern::Kind::Unknown);

        const std::map<EntityId, std::int64_t> callers{
            {capture.id("Cyclic"), 4}, {capture.id("Event"), 4}, {capture.id("Rare"), 1}};
        QCOMPARE(capture.extracted("Filter").callers, callers);
    }
};

CPT_TEST(NetTimesTest)

} // namespace net_times_test

#include "net_times_test.moc"
