// Tests the Charts tab with mouse and key events. Each job's values follow from its number.

#include "tests/support/charted_store.h"
#include "tests/support/runner.h"
#include "tests/window/menus.h"
#include "widgets/charts/chart_builder.h"
#include "widgets/charts/chart_comparison.h"
#include "widgets/charts/chart_painter.h"
#include "widgets/charts/chart_stack.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/charts_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTimer>
#include <QToolTip>
#include <QXmlStreamReader>

#include <deque>
#include <thread>

namespace charts_test {

using namespace cpt;
using Made = test::ChartedStore;

namespace {

constexpr const char *kMarkup = "<img src=x onerror=alert(1)>";

/// Queues queries, and runs one at each call of answer().
class MadeQueries : public Queries {
public:
    explicit MadeQueries(const Made &made)
    {
        const Path path = m_folder.filePath("made").toStdString();
        made.write(path);
        store = std::make_unique<ConfiguredStore>(path);
        setCapture(store->sharedCapture(), CaptureChange::Cause::Import);
    }

    void cancel(Topic topic) override
    {
        std::erase_if(m_requests, [&](const auto &each) {
            return each.first.asker == topic.asker && each.first.number == topic.number;
        });
    }

    bool answer()
    {
        if (m_requests.empty())
            return false;
        const Request request = m_requests.front().second;
        m_requests.pop_front();
        request (*store)();
        return true;
    }

    std::unique_ptr<ConfiguredStore> store;

private:
    void submit(Topic topic, Request request) override
    {
        cancel(topic);
        m_requests.emplace_back(topic, std::move(request));
    }

    QTemporaryDir m_folder;
    std::deque<std::pair<Topic, Request>> m_requests;
};

int pixelsOf(const QImage &image, QColor colour, QRect area)
{
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            count += image.pixelColor(x, y) == colour ? 1 : 0;
    }
    return count;
}

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT

    void open(const Made &made)
    {
        m_panel.reset();
        m_queries.emplace(made);
        m_selection.emplace(*m_queries);
        m_panel.emplace(*m_queries, *m_selection);
        m_panel->resize(1366, 200);
        m_panel->show();
        QVERIFY(QTest::qWaitForWindowExposed(&*m_panel));
        settle();
    }

    void settle()
    {
        while (m_queries->answer() || (m_other && m_other->answer())) {}
        QCoreApplication::processEvents();
    }

    ChartView &view(ChartKind kind, int side = 0)
    {
        return *m_panel->findChildren<ChartView *>()[2 * static_cast<int>(kind) + side];
    }

    QPoint pointOf(ChartKind kind, double x, double y)
    {
        return view(kind).chartLayout().positionOf({x, y}).toPoint();
    }

    static double xOf(std::int64_t job) { return static_cast<double>(toNs(Made::startOf(job))); }

    void click(ChartKind kind, double x, double y)
    {
        QTest::mouseClick(view(kind).viewport(), Qt::LeftButton, {}, pointOf(kind, x, y));
        settle();
    }

    void press(QWidget &widget, Qt::Key key)
    {
        QTest::keyClick(&widget, key);
        settle();
    }

    void drag(ChartKind kind, QPoint from, QPoint to)
    {
        QTest::mousePress(view(kind).viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(view(kind).viewport(), to);
        QTest::mouseRelease(view(kind).viewport(), Qt::LeftButton, {}, to);
        settle();
    }

    std::int64_t selectedJob()
    {
        const std::optional<Job> &job = m_selection->item().job;
        return job ? job->span.start.time_since_epoch() / Made::kPeriod : -1;
    }

    /// Saves a chart through the context menu and the file dialog, and returns the file's bytes.
    QByteArray saved(ChartKind kind, ChartFormat format)
    {
        QSignalSpy spy(&*m_panel, &ChartsPanel::saveRequested);
        QContextMenuEvent request(QContextMenuEvent::Mouse, {50, 50},
                                  view(kind).mapToGlobal(QPoint(50, 50)));
        QApplication::sendEvent(view(kind).viewport(), &request);
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        if (!menu)
            return "no menu";
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions()[static_cast<int>(format)]).center());
        auto *name = m_panel->findChildren<QFileDialog *>().constLast()->findChild<QLineEdit *>(
            "fileNameEdit");
        name->setText(m_folder.filePath("chart"));
        QTest::keyClick(name, Qt::Key_Return);
        return spy.size() == 1 ? spy.front()[1].toByteArray() : "not saved once";
    }

