#include "app/session/time_left.h"
#include "tests/support/runner.h"

namespace time_left_test {

using namespace cpt;
using namespace std::chrono_literals;

namespace {

/// Returns the time left in seconds, or -1 if there is no estimate.
std::int64_t leftAt(TimeLeft &estimator, double seconds, double fraction)
{
    const TimeLeft::Clock::time_point now(1h + std::chrono::milliseconds(qRound(seconds * 1000)));
    return estimator.update(fraction, now).value_or(-1s).count();
}

/// Reports even progress each second from `start` to `until`, for work that takes `length` seconds.
std::int64_t run(TimeLeft &estimator, int start, int length, int until)
{
    std::int64_t left = -1;
    for (int second = start; second <= until; ++second)
        left = leftAt(estimator, second, static_cast<double>(second - start) / length);
    return left;
}

} // namespace

class TimeLeftTest : public QObject {
    Q_OBJECT

private slots:
    void saysNothingInTheFirstMoment()
    {
        TimeLeft estimator;
        for (int step = 0; step < 9; ++step)
            QCOMPARE(leftAt(estimator, step * 0.1, step * 0.05), -1);
    }

    void saysNothingAfterOneLeapOrAStall()
    {
        TimeLeft estimator;
        for (int second = 0; second < 30; ++second)
            QCOMPARE(leftAt(estimator, second, second < 20 ? 0 : 0.5), -1);
    }

    void waitsLongerForSlowWork()
    {
        TimeLeft early;
        QCOMPARE(run(early, 0, 1000, 9), -1);
        TimeLeft later;
        QCOMPARE(run(later, 0, 1000, 10), 17 * 60); // 990 s are left.
    }

    void roundsUpToWhatItCanKnow()
    {
        TimeLeft estimator;
        QCOMPARE(run(estimator, 0, 64, 26), 40); // 38 s are left.
        QCOMPARE(leftAt(estimator, 57, 57.0 / 64), 7);
        QCOMPARE(leftAt(estimator, 64, 1), -1);
    }

    void countsDownThoughThePaceIsUneven()
    {
        TimeLeft estimator;
        std::int64_t before = 1000;
        for (int second = 0; second < 60; ++second) {
            // Every second reading is 0.9 s of work behind.
            const std::int64_t left = leftAt(estimator, second, (second - second % 2 * 0.9) / 60);
            if (second < 5)
                continue;
            QVERIFY(left <= before);
            QVERIFY(std::abs(left - (60 - second)) <= 6); // A rounding step plus one reading.
            before = left;
        }
    }

    void risesWhenTheWorkSlowsForGood()
    {
        TimeLeft estimator;
        QCOMPARE(run(estimator, 0, 16, 8), 8);
        QCOMPARE(leftAt(estimator, 48, 0.625), 30); // 28.8 s are left at the pace so far.
    }

    void beginsAnewWhenTheFractionFallsBack()
    {
        TimeLeft estimator;
        QCOMPARE(run(estimator, 0, 16, 12), 4);
        QCOMPARE(leftAt(estimator, 13, 0), -1);
        QCOMPARE(run(estimator, 13, 64, 24), 55); // 53 s are left.
    }
};

CPT_TEST(TimeLeftTest)

} // namespace time_left_test

#include "time_left_test.moc"
