// Tests that a single spike, loss or miss among millions of slices shows at every zoom.
#include "model/analysis/timing/preemption_survey.h"
#include "model/store/store_writer.h"
#include "tests/support/runner.h"
#include "widgets/timeline/picture.h"

#include <QFile>
#include <QTemporaryDir>

namespace needle_test {

using namespace cpt;
using namespace std::chrono_literals;

namespace {

// A job of 2 us starts every 10 us. Each job is one slice with a count of 100.
constexpr int kJobs = 2'000'000;
constexpr Duration kPeriod = 10us;
constexpr int kSpiking = 500'017; // This job has a count of 100,000.
constexpr int kLost = 1'000'003;  // This job is replaced by a loss.
constexpr int kLate = 1'500'011;  // This job takes 9 us, against a deadline of 5 us.
constexpr int kWidth = 1000;
constexpr EntityId kTask{0};
constexpr CoreId kCore{0};

Time startOf(int job)
{
    return Time(job * kPeriod);
}

void writeStore(const Path &path)
{
    Capture capture;
    capture.cores.add({"Core"});
    capture.entities.add({.name = "Task", .deadline = 5us});
    capture.counters.add({"misses"});
    capture.span = {startOf(0), startOf(kJobs)};
    capture.events = std::int64_t{3} * kJobs;
    StoreWriter writer(path, capture, Threading::Several);
    for (int job = 0; job < kJobs; ++job) {
        const TimeRange span{startOf(job), startOf(job) + (job == kLate ? 9us : 2us)};
        if (job == kLost) {
            writer.add(CoreLoss{kCore, span});
            continue;
        }
        const Counts counts{.known = 1, .values = {job == kSpiking ? 100'000U : 100U}};
        writer.add(Slice{kTask, kCore, span, counts});
        writer.add(
            Job{kTask, kCore, span.start, EntityId::None, span, span.length(), {}, 1, counts});
    }
    writer.finish(capture, {});
}

} // namespace

class NeedleTest : public QObject {
    Q_OBJECT

    /// Checks, at zooms from the whole capture to a thousand jobs, that `part` of the task's lane
    /// has pixels for which `isNeedle` holds, and that all of them lie near `job`.
    void look(int job, std::pair<double, double> part, const std::function<bool(QRgb)> &isNeedle)
    {
        ViewSettings settings;
        settings.overlays = {CounterId{0}};
        const Row lane = layOutRows(m_store->capture(), settings).back();
        const auto yAt = [&](double share) {
            return kRulerHeight + lane.top + qRound(share * lane.height);
        };
        for (Duration length = kJobs * kPeriod; length > 1000 * kPeriod; length = length * 2 / 3) {
            const Time start =
                std::max(startOf(0), std::min(startOf(job) - length / 3, startOf(kJobs) - length));
            const TimelinePicture picture(*m_store, m_statistics,
                                          {.range = {start, start + length},
                                           .width = kDefaultHeaderWidth + kWidth,
                                           .settings = settings});
            const QImage image = picture.toImage();
            int found = 0;
            for (int x = kDefaultHeaderWidth; x < image.width(); ++x) {
                for (int y = yAt(part.first); y < yAt(part.second); ++y) {
                    if (!isNeedle(image.pixel(x, y)))
                        continue;
                    ++found;
                    QVERIFY2(std::abs(x - picture.viewport().xOf(startOf(job))) < 12,
                             qPrintable(QString::number(toNs(length))));
                }
            }
            QVERIFY2(found > 0, qPrintable(QString::number(toNs(length))));
        }
    }

    QTemporaryDir m_folder;
    std::optional<ConfiguredStore> m_store;
    Statistics m_statistics;

private slots:
    void initTestCase()
    {
        const Path path = m_folder.filePath(QStringLiteral("haystack")).toStdString();
        writeStore(path);
        m_statistics = computeStatistics(m_store.emplace(path), TimeRange::all(), Detail::Brief);
    }

    void theSpikeShows()
    {
        const Theme theme = Theme::light().in(m_store->capture());
        const QRgb edge = theme.colourOf(m_store->capture().entities[kTask]).rgb();
        look(kSpiking, {0, 0.25}, [&](QRgb pixel) {
            return std::abs(qRed(pixel) - qRed(edge)) + std::abs(qGreen(pixel) - qGreen(edge))
                + std::abs(qBlue(pixel) - qBlue(edge))
                <= 3;
        });
    }

    void theLossShows()
    {
        look(kLost, {0, 1},
             [doubt = Theme::light().doubt.rgb()](QRgb pixel) { return pixel == doubt; });
    }

    void theMissShows()
    {
        look(kLate, {0, 1},
             [red = Theme::light().violation.rgb()](QRgb pixel) { return pixel == red; });
    }

    void anOpenStoreOutlastsItsFile()
    {
        const QString copy = m_folder.filePath(QStringLiteral("copy"));
        QVERIFY(QFile::copy(m_folder.filePath(QStringLiteral("haystack")), copy));
        ConfiguredStore store(copy.toStdString());
        QVERIFY(QFile::remove(copy));
        QCOMPARE(surveyPreemptions(store, TimeRange::all()).victims[kTask].undisturbed.jobs,
                 kJobs - 1);
    }

    void figuresAreExactOnAnyNumberOfThreads()
    {
        const EntityStatistics &task = m_statistics.entities[kTask];
        QCOMPARE(task.jobs, kJobs - 1);
        QCOMPARE(task.misses, 1);
        QVERIFY(task[Parameter::Rt].greatestAt == startOf(kLate));
        QCOMPARE(task.totals.count(CounterId{0})->value, 100ULL * (kJobs - 2) + 100'000);

        const JobGroup calm =
            surveyPreemptions(*m_store, TimeRange::all()).victims[kTask].undisturbed;
        QCOMPARE(calm.jobs, kJobs - 1);
        QVERIFY(calm.cet == (kJobs - 2) * 2us + 9us);
    }
};

CPT_TEST(NeedleTest)

} // namespace needle_test

#include "needle_test.moc"
