#include "model/analysis/query/distribution.h"
#include "model/analysis/settings/settings.h"
#include "tests/support/runner.h"

#include <random>

namespace formula_test {

using namespace cpt;
using namespace std::chrono_literals;

namespace {

Capture captureWith(std::initializer_list<const char *> counters)
{
    Capture capture;
    for (const char *name : counters)
        capture.counters.add({name});
    return capture;
}

/// Evaluates `text` with cycles 300, instructions 200, task-clock 5, zero 0 and 50 ns on the core.
QString valueOf(const QString &text)
{
    const std::string utf8 = text.toStdString();
    const auto parsed =
        parseFormula(utf8, captureWith({"cycles", "instructions", "task-clock", "zero", "unread"}));
    if (const auto *error = std::get_if<FormulaError>(&parsed))
        return QStringLiteral("error %1: %2")
            .arg(indexOf(error->kind))
            .arg(error->pointedAtIn(utf8).c_str());
    const auto value =
        std::get<Formula>(parsed).evaluate({.known = 0xF, .values = {300, 200, 5, 0}}, 50ns);
    return value ? QString::number(value->value) : "none";
}

QString derivedNames(const Capture &capture)
{
    QStringList names;
    for (const DerivedCounter &each : capture.derived)
        names << each.name.c_str();
    return names.join(u' ');
}

} // namespace

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void evaluates_data()
    {
        QTest::addColumn<QString>("expected");
        for (const auto &[text, expected] :
             std::initializer_list<std::pair<const char *, const char *>>{
                 {"1000 * cycles / Instructions", "1500"},
                 {"10 - 4 - 3 + 2 * 3", "9"},
                 {"24 / 4 / 2", "3"},
                 {"-(1 + 2) * -.5e1", "15"},
                 {"max(1, cycles, 2) - min(7, `task-clock`)", "295"},
                 {"cycles / time_ns", "6"},
                 {"min(1, 1 / zero)", "none"},
                 {"unread * 0", "none"},
                 {"1e308 * 10", "none"},
                 {"cycles + * 2", "error 0: cycles + ▸* 2"},
                 {" ", "error 0:  ▸"},
                 {"2 cycles", "error 1: 2 ▸cycles"},
                 {"cycles)", "error 1: cycles▸)"},
                 {"2 * (1 + 3", "error 2: 2 * ▸(1 + 3"},
                 {"`task", "error 2: ▸`task"},
                 {"1 + cylces", "error 3: 1 + ▸cylces"}})
            QTest::newRow(text) << expected;
    }

    void evaluates()
    {
        QFETCH(QString, expected);
        QCOMPARE(valueOf(QTest::currentDataTag()), expected);
    }

