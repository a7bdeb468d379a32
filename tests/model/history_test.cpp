// Tests the figures behind the charts, on jobs whose values follow from their numbers.

#include "model/analysis/timing/history.h"
#include "tests/support/charted_store.h"

#include <QTemporaryDir>

#include "tests/support/runner.h"

namespace history_test {

using namespace cpt;
using Made = test::ChartedStore;

namespace {

template <typename Samples>
bool holds(const Samples &samples, std::int64_t job)
{
    return std::any_of(samples.begin(), samples.end(), [&](const MetricSample &sample) {
        return sample.start == Made::startOf(job);
    });
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

    MetricReader task(TimeRange range = TimeRange::all()) { return {*m_store, Made::kTask, range}; }

private slots:
    void initTestCase()
    {
        const Path path = m_folder.filePath(QStringLiteral("store")).toStdString();
        m_made.write(path);
        m_store.emplace(path);
    }

    void thinningKeepsExtremesMissesAndDoubts()
    {
        const History history = computeHistory(task(), Made::kCounter, m_store->capture().span, 10);
        QVERIFY(history.thinned);
        QVERIFY(history.samples.size() <= 40);
        QCOMPARE(history.coverage.tally.measured, m_made.jobs);
        QCOMPARE(history.coverage.tally.leftOut, 1);
        for (const std::int64_t job :
             {Made::kFastest, Made::kLongest, Made::kLate, Made::kDoubtful})
            QVERIFY(holds(history.samples, job));
    }

    void aNarrowWindowHasEveryJobWithWhatTheNextAdds()
    {
        const History history = computeHistory(
            task(), Parameter::Dt, {Made::startOf(500), Made::startOf(509) + Duration(1)}, 10);
        QVERIFY(!history.thinned);
        for (std::int64_t job = 500; job < 510; ++job)
            QVERIFY(holds(history.samples, job));
        for (const MetricSample &sample : history.samples)
            QCOMPARE(sample.value, 10'000.0);
    }

    void binsCountEveryJob()
    {
        std::vector<std::int64_t> all(static_cast<std::size_t>(m_made.jobs));
        for (std::int64_t job = 0; job < m_made.jobs; ++job)
            all[static_cast<std::size_t>(job)] = m_made.cetOf(job);
        std::sort(all.begin(), all.end());

        const Histogram histogram = computeHistogram(task(), Parameter::Cet, std::nullopt, 40);
        QCOMPARE(std::llround(histogram.stats.p50), all[all.size() / 2 - 1]);
        QCOMPARE(std::llround(histogram.stats.p99), all[all.size() * 99 / 100 - 1]);
        QCOMPARE(histogram.bins.size(), 39U); // Bins of 100 ns, from 200 to 4,100.
        for (std::int64_t low = 200; const Histogram::Bin &bin : histogram.bins) {
            QCOMPARE(std::llround(bin.values.low), low);
            QCOMPARE(bin.count, std::count_if(all.begin(), all.end(), [&](std::int64_t cet) {
                         return cet >= low && cet < low + 100;
                     }));
            QCOMPARE(bin.missed, low == 1300 ? 1 : 0);
            low += 100;
        }
        QCOMPARE(histogram.bins.back().greatest.start, Made::startOf(Made::kLongest));
    }

    void aThinnedScatterKeepsWhatMatters()
    {
        const Scatter scatter = computeScatter(task(), Parameter::Cet, Made::kCounter, {}, 8);
        QVERIFY(scatter.thinned);
        QVERIFY(scatter.dots.size() <= 2 * 8 + 4); // The dots lie on the diagonal.
        for (const std::int64_t job :
             {Made::kFastest, Made::kLongest, Made::kLate, Made::kDoubtful})
            QVERIFY(holds(scatter.dots, job));
        for (const Scatter::Dot &dot : scatter.dots) {
            QCOMPARE(dot.against, 2 * dot.value);
            QCOMPARE(dot.preempted, dot.start.time_since_epoch() / Made::kPeriod % 10 == 3);
        }
    }

    void slicesStandInOnlyWhereThereAreNoJobsAtAll()
    {
        const MetricReader sliced(*m_store, Made::kSliced, TimeRange::all());
        QVERIFY(sliced.bySlice());
        QCOMPARE(sliced.statsOf(Parameter::Cet).first.greatest, 300.0);
        QCOMPARE(sliced.statsOf(Parameter::Waiting).second.withoutValue, m_made.jobs + 1);

        const auto [stats, coverage] =
            task({Made::startOf(5), Made::startOf(5) + Duration(10)}).statsOf(Parameter::Cet);
        QVERIFY(!coverage.bySlice);
        QCOMPARE(stats.count, 0);
        QCOMPARE(coverage.tally.leftOut, 1);
    }

    void tasksComeByMedian()
    {
        const std::vector<TaskStats> all =
            statsAcrossTasks(*m_store, Made::kCounter, TimeRange::all());
        QCOMPARE(all.size(), 2U);
        QCOMPARE(all[0].stats.greatest, 8000.0);
        QVERIFY(all[0].stats.quality != Quality::Exact);
        QCOMPARE(all[1].stats.p50, 5.0);
    }

    void missesComeBeforeLoad()
    {
        // The range holds the late job's last preempted nanoseconds, then all of the ISR's slice.
        const Time start = Made::startOf(Made::kLate);
        const TimeRange range{start + Duration(6000), start + Duration(9500)};
        QCOMPARE(mostNotableEntity(*m_store, range), Made::kTask);
        QCOMPARE(
            mostNotableEntity(*m_store, {range.start + Made::kPeriod, range.end + Made::kPeriod}),
            Made::kSliced);
    }

private:
    QTemporaryDir m_folder;
    Made m_made{.jobs = 20'000};
    std::optional<ConfiguredStore> m_store;
};

CPT_TEST(HistoryTest)

} // namespace history_test

#include "history_test.moc"
