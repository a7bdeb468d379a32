// Tests the lanes of kernel objects, the waits and states in task lanes, and flows.

#include "model/analysis/query/display_order.h"
#include "model/store/store_writer.h"
#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/panels/details_panel.h"
#include "widgets/timeline/layout_json.h"
#include "widgets/timeline/marks.h"
#include "widgets/timeline/picture.h"
#include "widgets/timeline/snap.h"

#include <QTextDocumentFragment>

namespace object_lanes_test {

using namespace cpt;
using namespace std::chrono_literals;
using enum ObjectOperation;
using enum ObjectOutcome;

namespace {

constexpr int kPlotWidth = 1000;

TimeRange between(Duration from, Duration to)
{
    return {Time(from), Time(to)};
}

/// Producer sends to the queue at 150 and 250 us, and holds Bus from 180 to 280. Consumer receives
/// at 320 and 400, and waits in vain from 500 to 800. Odd has a job of each unusual kind.
void writePipeline(const Path &path, int quietObjects = 0)
{
    Capture capture;
    const CoreId cpu = capture.cores.add({"Cpu"});
    const CoreId other = capture.cores.add({"Other"});
    const auto addTask = [&](const char *name) {
        return capture.entities.add({.name = name, .marksJobs = true});
    };
    const EntityId producer = addTask("Producer");
    const EntityId consumer = addTask("Consumer");
    const EntityId paused = addTask("Paused");
    const EntityId odd = addTask("Odd");
    const ObjectId queue = capture.objects.add({"<b>Samples", ObjectKind::Queue, 4});
    const ObjectId bus = capture.objects.add({"Bus"});
    for (int index = 0; index < quietObjects; ++index)
        capture.objects.add({"A" + std::to_string(index), ObjectKind::Semaphore});
    capture.span = between(0us, 1000us);

    StoreWriter writer(path, capture);
    const auto operate = [&](ObjectId object, Duration time, EntityId by, ObjectOperation operation,
                             ObjectOutcome outcome, std::int64_t level,
                             std::optional<Time> sent = {}) {
        writer.add(ObjectEvent{object, Time(time), by, cpu, operation, outcome, level, kNoLevel,
                               sent, sent ? producer : EntityId::None});
    };
    for (int index = 0; index < quietObjects; ++index)
        operate(static_cast<ObjectId>(2 + index), 120us, producer, Create, Done, 0);
    operate(queue, 150us, producer, Send, Done, 1);
    operate(bus, 180us, producer, Take, Done, kNoLevel);
    operate(queue, 250us, producer, Send, Done, 2);
    operate(bus, 280us, producer, Give, Done, kNoLevel);
    operate(queue, 320us, consumer, Receive, Done, 1, Time(150us));
    operate(queue, 400us, consumer, Receive, Done, 0, Time(250us));
    operate(queue, 495us, consumer, Receive, Blocked, 0);
    operate(queue, 810us, consumer, Receive, TimedOut, 0);
    operate(queue, 880us, consumer, Receive, Failed, 0);
    writer.add(MutexHold{{bus, producer, between(180us, 280us)}});

    writer.add(Slice{producer, cpu, between(100us, 300us)});
    writer.add(Slice{consumer, cpu, between(300us, 500us)});
    writer.add(Slice{consumer, cpu, between(800us, 900us)});
    writer.add(Job{producer, cpu, Time(100us), EntityId::None, between(100us, 300us), 200us});
    writer.add(Job{consumer, cpu, Time(150us), producer, between(300us, 900us), 300us, 300us});
    writer.add(WaitCall{producer, between(300us, 1000us), EntityId::None, ObjectId::None,
                        WaitReason::Period});
    writer.add(WaitCall{consumer, between(0us, 150us), producer, queue, WaitReason::Input, Done,
                        Time(150us)});
    writer.add(WaitCall{consumer, between(500us, 800us), EntityId::None, queue, WaitReason::Input,
                        TimedOut});
    writer.add(
        cpt::Wait{consumer, between(500us, 800us), EntityId::None, queue, WaitReason::Input});
    writer.add(Dormancy{paused, between(100us, 400us)});
    writer.add(Dormancy{paused, between(700us, 1000us), true});

    const auto addOdd = [&](TimeRange span, bool Job::*flag) {
        Job job{.entity = odd, .core = other, .span = span, .cet = span.length()};
        job.*flag = true;
        job.partial = job.merged;
        writer.add(Slice{odd, other, span});
        writer.add(job);
    };
    addOdd(between(20us, 120us), &Job::outsideLoop);
    addOdd(between(200us, 300us), &Job::inferred);
    addOdd(between(400us, 700us), &Job::merged);
    for (const Duration due : {500us, 600us})
        writer.add(Job{.entity = odd,
                       .activation = Time(due),
                       .span = between(700us, 700us),
                       .started = false,
                       .ended = false,
                       .refused = true,
                       .skipped = true});
    writer.finish(capture, {});
}

/// Draws a store so that the whole capture is kPlotWidth pixels wide.
struct Drawing {
    explicit Drawing(const Path &path)
        : store(path),
          rows(layOutRows(store.capture(), {})),
          image(TimelinePicture(store, computeStatistics(store, TimeRange::all()),
                                {.width = kDefaultHeaderWidth + kPlotWidth})
                    .toImage())
    {
    }

