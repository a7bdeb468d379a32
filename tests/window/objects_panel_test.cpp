#include "app/gui/settings/settings_dialog.h"
#include "tests/support/runner.h"
#include "tests/support/scripted_kernel.h"
#include "tests/window/window_fixture.h"
#include "widgets/objects/graph_view.h"
#include "widgets/objects/object_history.h"
#include "widgets/objects/objects_panel.h"
#include "widgets/panels/details_panel.h"
#include "widgets/timeline/header.h"

#include <QCheckBox>
#include <QStringListModel>
#include <QTabBar>

#include <random>

namespace objects_panel_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

/// Makes 30 pipelines of five tasks each. Task 5n sends to queue 4n, and so on down the line.
ScriptedKernel manyPipelines()
{
    ScriptedKernel kernel;
    ObjectId input = ObjectId::None;
    for (std::int64_t number = 0; number < 150; ++number) {
        const std::string name = std::to_string(number);
        const EntityId task = kernel.task("Task" + name, number);
        kernel.at(100 + 10 * number).start(task, LeaveReason::Finished);
        if (number % 5 > 0)
            kernel.does(ObjectOperation::Receive, input, ObjectOutcome::Done, 0);
        if (number % 5 < 4) {
            input = kernel.object("From" + name, ObjectKind::Queue);
            kernel.does(ObjectOperation::Send, input, ObjectOutcome::Done, 1);
        }
    }
    return kernel.at(2000).run(kernel.idle, LeaveReason::Finished);
}

} // namespace

/// Drives the Objects tab and the settings of job rules, on scriptedPipeline().
class ObjectsPanelTest : public QObject, WindowFixture {
    Q_OBJECT

    bool openObjects(const ScriptedKernel &kernel)
    {
        if (!open(toQString(kernel.write(toPath(folder.filePath("run.cptdb"))))))
            return false;
        workbench().drawer().showTab(Drawer::Objects);
        return settle();
    }

    ObjectsPanel &panel() const { return *window->findChild<ObjectsPanel *>(); }
    GraphView &graph() const { return *window->findChild<GraphView *>(); }
    QTableView &traffic() const { return *panel().findChild<TableView *>(); }

    static QString rowOf(const QTableView &view, int row)
    {
        QStringList cells;
        for (int column = 0; column < view.model()->columnCount(); ++column)
            cells << view.model()->index(row, column).data().toString();
        return cells.join('|').replace(QChar::Nbsp, ' ');
    }

    bool clickCell(QTableView &view, int row, int column) const
    {
        const QModelIndex index = view.model()->index(row, column);
        view.scrollTo(index);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
        return settle();
    }

    QString nameOf(GraphNode node) const
    {
        return QString::fromStdString(node.object == ObjectId::None
                                          ? capture().entities[node.entity].name
                                          : capture().objects[node.object].name);
    }

    QString namesFromLeftToRight() const
    {
        std::multimap<double, QString> places;
        for (std::size_t node = 0; node < graph().graph().nodes.size(); ++node)
            places.emplace(graph().areaOf(node).left(), nameOf(graph().graph().nodes[node]));
        QStringList names;
        for (const auto &[left, name] : places)
            names << name;
        return names.join(' ');
    }

private slots:
    void init() { startAfresh(); }
    void cleanup() { window.reset(); }

    void theTabNeedsObjects()
    {
        QVERIFY(open(writeTwoTasks(folder)));
        QVERIFY(!workbench().drawer().isTabVisible(Drawer::Objects));
    }

    void aRowOpensAHistoryThatLeadsToTheTimeline()
    {
        QVERIFY(openObjects(scriptedPipeline(1000)));
        QVERIFY(rowOf(traffic(), 0).startsWith("Samples|Queue|2,000|2,000|2|2|100.0%|"));
        QVERIFY(!window->findChild<ObjectHistory *>()->isVisible());
        QVERIFY(clickCell(traffic(), 0, 0));
        QCOMPARE(nameOf({.object = selection().item().object}), "Samples");

        QTableView &history = table<ObjectHistory>();
        QVERIFY(history.isVisible() && history.model()->rowCount() < 1000);
        QCOMPARE(rowOf(history, 4), "1.03 ms|Filter|Receive|Done|0|28.00 µs|Adc");
        QVERIFY(clickCell(history, 4, 1));
        QCOMPARE(selection().item().span(), (TimeRange{Time(1030us), Time(1030us)}));
        QVERIFY(selection().item().state && panel().isVisible());

        QVERIFY(perform(Qt::Key_End));
        QVERIFY(rowOf(history, history.model()->rowCount() - 1).startsWith("1.00006 s|Filter"));

        // The count of failures leads to the first, in round 10.
        QVERIFY(clickCell(traffic(), 0, 12));
        QCOMPARE(rowOf(history, history.currentIndex().row()), "10.003 ms|Adc|Send|Failed|2|–|–");

        selection().selectRange(TimeRange{Time(1020us), Time(1040us)});
        QVERIFY(settle());
        QVERIFY(rowOf(traffic(), 0).startsWith("Samples|Queue|0|1|1|2|50.0%|"));
    }

