#include "model/analysis/query/inspection.h"
#include "model/store/store_writer.h"
#include "model/text/numbers.h"
#include "tests/support/runner.h"
#include "widgets/entity_colours.h"
#include "widgets/timeline/picture.h"
#include "widgets/timeline/ruler.h"

#include <QTemporaryDir>

namespace timeline_test {

using namespace cpt;
using namespace std::chrono_literals;

namespace {

/// This is three years after boot, when a double can no longer hold single nanoseconds.
constexpr Time kLate = timeAt(100'000'000'000'000'003);

QList<int> columnsWith(const QImage &image, int top, int bottom, QColor colour)
{
    QList<int> columns;
    for (int x = kDefaultHeaderWidth; x < image.width(); ++x) {
        for (int y = top; y < bottom && !columns.endsWith(x); ++y) {
            if (image.pixelColor(x, y) == colour)
                columns << x;
        }
    }
    return columns;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void precisionHoldsLongAfterBoot()
    {
        const Viewport viewport{{kLate, kLate + 10ns}, 100, 1000};
        QCOMPARE(viewport.xOf(kLate + 3ns), 400.0);
        QCOMPARE(toNs(viewport.timeAtX(800)), toNs(kLate) + 7);

        const Ruler ruler = Ruler::of(viewport, {.origin = kLate - 2ns});
        QCOMPARE(Ruler::of(viewport, {}).ticks.back().label,
                 QString::fromUtf8("100,000,000.00000001\u00a0s"));
        QCOMPARE(ruler.ticks.back().label, QString::fromUtf8("12\u00a0ns"));
    }

    void theViewStaysInTheCapture()
    {
        const TimeRange bounds{timeAt(100), timeAt(1100)};
        QVERIFY(confined({timeAt(1000), timeAt(1200)}, bounds)
                == (TimeRange{timeAt(900), timeAt(1100)}));
        QVERIFY(confined(TimeRange::all(), bounds) == bounds);
        QCOMPARE(confined({timeAt(500), timeAt(500)}, bounds).length(), Viewport::kShortest);
    }

    void figuresKeepTheirMeaning()
    {
        const auto plain = [](QString words) {
            return words.replace(QChar::Nbsp, u' ').toStdString();
        };
        QCOMPARE(plain(text::duration(1'950'000ns, TimeBase::Nanoseconds)), "1.950 ms");
        QCOMPARE(plain(text::duration(1'950'000ns, TimeBase::Ticks)), "1,950,000 ticks");
        QCOMPARE(plain(text::instant(timeAt(-1'000'050), {})), "-1.00005 ms");
        QCOMPARE(plain(text::count({1200, Quality::Ambiguous})), "≥1,200");
        QCOMPARE(plain(text::tableValue({}, {.unit = Unit::Amount}, {})), "–");
        QCOMPARE(plain(text::ratio(1.542e-05)), "0.00001542");
    }

    /// Of 200,000 jobs of 2 us every 10 us, the job three quarters through takes 9 us.
    void oneMissAmongManyJobsShowsWhenZoomedOut()
    {
        constexpr int jobs = 200'000;
        const QTemporaryDir folder;
        const Path path = folder.filePath(QStringLiteral("many.cptdb")).toStdString();
        Capture capture;
        const CoreId core = capture.cores.add({"Core"});
        const EntityId task = capture.entities.add({.name = "Task", .deadline = 5us});
        capture.span = {kLate, kLate + jobs * 10us};
        StoreWriter writer(path, capture);
        for (int job = 0; job < jobs; ++job) {
            const Time start = kLate + job * 10us;
            const TimeRange span{start, start + (job == jobs * 3 / 4 ? 9us : 2us)};
            writer.add(Slice{task, core, span});
            writer.add(Job{task, core, start, EntityId::None, span, span.length()});
        }
        writer.finish(capture, {});

        ConfiguredStore store(path);
        const Statistics statistics = computeStatistics(store, TimeRange::all());
        const QImage image =
            TimelinePicture(store, statistics, {.width = kDefaultHeaderWidth + 1000}).toImage();
        const int top = kRulerHeight + layOutRows(capture, {}).back().top; // The legend uses red.
        const QList<int> red = columnsWith(image, top, image.height(), Theme::light().violation);
        QVERIFY(red.contains(kDefaultHeaderWidth + 750));
        QVERIFY(red.size() < 10);
    }

    /// No kind of row has a title yet, so the holds of a mutex stand in for one.
    void aSpanLaneIsListedAndDrawnAsBars()
    {
        const QTemporaryDir folder;
        const Path path = folder.filePath(QStringLiteral("spans.cptdb")).toStdString();
        Capture capture;
        const EntityId task = capture.entities.add({.name = "Task"});
        const ObjectId bus = capture.objects.add({"Bus"});
        capture.span = {timeAt(0), timeAt(1000)};
        StoreWriter writer(path, capture);
        writer.add(MutexHold{{bus, task, {timeAt(200), timeAt(300)}}});
        writer.finish(capture, {});

        capture.spanLanes = {{Lane::holdsOf(bus), "held", "Bus"}};
        const Row row = layOutRows(capture, {}).back();
        QCOMPARE(row.title, "Bus: held");
        ConfiguredStore store(path, std::make_shared<const Capture>(capture));
        QVERIFY(inspectAt(store, *row.lane, timeAt(250), 1ns).empty());
        const Statistics statistics = computeStatistics(store, TimeRange::all());
        const QImage image =
            TimelinePicture(store, statistics, {.width = kDefaultHeaderWidth + 1000}).toImage();
        const QList<int> bar =
            columnsWith(image, kRulerHeight + row.top, image.height(),
                        legibleOn(Theme::light().canvas, Theme::colourOfName("Bus")).rgb());
        QVERIFY(bar.contains(kDefaultHeaderWidth + 201) && bar.contains(kDefaultHeaderWidth + 298));
        QVERIFY(!bar.contains(kDefaultHeaderWidth + 198)
                && !bar.contains(kDefaultHeaderWidth + 302));
    }

    void tasksDoNotShareAColour()
    {
        Capture forwards;
        Capture backwards;
        for (int task = 0; task < 30; ++task) {
            forwards.entities.add({.name = "Task" + std::to_string(task)});
            backwards.entities.add({.name = "Task" + std::to_string(29 - task)});
        }
        const Theme theme = Theme::light().in(forwards);
        std::set<QRgb> colours;
        for (const Entity &entity : forwards.entities) {
            colours.insert(theme.colourOf(entity).rgb());
            QCOMPARE(Theme::light().in(backwards).colourOf(entity), theme.colourOf(entity));
        }
        QCOMPARE(colours.size(), 30U);

        // Neighbours differ clearly in hue, and none comes near red or amber.
        int above = -180;
        for (const EntityId id : entitiesByConcern(forwards)) {
            const int hue = theme.colourOf(forwards.entities[id]).hue();
            QVERIFY2(hue > 70 && hue < 280 && std::abs(hue - above) >= 25,
                     qPrintable(QString("%1 below %2").arg(hue).arg(above)));
            above = hue;
        }

        Capture alone;
        const Entity &task = alone.entities[alone.entities.add({.name = "Motor"})];
        QCOMPARE(Theme::light().in(alone).colourOf(task), Theme::colourOfName("Motor"));
    }

    void aLossIsHatchedOnTheTasksOfItsCore()
    {
        const QTemporaryDir folder;
        const Path path = folder.filePath(QStringLiteral("loss.cptdb")).toStdString();
        Capture capture;
        const CoreId lossy = capture.cores.add({"Lossy"});
        const CoreId sound = capture.cores.add({"Sound"});
        const EntityId here = capture.entities.add({.name = "Here"});
        const EntityId there = capture.entities.add({.name = "There"});
        const EntityId roaming = capture.entities.add({.name = "Roaming", .migrates = true});
        capture.span = {timeAt(0), timeAt(1000)};
        const TimeRange loss{timeAt(400), timeAt(600)};
        StoreWriter writer(path, capture);
        writer.add(Slice{here, lossy, {timeAt(0), timeAt(100)}});
        writer.add(Slice{there, sound, {timeAt(0), timeAt(100)}});
        writer.add(Slice{roaming, sound, {timeAt(100), timeAt(200)}});
        writer.add(CoreLoss{lossy, loss});
        writer.finish(capture, {});

        ConfiguredStore store(path);
        const Rows rows = layOutRows(capture, {});
        const Frame frame = Frame::read(
            store, FrameRequest::forRows({rows.begin(), rows.end()}, {capture.span, 0, 1000}, {}));
        for (const Lane lane :
             {Lane::slicesOn(lossy), Lane::slicesOf(here), Lane::slicesOf(roaming)}) {
            QCOMPARE(frame.losses(lane).size(), 1U);
            QVERIFY(frame.losses(lane).front() == loss);
        }
        QVERIFY(frame.losses(Lane::slicesOn(sound)).empty());
        QVERIFY(frame.losses(Lane::slicesOf(there)).empty());
    }
};

CPT_TEST(TimelineTest)

} // namespace timeline_test

#include "model/analysis/query/display_order.h"
#include "timeline_test.moc"