    void refusesWhatIsTooDeepOrLong()
    {
        QCOMPARE(valueOf(QString(60, u'(') + "1" + QString(60, u')')), "1");
        for (const QString &text :
             {QString(100'000, u'('), QString(100'000, u'-'), QString("1+").repeated(5000) + "1"})
            QVERIFY(valueOf(text).startsWith("error 4"));
    }

    void survivesAnyText()
    {
        const QStringList parts{"cycles", "(", ")", "+", "-", "*", "/", "min(",
                                ",",      "`", "1", ".", " ", "é", "1e"};
        std::mt19937 random(1);
        int good = 0;
        for (int trial = 0; trial < 20'000; ++trial) {
            QString text;
            for (auto length = random() % 8; length-- > 0;)
                text += parts[static_cast<qsizetype>(random() % 15)];
            good += valueOf(text).startsWith("error") ? 0 : 1;
        }
        QVERIFY(good > 100);
    }

    void isAsDoubtfulAsItsInputs()
    {
        const Capture capture = applySettings(captureWith({"cycles", "instructions", "other"}), {});
        const auto qualityOf = [&](CounterMask inferred, CounterMask ambiguous) {
            return capture
                .valueOf(capture.counterNamed("cpi"), {7, inferred, ambiguous, {1, 1, 1}}, 1ns)
                ->quality;
        };
        QVERIFY(qualityOf(4, 4) == Quality::Exact);
        QVERIFY(qualityOf(1, 4) == Quality::Inferred);
        QVERIFY(qualityOf(1, 2) == Quality::Ambiguous);
    }

    void standardFormulasAppearWithTheirCounters()
    {
        QCOMPARE(derivedNames(applySettings(captureWith({"cycles"}), {})), "");
        QCOMPARE(derivedNames(
                     applySettings(captureWith({"cpu-cycles:u", "INST_RETIRED", "L1-dcache-loads",
                                                "l1d_refill", "stores", "ase_spec"}),
                                   {})),
                 "cpi ipc l1d_miss_rate l1d_hit_rate l1d_mpki store_share simd_share");

        const Capture dwt = applySettings(
            captureWith({"cycles", "dwt_cpi", "dwt_exc", "dwt_sleep", "dwt_lsu", "dwt_fold"}), {});
        const Counts counts{.known = 0x3F, .values = {1000, 100, 50, 300, 70, 20}};
        QCOMPARE(dwt.valueOf(dwt.counterNamed("instructions"), counts, 1ns)->value, 500.0);
        QCOMPARE(dwt.valueOf(dwt.counterNamed("cpi"), counts, 1ns)->value, 2.0);
    }

    void settingsThatFitNothingSuggestTheNearest()
    {
        Capture capture = captureWith({"pmu0", "pmu1"});
        for (const char *name : {"Motor_1", "Motor_2", "Display"})
            capture.entities.add({name});
        capture =
            applySettings(capture,
                          {.tasks = {{.pattern = "motor_?", .deadline = 2ms},
                                     {.pattern = "Motor_2", .rename = "Rear", .deadline = 3ms},
                                     {.pattern = "Dispaly", .origin = {"c.toml", 7}}},
                           .formulas = {{"cycles", "pmu0"},
                                        {"instructions", "pmu1"},
                                        {.name = "x", .text = "pmu11", .origin = {"c.toml", 9}}}});
        QCOMPARE(derivedNames(capture), "cycles instructions cpi ipc");
        QVERIFY(capture.entities[EntityId{0}].deadline == 2ms
                && capture.entities[EntityId{1}].deadline == 3ms
                && !capture.entities[EntityId{2}].deadline);
        QCOMPARE(capture.entities[EntityId{1}].name, "Rear");
        QCOMPARE(capture.problems.size(), 2);
        QCOMPARE(capture.problems[0].arguments,
                 (std::vector<std::string>{"c.toml", "7", "Dispaly", "Display"}));
        QCOMPARE(capture.problems[1].arguments,
                 (std::vector<std::string>{"c.toml", "9", "pmu11", "pmu1"}));
    }

    void percentilesAreByNearestRank()
    {
        Distribution few;
        for (const int value : {7, 3, 10, 1, 5, 9, 2, 8, 4, 6})
            few.add({static_cast<double>(value)}, timeAt(value));
        const SummaryStats stats = few.stats();
        QCOMPARE(
            (QList{stats.least, stats.p50, stats.p90, stats.p99, *stats.mean, stats.deviation}),
            (QList{1.0, 5.0, 9.0, 10.0, 5.5, std::sqrt(8.25)}));
        QVERIFY(stats.percentilesExact && stats.greatestAt == timeAt(10));

        Distribution many;
        for (int value = 1; value <= 1'000'000; ++value)
            many.add({value - 600'000.0}, Time());
        const SummaryStats rough = many.stats();
        QVERIFY(!rough.percentilesExact);
        QVERIFY(std::abs(rough.p50 + 100'000) <= 100 && std::abs(rough.p99 - 390'000) <= 390);
        QCOMPARE(rough.greatest, 400'000.0);
    }
};

CPT_TEST(FormulaTest)

} // namespace formula_test

#include "formula_test.moc"