    void aPipelineReadsFromLeftToRight()
    {
        QVERIFY(openObjects(scriptedPipeline(20)));
        panel().findChild<QTabBar *>()->setCurrentIndex(1);
        QVERIFY(settle());
        QCOMPARE(namesFromLeftToRight(), "Adc Samples Filter Commands Motor Bus");

        const std::size_t commands = graph().graph().find({.object = ObjectId{1}}).value_or(0);
        QTest::mouseClick(graph().viewport(), Qt::LeftButton, {},
                          graph().areaOf(commands).center().toPoint());
        QVERIFY(settle());
        QCOMPARE(selection().item().object, ObjectId{1});
        QVERIFY(perform(Qt::Key_Right));
        QCOMPARE(nameOf({selection().item().entity}), "Motor");
    }

    void aLargeGraphIsDrawnAroundTheSelection()
    {
        QVERIFY(openObjects(manyPipelines()));
        panel().findChild<QTabBar *>()->setCurrentIndex(1);
        QVERIFY(wordsIn(panel()).contains(" of 270 tasks, ISRs and objects are drawn."));
        selection().select({.entity = EntityId{1 + 77}});
        QVERIFY(settle());
        QCOMPARE(namesFromLeftToRight(),
                 "Task75 From75 Task76 From76 Task77 From77 Task78 From78 Task79");
        panel().findChild<QCheckBox *>()->click();
        QCOMPARE(graph().graph().nodes.size(), 270U);
    }

    void noLayoutHasOverlapsOrEdgesThroughNodes()
    {
        for (unsigned seed = 1; seed <= 50; ++seed) {
            std::mt19937 random(seed);
            ObjectGraph tangle{std::vector<GraphNode>(30)};
            for (unsigned edge = 0; edge < 10 + seed; ++edge)
                tangle.edges.push_back({random() % 15, 15 + random() % 15});
            for (GraphEdge &edge : tangle.edges) {
                if (random() % 2 == 0)
                    std::swap(edge.from, edge.to);
            }
            const GraphLayout layout =
                layOutGraph(tangle, {std::vector(30, 50.0), 30, 40, 6, {800, 200}});
            for (const QRectF &box : layout.boxes) {
                QVERIFY(QRectF({}, layout.size).adjusted(-1, -1, 1, 1).contains(box));
                QCOMPARE(
                    std::ranges::count_if(
                        layout.boxes, [&](const QRectF &other) { return other.intersects(box); }),
                    1);
                for (const QPolygonF &way : layout.ways) {
                    for (qsizetype point = 1; point + 1 < way.size(); point += 2)
                        QVERIFY(!box.contains((way[point] + way[point + 1]) / 2));
                }
            }
        }
    }

    void aTasksRuleIsShownAndCanBeChanged()
    {
        QVERIFY(openObjects(scriptedPipeline(20)));
        QVERIFY(clickLane("Filter", 1020us));
        selection().select({.entity = laneCalled("Filter").entity()});
        workbench().drawer().showTab(Drawer::Details);
        QVERIFY(settle());
        const QString rule = "Each message in the queue Samples is a job.";
        QVERIFY(wordsIn(*window->findChild<DetailsPanel *>()).contains(rule));
        QVERIFY(headerTip(timeline().scene(), laneCalled("Filter")).contains(rule));

        press(Qt::Key_D, Qt::ControlModifier);
        auto *dialog = shown<SettingsDialog>();
        QVERIFY(dialog && settle());
        auto *jobs = dialog->findChild<QLineEdit *>("jobs");
        QCOMPARE(jobs->placeholderText(), "now wait:Samples");
        QCOMPARE(dialog->findChild<QLineEdit *>("priority")->placeholderText(), "now 3");
        QCOMPARE(jobs->findChild<QStringListModel *>()->stringList().join(' '),
                 "auto period marks wakeups wait:Commands wait:Samples");

        QTest::keyClicks(jobs, "wait:Sampels");
        QVERIFY(wordsIn(*dialog).contains("no object \"Sampels\". Did you mean \"Samples\"?"));
        QVERIFY(answer<SettingsDialog>("wakeups", "jobs"));
        QCOMPARE(contentsOf(configPath()), "[[task]]\nname = \"Filter\"\njobs = \"wakeups\"\n");
        QVERIFY(wordsIn(*window->findChild<DetailsPanel *>())
                    .contains("to the next sleep. The config sets this rule."));
    }
};

CPT_TEST(ObjectsPanelTest)

} // namespace objects_panel_test

#include "objects_panel_test.moc"