    const Row &row(const QString &title) const
    {
        return *std::ranges::find(rows, title, &Row::title);
    }

    /// `y` counts from the top of the lane.
    QColor pixel(const QString &title, int x, int y) const
    {
        return image.pixelColor(kDefaultHeaderWidth + x, kRulerHeight + row(title).top + y);
    }

    /// Returns the columns in which some pixel from `top` to `bottom` has `colour`.
    QList<int> columnsWith(const QString &title, int top, int bottom, QColor colour) const
    {
        QList<int> columns;
        for (int x = 0; x < kPlotWidth; ++x) {
            for (int y = top; y < bottom && !columns.endsWith(x); ++y) {
                if (pixel(title, x, y) == colour)
                    columns << x;
            }
        }
        return columns;
    }

    Frame frame()
    {
        return Frame::read(store,
                           FrameRequest::forRows({rows.begin(), rows.end()},
                                                 {store.capture().span, 0, kPlotWidth}, {}));
    }

    ConfiguredStore store;
    Rows rows;
    QImage image;
};

bool allNear(const QList<int> &columns, int x)
{
    return !columns.isEmpty() && columns.front() >= x - 6 && columns.back() <= x + 6;
}

} // namespace

class ObjectLanesTest : public QObject, test::WindowFixture {
    Q_OBJECT

    Path storePath() const { return toPath(folder.filePath("objects.cptdb")); }

    bool openPipeline(int quietObjects = 0)
    {
        writePipeline(storePath(), quietObjects);
        window->resize(1366, 900);
        return open(folder.filePath("objects.cptdb"));
    }

    QLabel *story() const
    {
        const QList<QLabel *> labels =
            window->findChild<DetailsPanel *>()->findChildren<QLabel *>();
        return *std::ranges::find(labels, Qt::RichText, &QLabel::textFormat);
    }

    QString told() const
    {
        return QTextDocumentFragment::fromHtml(story()->text())
            .toPlainText()
            .replace(QChar::Nbsp, ' ');
    }

    bool detailsSay(const QString &words) const
    {
        return wordsIn(*window->findChild<DetailsPanel *>()).contains(words);
    }

    const Inspection &item() const { return selection().item(); }

private slots:
    void init() { startAfresh(); }