private slots:
    void init() { open({}); }

    void cleanup()
    {
        m_panel.reset();
        m_other.reset();
    }

    void startsOnTheLateTaskAndSaysWhatItCovers()
    {
        QCOMPARE(view(ChartKind::JobStrip).accessibleName(), "Response (RT) by job");
        const QString caption = view(ChartKind::JobStrip).accessibleDescription();
        QVERIFY(caption.startsWith("Main over the whole capture"));
        QVERIFY(caption.contains("Jobs: 100, late: 1, left out: 1"));
        QCOMPARE(view(ChartKind::JobStrip).content().marks.front().value, 5000.0);

        m_selection->selectRange(TimeRange{Made::startOf(50), Made::startOf(60)});
        settle();
        QVERIFY(view(ChartKind::Histogram).content().caption.contains("Jobs: 10, left out: 0"));
        m_selection->selectRange(TimeRange{Made::startOf(50), Made::startOf(50) + Duration(5)});
        settle();
        QVERIFY(view(ChartKind::Histogram).content().whyEmpty.contains("wider range"));
    }

    void furtherTasksAndCountersAreAddedAndZoomTogether()
    {
        const auto add = [&](const QStringList &path) {
            for (QAbstractButton *button : m_panel->findChildren<QAbstractButton *>()) {
                if (button->text() != "Add")
                    continue;
                // A button's menu runs an event loop of its own.
                QTimer::singleShot(0, [&] { QVERIFY(test::clickThroughMenu(path)); });
                QTest::mouseClick(button, Qt::LeftButton);
            }
            settle();
        };
        const std::vector<ChartPane *> &panes = m_panel->findChild<ChartStack *>()->panes();
        const auto viewOf = [&](std::size_t index) {
            return panes.at(index)->findChild<ChartView *>();
        };
        const auto peakOf = [&](std::size_t index, std::size_t series) {
            return std::ranges::max(viewOf(index)->content().series.at(series).items, {},
                                    [](const ChartItem &item) { return item.at.y(); })
                .at.y();
        };

        add({"Counters and Times", "Execution (CET)"});
        QCOMPARE(peakOf(0, 0), 8000.0);
        QCOMPARE(peakOf(1, 0), 4000.0);
        press(*viewOf(1), Qt::Key_Plus);
        QVERIFY(viewOf(1)->content().x.range.high - viewOf(1)->content().x.range.low < xOf(90));
        QCOMPARE(viewOf(0)->content().x.range.low, viewOf(1)->content().x.range.low);

        add({"Tasks", "Sliced"});
        QCOMPARE(peakOf(0, viewOf(0)->content().series.size() - 1), 5.0);
        add({"Remove All"});
        QVERIFY(panes.at(0)->isVisible() && !panes.at(1)->isVisible());
    }

    void aClickLeadsToTheJobAndMarksItEverywhere()
    {
        click(ChartKind::JobStrip, xOf(Made::kLate) + 3000, 3000);
        QCOMPARE(selectedJob(), Made::kLate);
        QCOMPARE(view(ChartKind::JobStrip).content().selected, QPointF(xOf(Made::kLate), 6430));
        QCOMPARE(view(ChartKind::Histogram).content().selected, QPointF(6430, 0));
        QCOMPARE(view(ChartKind::OverTime).content().selected, QPointF(xOf(Made::kLate), 2660));
        QCOMPARE(view(ChartKind::Scatter).content().selected, QPointF(2660, 1330));
        QCOMPARE(view(ChartKind::AcrossTasks).content().selected, QPointF(2660, 0));

        click(ChartKind::Histogram, 4100, 1);
        QCOMPARE(selectedJob(), Made::kLongest);
        click(ChartKind::Scatter, 400, 200);
        QCOMPARE(selectedJob(), Made::kFastest);
        click(ChartKind::OverTime, xOf(Made::kLongest), 8000);
        QCOMPARE(selectedJob(), Made::kLongest);
        click(ChartKind::AcrossTasks, 4000, 1.5);
        QCOMPARE(m_selection->item().entity, Made::kSliced);
        QCOMPARE(view(ChartKind::JobStrip).accessibleName(), "Length by slice");
    }

    void keysPickStepAndZoom()
    {
        ChartView &strip = view(ChartKind::JobStrip);
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            press(strip, key);
        QCOMPARE(selectedJob(), 2);
        const Interval whole = strip.content().x.range;
        press(strip, Qt::Key_Plus);
        QVERIFY(strip.content().x.range.length() < whole.length());
        press(strip, Qt::Key_0);
        QVERIFY(strip.content().x.range == whole);

        press(*m_panel->findChildren<QComboBox *>()[1], Qt::Key_Down);
        QCOMPARE(strip.accessibleName(), "Start delay (IPT) by job");
        press(*m_panel->findChildren<QComboBox *>()[0], Qt::Key_Down);
        QCOMPARE(m_selection->item().entity, Made::kSliced);
    }

    void zoomingFetchesFinerData()
    {
        open({.jobs = 5000});
        ChartView &strip = view(ChartKind::JobStrip);
        const Interval whole = strip.content().x.range;
        QCOMPARE(strip.content().note, "thinned");
        const QRect plot = strip.chartLayout().plot.toRect();
        const int deadline = pointOf(ChartKind::JobStrip, 0, 5000).y();
        QVERIFY(pixelsOf(strip.grab().toImage(), Theme::light().violation,
                         QRect(plot.topLeft(), QPoint(plot.right(), deadline - 3)))
                > 5);

        drag(ChartKind::JobStrip, pointOf(ChartKind::JobStrip, xOf(1000), 100),
             pointOf(ChartKind::JobStrip, xOf(1400), 100));
        QVERIFY(strip.content().note.isEmpty());
        QVERIFY(std::abs(std::ssize(strip.content().series.front().items) - 400) < 30);
        QCOMPARE(selectedJob(), -1);

        const double before = strip.content().x.range.length();
        QWheelEvent wheel(plot.center(), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(strip.viewport(), &wheel);
        settle();
        QVERIFY(strip.content().x.range.length() < before);
        QTest::mouseDClick(strip.viewport(), Qt::LeftButton, {}, {5, 5});
        settle();
        QVERIFY(strip.content().x.range == whole);
    }

    void qtChartsAndTheFrameAgreeOnWhereThingsAre()
    {
        for (const ChartKind kind : kChartKinds) {
            const ChartSeries &series = view(kind).content().series.front();
            const QPointF value = series.items.front().at;
            QVERIFY(QLineF(view(kind).mapFromScene(view(kind).chart()->mapToPosition(value)),
                           view(kind).chartLayout().positionOf(value))
                        .length()
                    < 1);
        }
    }

    void followsThePalette()
    {
        m_panel->setPalette(QPalette(QColor(Qt::darkGray).darker(300)));
        QCOMPARE(view(ChartKind::Scatter).grab().toImage().pixelColor(3, 3), Theme::dark().canvas);
    }

    void aNameStaysText()
    {
        open({.taskName = kMarkup});
        QVERIFY(QTest::qWaitForWindowActive(&*m_panel));
        QTest::mouseMove(
            m_panel->windowHandle(),
            view(ChartKind::Scatter).mapTo(&*m_panel, pointOf(ChartKind::Scatter, 400, 200)));
        QTRY_VERIFY(QToolTip::text().contains("&lt;img src=x"));
        QVERIFY(!QToolTip::text().contains("<img"));

        QXmlStreamReader svg(saved(ChartKind::AcrossTasks, ChartFormat::Svg));
        QString words;
        while (!svg.atEnd()) {
            svg.readNext();
            QVERIFY(svg.name() != u"img");
            words += svg.text();
        }
        QVERIFY(!svg.hasError());
        QVERIFY(words.contains(kMarkup));
    }

    void savesPicturesAndFigures()
    {
        open({.taskName = "=1+1"});
        const QList<QByteArray> lines = saved(ChartKind::JobStrip, ChartFormat::Csv).split('\n');
        QCOMPARE(lines[0], "capture,task,start_ns,rt_ns,late,doubtful\r");
        QCOMPARE(lines[1 + Made::kLate], "made,'=1+1,330100,6430,1,0\r");
        QCOMPARE(lines.size(), 102);

        const QImage image = QImage::fromData(saved(ChartKind::OverTime, ChartFormat::Png), "PNG");
        QVERIFY(pixelsOf(image, Theme::light().doubt, image.rect().adjusted(0, 120, 0, 0)) > 10);
    }

    void comparesOnSharedAxes()
    {
        m_other.emplace(Made{.jobs = 50, .slowdown = 700});
        m_panel->setBaseline(&*m_other);
        settle();
        const ChartContent &own = view(ChartKind::Histogram).content();
        const ChartContent &other = view(ChartKind::Histogram, 1).content();
        QVERIFY(view(ChartKind::Histogram, 1).isVisible());
        QVERIFY(own.window() == other.window());
        QVERIFY(own.x.range.contains(300) && own.x.range.contains(7130));
        QCOMPARE(own.series.front().items.front().extent.length(),
                 other.series.front().items.front().extent.length());
        QVERIFY(other.caption.contains("Jobs: 50"));

        m_panel->setBaseline(nullptr);
        settle();
        QVERIFY(!view(ChartKind::Histogram, 1).isVisible());
    }

    void matchesTasksByName()
    {
        const MadeQueries other({.taskName = "Renamed"});
        const auto compared = [&](ChartKind kind) {
            return buildComparedCharts(*m_queries->store, *other.store,
                                       {.kind = kind, .entity = Made::kTask});
        };
        QCOMPARE(compared(ChartKind::JobStrip).second.whyEmpty, "This capture has no \"Main\".");
        const ChartContent rows = compared(ChartKind::AcrossTasks).second;
        QCOMPARE(rows.y.rows, QStringList({"Main", "Sliced*", "Renamed"}));
        QCOMPARE(rows.series[0].items.front().at.y(), 2.5);
        QCOMPARE(rows.series[1].items.front().at, QPointF(300, 1.5));
    }

    void paintsOnAnotherThread()
    {
        QImage image(500, 200, QImage::Format_RGB32);
        ChartContent chart;
        std::thread([&] {
            chart = buildChart(*m_queries->store, {.entity = Made::kTask});
            QPainter painter(&image);
            paintChart(painter, image.rect(), chart, Theme::dark());
        }).join();
        const ChartLayout layout(chart, image.rect(), QFont());
        const auto colourAt = [&](std::int64_t job) {
            return image.pixelColor(layout.positionOf({xOf(job) + 2000, 600}).toPoint());
        };
        QCOMPARE(colourAt(Made::kLate), Theme::dark().violation);
        const Capture &capture = *m_queries->capture();
        QCOMPARE(colourAt(Made::kLongest),
                 Theme::dark().in(capture).colourOf(capture.entities[Made::kTask]));
    }

private:
    QTemporaryDir m_folder;
    std::optional<MadeQueries> m_queries;
    std::optional<MadeQueries> m_other;
    std::optional<Selection> m_selection;
    std::optional<ChartsPanel> m_panel;
};

CPT_TEST(ChartsTest)

} // namespace charts_test

#include "charts_test.moc"
