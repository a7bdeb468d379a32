// Tests that, zoomed out, the share of a lane that is painted is the share of time that SQL gives.

#include "model/store/store_writer.h"
#include "tests/support/runner.h"
#include "widgets/entity_colours.h"
#include "widgets/timeline/picture.h"
#include "widgets/tracks/lane_painters.h"

#include <QTemporaryDir>

#include <random>

namespace ink_test {

using namespace cpt;
using namespace std::chrono_literals;

namespace {

constexpr int kWidth = 1000;
constexpr Duration kLength = 1s;
constexpr EntityId kTask{0};
constexpr CoreId kCore{0};

/// What is drawn larger in order to show may add this much.
constexpr double kTolerance = 0.045;

/// In each of `count` periods a task runs, holds a lock and sets a signal to 1, on average for
/// `share` of the period.
void writeStore(const Path &path, int count, double share)
{
    Capture capture;
    capture.cores.add({"Core"});
    capture.entities.add({.name = "Task"});
    const ChannelId signal = capture.channels.add({"Held", ChannelKind::Value});
    const ObjectId lock = capture.objects.add({"Lock"});
    capture.span = {Time(), Time(kLength)};
    StoreWriter writer(path, capture);
    std::mt19937 random(static_cast<unsigned>(count));
    const Duration period = kLength / count;
    for (int index = 0; index < count; ++index) {
        const double spread =
            std::uniform_real_distribution(-0.5, 0.5)(random) * std::min(share, 1 - share);
        const Time start(index * period);
        const TimeRange span{
            start,
            start + Duration(std::llround((share + spread) * static_cast<double>(toNs(period))))};
        writer.add(Slice{kTask, kCore, span});
        writer.add(MutexHold{{lock, kTask, span}});
        writer.add(Point{signal, span.start, 1});
        writer.add(Point{signal, span.end, 0});
    }
    writer.finish(capture, {});
}

double shareBySql(ConfiguredStore &store)
{
    ResultTable table;
    store.query("SELECT sum(end_ns - start_ns) FROM slice", TimeRange::all(), table);
    return static_cast<double>(std::get<std::int64_t>(table.rows.front().front().value))
        / static_cast<double>(toNs(kLength));
}

/// Returns the share of `area` that is covered. A pixel counts by how near it is to `colour`.
double inkIn(const QImage &image, const QRect &area, QColor colour)
{
    const auto depthOf = [](QColor each) {
        return 3 * 255.0 - each.red() - each.green() - each.blue();
    };
    const double grid = depthOf(Theme::light().tint(Theme::light().border, 0.6));
    double sum = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            const bool isGrid = pixel == Theme::light().grid || depthOf(pixel) == grid;
            sum += isGrid ? 0 : std::min(depthOf(pixel) / depthOf(colour), 1.0);
        }
    }
    return sum / (area.width() * area.height());
}

} // namespace

class InkTest : public QObject {
    Q_OBJECT

private slots:
    void pixelsAgreeWithTotals_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("share");
        for (const int count : {40, 170, 450, 1300, 20'000}) {
            for (const double share : {0.002, 0.055, 0.3, 0.6, 0.95})
                QTest::addRow("%d times, %g", count, share) << count << share;
        }
    }

    void aFewLateJobsAmongManyDoNotRedden()
    {
        const QTemporaryDir folder;
        const Path path = folder.filePath("late.cptdb").toStdString();
        Capture capture;
        capture.cores.add({"Core"});
        capture.entities.add({.name = "Task", .deadline = 5us});
        capture.span = {Time(), Time(kLength)};
        StoreWriter writer(path, capture);
        for (int index = 0; index < 100'000; ++index) {
            const Time start(index * 10us);
            const TimeRange span{start, start + (index % 100 == 0 ? 6us : 1us)};
            writer.add(Slice{kTask, kCore, span});
            writer.add(Job{.entity = kTask,
                           .core = kCore,
                           .activation = start,
                           .span = span,
                           .cet = span.length(),
                           .slices = 1,
                           .ended = true});
        }
        writer.finish(capture, {});

        ConfiguredStore store(path);
        const Statistics statistics = computeStatistics(store, TimeRange::all());
        QCOMPARE(statistics.misses().value_or(0), 1000);
        const QImage image =
            TimelinePicture(store, statistics, {.width = kDefaultHeaderWidth + kWidth}).toImage();
        const Row row = layOutRows(store.capture(), {}).back();
        const QRect bar =
            barOf(row, QRectF(kDefaultHeaderWidth, kRulerHeight + row.top, kWidth, row.height))
                .toRect();
        QVERIFY(
            inkIn(image, bar, Theme::light().in(store.capture()).colourOf(capture.entities[kTask]))
            < 0.105 + kTolerance);
        QCOMPARE(image.pixelColor(bar.center().x(), bar.bottom() + 2), Theme::light().violation);
    }

    void pixelsAgreeWithTotals()
    {
        const QFETCH(int, count);
        const QFETCH(double, share);
        const QTemporaryDir folder;
        const Path path = folder.filePath("ink.cptdb").toStdString();
        writeStore(path, count, share);
        ConfiguredStore store(path);
        const double total = shareBySql(store);
        QVERIFY(std::abs(total - share) < 0.03);

        ViewSettings settings{.showsQuietObjects = true};
        // In a tall lane, the signal's outline is a small part of the ink.
        settings.heights[Lane::pointsOf(ChannelId{0})] = 108;
        const Statistics statistics = computeStatistics(store, TimeRange::all());
        const QImage image =
            TimelinePicture(store, statistics,
                            {.width = kDefaultHeaderWidth + kWidth, .settings = settings})
                .toImage();
        const Theme theme = Theme::light().in(store.capture());
        int lanes = 0;
        for (const Row &row : layOutRows(store.capture(), settings)) {
            if (!row.lane)
                continue;
            const QRectF area(kDefaultHeaderWidth, kRulerHeight + row.top, kWidth, row.height);
            QRectF part = barOf(row, area);
            QColor colour = theme.colourOf(store.capture().entities[kTask]);
            if (row.object() != ObjectId::None) {
                part = area.adjusted(0, 3, 0, -10);
            } else if (row.channel() != ChannelId::None) {
                part = area.adjusted(0, 4, 0, -4);
                colour = theme.tint(Theme::colourOfName("Held"), kLevelTint);
            }
            const double ink = inkIn(image, part.toRect(), colour);
            QVERIFY2(std::abs(ink - total) <= kTolerance,
                     qPrintable(QString("%1: %2 of the pixels, %3 of the time")
                                    .arg(row.title)
                                    .arg(ink)
                                    .arg(total)));
            QVERIFY(ink > 0);
            ++lanes;
        }
        QCOMPARE(lanes, 4);
    }
};

CPT_TEST(InkTest)

} // namespace ink_test

#include "ink_test.moc"
