#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/timeline/import_overview_view.h"

namespace loading_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

/// Returns an overview in which the first task runs from 0 to `end`. Other lanes are unknown.
std::shared_ptr<const ImportOverview> overviewOf(const Capture &names, Duration end)
{
    auto overview = std::make_shared<ImportOverview>(ImportOverview{names});
    overview->capture.span = {Time(), Time(end)};
    overview->capture.events = 123;
    const auto first = EntityId();
    const Cell cell{.span = overview->capture.span, .rows = 1, .busy = end, .dominant = first};
    overview->cells = {{Lane::slicesOn(CoreId()), {cell}}, {Lane::slicesOf(first), {cell}}};
    return overview;
}

/// Returns the colour at `time` in the last lane.
QColor colourAt(ImportOverviewView &view, Duration time)
{
    const Scene scene = view.scene();
    const double y = view.height() - scene.height + scene.laneArea(scene.rows.back()).center().y();
    return view.grab().toImage().pixelColor(QPointF(scene.viewport.xOf(Time(time)), y).toPoint());
}

} // namespace

/// Tests the overview of a running import. Overviews are made by hand, so no slow import is needed.
class LoadingTest : public QObject, WindowFixture {
    Q_OBJECT

    ImportOverviewView &view() const { return *window->findChild<ImportOverviewView *>(); }
    Loader &loader() const { return *window->findChild<Loader *>(); }

    void overview(Duration end, double fraction) const
    {
        emit loader().progressed(fraction);
        emit loader().overviewReady(overviewOf(m_names, end));
    }

    Capture m_names;

private slots:
    void init()
    {
        startAfresh();
        QVERIFY(open(writeTwoTasks(folder)));
        QTRY_VERIFY(verdict()->isVisible());
        m_names = capture();
    }

    void thePictureGrowsOnASteadyRuler()
    {
        overview(10ms, 0.25);
        QVERIFY(view().isVisible() && !workbench().isVisible() && !verdict()->isVisible());
        QVERIFY(view().caption().contains("Still loading") && view().caption().contains("123"));
        const Scene scene = view().scene();
        QVERIFY(!scene.statistics);
        QCOMPARE(scene.rows.size(), 4U); // These are two headings and the two known lanes.
        const QColor running = scene.theme.colourOf(m_names.entities[EntityId()]);
        QCOMPARE(colourAt(view(), 5ms), running);
        QCOMPARE(colourAt(view(), 15ms), scene.theme.panel);

        overview(21ms, 0.5);
        QVERIFY(view().scene().viewport.visible == scene.viewport.visible);
        QCOMPARE(colourAt(view(), 15ms), running);

        overview(100ms, 0.75);
        QVERIFY(view().scene().viewport.visible.contains(Time(100ms)));
    }

    void cancellingBringsBackTheOpenCapture()
    {
        const Workbench *before = window->workbench();
        window->open({toPath(writeFileIn(folder, "next.cpt", {}))});
        overview(10ms, 0.25);
        click(banner()->findChild<QPushButton *>());
        QVERIFY(!view().isVisible() && before->isVisible());
        QTRY_VERIFY(verdict()->isVisible());
    }

    void aFailureBringsBackTheStartPage()
    {
        restart();
        const auto *sample = window->findChild<QPushButton *>("card");
        window->open({toPath(writeFileIn(folder, "empty.cpt", {}))});
        overview(10ms, 0.25);
        QVERIFY(view().isVisible() && !sample->isVisible());
        QVERIFY(bannerSays("empty.cpt is empty"));
        QVERIFY(!view().isVisible() && sample->isVisible());
    }

    void theWorkbenchTakesOver()
    {
        window->open({toPath(writeTwoTasks(folder))});
        overview(10ms, 0.25);
        QVERIFY(eventually([&] { return !view().hasOverview(); }));
        QVERIFY(workbench().isVisible());
        QTRY_VERIFY(verdict()->isVisible());
        QVERIFY(!workbench().session().opened().request().import.onOverview);
    }
};

CPT_TEST(LoadingTest)

} // namespace loading_test

#include "loading_test.moc"