    void aFlowIsFollowedBothWays()
    {
        QVERIFY(openPipeline() && clickLane("<b>Samples", 250us));
        QCOMPARE(told(),
                 "Send by Producer at 250 µs. It went to Consumer at 400 µs, 150.0 µs later. "
                 "Afterwards: level 2 of 4.");
        QCOMPARE(navigator().arrows().ofSelection().flows.size(), 1U);
        QCOMPARE(navigator().arrows().ofSelection().flows.front().span, between(250us, 400us));

        emit story()->linkActivated("1");
        QVERIFY(settle());
        QCOMPARE(item().operation.value().time, Time(400us));
        QVERIFY(told().contains("It came from Producer at 250 µs"));
        timeline().setFocus();
        QVERIFY(perform(Qt::Key_BracketLeft));
        QCOMPARE(item().operation.value().time, Time(250us));
        QVERIFY(perform(Qt::Key_BracketRight) && perform(Qt::Key_Period));
        QCOMPARE(item().operation.value().time, Time(495us));
    }

    void arrowsShowTheFlowsOfAJobAnObjectOrTheView()
    {
        const auto flows = [&] { return navigator().arrows().ofSelection().flows.size(); };
        QVERIFY(openPipeline() && clickLane("Producer", 120us));
        QCOMPARE(flows(), 2U);
        QVERIFY(clickLane("Consumer", 850us));
        QCOMPARE(flows(), 2U);
        QVERIFY(clickLane("Odd", 250us));
        QCOMPARE(flows(), 0U);
        QVERIFY(clickLane("<b>Samples", 650us));
        QCOMPARE(flows(), 2U);
        timeline().setVisibleRange(between(350us, 700us));
        QVERIFY(settle());
        QCOMPARE(flows(), 1U);

        timeline().fitAll();
        QVERIFY(perform(Qt::Key_A, Qt::ShiftModifier));
        QCOMPARE(navigator().arrows().inView().flows.size(), 2U);
    }

    void anObjectTellsItsStateAtThePointer()
    {
        QVERIFY(openPipeline() && clickLane("<b>Samples", 650us));
        QCOMPARE(item().object, ObjectId());
        QVERIFY(told().endsWith("level 0 of 4; awaited by Consumer."));
        QVERIFY(detailsSay("Queue · capacity 4"));
        QVERIFY(toolTipFor(item(), capture()).contains("&lt;b&gt;Samples"));
        QVERIFY(clickLane("<b>Samples", 50us));
        QVERIFY(told().contains("level unknown"));
        QVERIFY(clickLane("<b>Samples", 810us));
        QVERIFY(told().startsWith("Receive by Consumer at 810 µs: it timed out."));
        QVERIFY(clickLane("Bus", 230us));
        QCOMPARE(told(), "Producer held it for 100.0 µs, from 180 µs.");
        QCOMPARE(snappedTime(timeline().scene(), pointAt("Bus", 280us, 4)), Time(280us));
    }

    void waitsAndSuspensionsCanBePicked()
    {
        QVERIFY(openPipeline() && clickLane("Consumer", 650us));
        QCOMPARE(told(),
                 "It waited 300.0 µs for the queue <b>Samples, from 500 µs. The wait timed out.");
        QCOMPARE(item().job.value().span, between(300us, 900us));
        QVERIFY(clickLane("Consumer", 80us));
        QVERIFY(told().endsWith("Producer ended the wait. This wait is not a part of any job."));
        QVERIFY(clickLane("Consumer", 220us) && item().job && !item().wait);
        QVERIFY(clickLane("Producer", 650us));
        QVERIFY(told().startsWith("It waited 700.0 µs for its next period"));
        QVERIFY(clickLane("Paused", 200us));
        QCOMPARE(item().span(), between(100us, 400us));
        QVERIFY(clickLane("Paused", 800us));
        QCOMPARE(told(), "It was deleted at 700 µs.");
        QCOMPARE(snappedTime(timeline().scene(), pointAt("Paused", 700us, -4)), Time(700us));
    }

    void theSearchFindsOperations()
    {
        QVERIFY(openPipeline());
        navigator().finder().find("bus");
        for (const Duration time : {180us, 280us}) {
            navigator().finder().step(Direction::Later, timeline().visibleRange());
            QVERIFY(settle());
            QCOMPARE(item().operation.value().time, Time(time));
        }
    }

