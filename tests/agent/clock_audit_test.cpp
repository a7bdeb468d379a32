// Tests the detection of lost time in a capture whose agent did not watch its clock.
#include "decode/agent/clock_audit.h"
#include "model/core/problem_kinds.h"

#include "tests/support/runner.h"

namespace clock_audit_test {

using namespace cpt;
using namespace std::chrono_literals;

namespace {

constexpr Duration kTick = 1ms;

// Returns the problems after twenty punctual ticks and one that is `late` after `silence`.
std::vector<Problem> afterLateTick(std::uint64_t isr, Duration late, Duration silence)
{
    ProblemLog problems;
    agent::ClockAudit audit(problems);
    for (int tick = 1; tick <= 20; ++tick)
        audit.noteIsr(isr, Time(tick * kTick), Time((tick - 1) * kTick + 2us));
    const Time time(21 * kTick + late);
    audit.noteIsr(isr, time, time - silence);
    audit.finish();
    return problems.problems();
}

bool doubtsWakes(Duration interval, bool unexplained)
{
    ProblemLog problems;
    agent::ClockAudit audit(problems);
    for (int wake = 0; wake < 20; ++wake)
        audit.noteWake(1, 20ms, Time(wake * interval), unexplained);
    audit.finish();
    return problems.has(ProblemKind::TimeLost);
}

} // namespace

class ClockAuditTest : public QObject {
    Q_OBJECT

private slots:
    void aTickThatEndsMoreThanAPeriodOfSilenceMayHideOthers()
    {
        const std::vector<Problem> problems = afterLateTick(15, 5us, 1002us);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(hiddenBy(problems.front().kind), Hides::Timing);
        QCOMPARE(problems.front().stretches.at(0).start, Time(20003us));
        QCOMPARE(problems.front().stretches.at(0).end, Time(21005us));

        QVERIFY(afterLateTick(15, 5us, 300us).empty());
        QVERIFY(afterLateTick(16, 5us, 1002us).empty());
        QVERIFY(afterLateTick(15, 7ms, 7998us).empty()); // Only a better clock can show this.
    }

    void sleepsFarShorterThanThePeriodHaveShrunk()
    {
        QVERIFY(doubtsWakes(2ms, true));
        QVERIFY(!doubtsWakes(20ms, true));
        QVERIFY(!doubtsWakes(2ms, false));
    }
};

CPT_TEST(ClockAuditTest)

} // namespace clock_audit_test

#include "clock_audit_test.moc"