    void unusualJobsSayWhatTheyAre()
    {
        QVERIFY(openPipeline());
        QVERIFY(clickLane("Odd", 70us) && detailsSay("start-up"));
        QVERIFY(clickLane("Odd", 250us) && detailsSay("inferred"));
        QVERIFY(clickLane("Odd", 450us) && detailsSay("nothing in the capture to part them"));
        QVERIFY(clickLane("Odd", 600us) && detailsSay("skipped the period that was due at 600 µs"));

        Drawing drawing(storePath());
        const QList<int> amber = drawing.columnsWith("Odd", 0, 23, Theme::light().doubt);
        QCOMPARE(amber.front(), 400);
        QCOMPARE(amber.back(), 699);
        const Frame frame = drawing.frame();
        QVERIFY(
            std::ranges::equal(frame.skipped(item().entity), std::array{Time(500us), Time(600us)}));
        const EntityId consumer = drawing.row("Consumer").entity();
        QCOMPARE(frame.wideWaits(Lane::waitsOf(consumer)).size(), 1U);
        QCOMPARE(frame.wideWaits(Lane::waitCallsOf(consumer)).size(), 1U);
    }

    void quietObjectsAreFoldedAway()
    {
        const auto objectsShown = [&] {
            return std::ranges::count_if(timeline().scene().rows, [](const Row &row) {
                return row.object() != ObjectId::None;
            });
        };
        QVERIFY(openPipeline(300));
        QCOMPARE(objectsShown(), 2);
        QCOMPARE(laneCalled("Objects").quiet, 300);
        QVERIFY(laneCalled("Bus").top > laneCalled("Producer").top);

        selection().follow(Link::toObject(static_cast<ObjectId>(301)));
        QVERIFY(settle() && timeline().scene().current == laneCalled("A299").key());
        QCOMPARE(objectsShown(), 3);

        ViewSettings settings;
        settings.filter = {.pattern = "A29", .kind = LaneFilter::Kind::Objects};
        timeline().setSettings(settings);
        QCOMPARE(objectsShown(), 11);

        settings = {.pinned = {Lane::eventsOf(static_cast<ObjectId>(200))},
                    .showsQuietObjects = true};
        QVERIFY(layoutFromJson(layoutToJson(settings, capture()), capture()) == settings);
        timeline().setSettings({});
        timeline().setFocus();
        QVERIFY(perform(Qt::Key_H, Qt::ShiftModifier));
        QCOMPARE(objectsShown(), 302);
    }

    void theBusiestObjectsComeFirst()
    {
        StoredCapture made;
        for (int index = 0; index < 20; ++index) {
            made.objects.add({"Q" + std::to_string(index)});
            made.objectUses.add(100 + index);
        }
        QCOMPARE(busyObjects(made).size(), 12U);
        const std::vector<ObjectId> order = objectDisplayOrder(made);
        for (std::size_t place = 0; place < 20; ++place)
            QCOMPARE(indexOf(order[place]), (place + 8) % 20);
    }

    /// In the first half, the lock is held for 5% of the time, and in the second for 95%. The queue
    /// goes between 0 and 1, but for one peak of 8 and one timeout, and is left empty at 90%.
    void aZoomedOutLaneStaysTrue()
    {
        constexpr int cycles = 100'000;
        Capture made;
        const CoreId cpu = made.cores.add({"Cpu"});
        const EntityId task = made.entities.add({.name = "Task"});
        const ObjectId lock = made.objects.add({"Lock"});
        const ObjectId queue = made.objects.add({"Queue", ObjectKind::Queue, 8});
        made.span = between(0us, cycles * 100us);
        StoreWriter writer(storePath(), made);
        for (int cycle = 0; cycle < cycles; ++cycle) {
            const Time start(cycle * 100us);
            writer.add(MutexHold{{lock, task, {start, start + (cycle < cycles / 2 ? 5us : 95us)}}});
            if (cycle >= cycles * 9 / 10)
                continue;
            writer.add(
                ObjectEvent{queue, start, task, cpu, Send, Done, cycle == cycles / 4 ? 8 : 1});
            writer.add(ObjectEvent{queue, start + 5us, task, cpu, Receive,
                                   cycle == cycles * 3 / 4 ? TimedOut : Done, 0});
        }
        writer.finish(made, {});

        Drawing drawing(storePath());
        const Theme theme = Theme::light().in(made);
        const auto strength = [&](int x, int y) {
            return (255.0 - qGray(drawing.pixel("Lock", x, y).rgb()))
                / (255.0 - qGray(theme.colourOf(made.entities[task]).rgb()));
        };
        for (int x = 10; x < 490; ++x)
            QVERIFY(strength(x, 10) < 0.2 && strength(x, 19) > 0.5 && strength(x + 500, 10) > 0.85);
        QVERIFY(allNear(drawing.columnsWith("Queue", 0, 8, theme.occupancy), 250));
        QVERIFY(allNear(drawing.columnsWith("Queue", 0, 35, theme.text), 750));

        const Frame frame = drawing.frame();
        QVERIFY(frame.cells(Lane::holdsOf(lock)).size() <= kPlotWidth);
        QVERIFY(frame.cells(Lane::eventsOf(queue)).size() <= kPlotWidth);
        const std::span steps = frame.steps(Lane::eventsOf(queue));
        const auto calm = std::ranges::find_if(
            steps, [](const Step &step) { return step.span.contains(Time(9500ms)); });
        QVERIFY(calm != steps.end() && calm->high == 0);
        QCOMPARE(inspectAt(drawing.store, Lane::eventsOf(queue), Time(7510ms), 30ms)
                     .span()
                     .value()
                     .start,
                 Time(7500ms + 5us));
    }

    void anOlderStoreShowsItsLocks()
    {
        Drawing drawing(CPT_SOURCE_DIR "/tests/frozen/store-v1.cptdb");
        const ObjectId lock{};
        const Row &row =
            drawing.row(QString::fromStdString(drawing.store.capture().objects[lock].name));
        const Frame frame = drawing.frame();
        Duration drawn{};
        for (const Cell &cell : frame.cells(Lane::holdsOf(row.object())))
            drawn += cell.busy;
        Duration held{};
        for (const MutexHold &hold : drawing.store.scan<MutexHold>(lock))
            held += hold.span.length();
        QVERIFY(held > Duration::zero());
        QCOMPARE(drawn, held);
        QVERIFY(
            inspectNext(drawing.store, *row.lane, TimeRange::all().start, Direction::Later).hold);
    }

    void aLevelIsUnknownAfterALoss()
    {
        Capture made;
        const CoreId cpu = made.cores.add({"Cpu"});
        const ObjectId queue = made.objects.add({"Queue", ObjectKind::Queue, 8});
        made.span = between(0us, 1000us);
        StoreWriter writer(storePath(), made);
        writer.add(ObjectEvent{queue, Time(100us), EntityId::None, cpu, Send, Done, 3});
        writer.add(CoreLoss{cpu, between(400us, 500us)});
        writer.finish(made, {});

        Drawing drawing(storePath());
        const Frame frame = drawing.frame();
        QCOMPARE(frame.steps(Lane::eventsOf(queue)).size(), 1U);
        QCOMPARE(frame.steps(Lane::eventsOf(queue)).front().span, between(100us, 400us));
        QCOMPARE(frame.losses(Lane::eventsOf(queue)).size(), 1U);
        const auto levelAt = [&](Duration time) {
            return inspectAt(drawing.store, Lane::eventsOf(queue), Time(time), 1us)
                .state.value()
                .level;
        };
        QCOMPARE(levelAt(300us), 3);
        QCOMPARE(levelAt(700us), kNoLevel);
    }
};

CPT_TEST(ObjectLanesTest)

} // namespace object_lanes_test

#include "object_lanes_test.moc"
