#include "model/text/numbers.h"
#include "tests/support/runner.h"
#include "tests/window/lanes_fixture.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/statistics_panel.h"
#include "widgets/summary/cursor_panel.h"
#include "widgets/summary/load_graph.h"
#include "widgets/summary/load_panel.h"
#include "widgets/summary/summary_list_view.h"
#include "widgets/summary/summary_panel.h"
#include "widgets/timeline/ruler.h"

#include <QListWidget>
#include <QMenuBar>
#include <QScrollArea>

namespace summary_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// From 5 s on: High waits for Lock, which Low holds, and Mid is activated meanwhile.
constexpr const char *kInversion = R"(#version 2.3.0
#timeScale us
5000000,Timer,0,T,Low,0,activate
5000000,Cpu,0,T,Low,0,start
5000010,Low,0,SIG,speed,0,write,42
5000100,Low,0,SEM,Lock,0,requestsemaphore,1
5000100,Low,0,SEM,Lock,0,assigned,1
5000200,Timer,0,T,High,0,activate
5000200,Cpu,0,T,Low,0,preempt
5000200,Cpu,0,T,High,0,start
5000300,High,0,SEM,Lock,0,requestsemaphore,2
5000300,High,0,SEM,Lock,0,waiting,2
5000300,Cpu,0,T,High,0,wait
5000300,Cpu,0,T,Low,0,resume
5000400,Timer,0,T,Mid,0,activate
5000600,Low,0,SIG,speed,0,write,3735928559
5000600,Low,0,SEM,Lock,0,released,1
5000600,High,0,SEM,Lock,0,assigned,1
5000600,Cpu,0,T,High,0,release
5000600,Cpu,0,T,Low,0,terminate
5000600,Cpu,0,T,High,0,resume
5000700,High,0,SEM,Lock,0,released,0
5000700,Cpu,0,T,High,0,terminate
5000700,Cpu,0,T,Mid,0,start
5001000,Cpu,0,T,Mid,0,terminate
)";

/// Uses the tabs that answer at a glance, with mouse and key events.
class SummaryTest : public QObject, LanesFixture {
    Q_OBJECT

public:
    SummaryTest() : LanesFixture(OpenRequest{}) {}

private:
    bool openInversion(
        const QByteArray &config =
            "[[task]]\nname='High'\ndeadline='400us'\n[[task]]\nname='Mid'\ndeadline='1ms'\n")
    {
        writeFileIn(folder, "counterpoint.toml", config);
        return reopen(writeFileIn(folder, "inversion.btf", kInversion));
    }

    template <typename View>
    View &named(const QString &name)
    {
        for (View *view : window->findChildren<View *>()) {
            if (view->accessibleName() == name)
                return *view;
        }
        qFatal("No view is called %s", qPrintable(name));
    }

    QString linesOf(const QString &name)
    {
        QStringList lines;
        const QListWidget &list = named<QListWidget>(name);
        for (int row = 0; list.isVisible() && row < list.count(); ++row)
            lines << list.item(row)->text().replace('\n', " | ").replace(QChar::Nbsp, ' ');
        return lines.join('\n');
    }

    QString rowsOf(const QString &name)
    {
        QStringList rows;
        const QTableView &view = named<QTableView>(name);
        for (int row = 0; row < view.model()->rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < view.model()->columnCount(); ++column) {
                if (!view.isColumnHidden(column))
                    cells << view.model()
                                 ->index(row, column)
                                 .data()
                                 .toString()
                                 .replace(QChar::Nbsp, ' ');
            }
            if (!view.isRowHidden(row))
                rows << cells.join('|');
        }
        return rows.join('\n');
    }

    bool clickLine(const QString &name, int row)
    {
        const QListWidget &list = named<QListWidget>(name);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(row)).center());
        return settle();
    }

    int tab() { return workbench().drawer().currentIndex(); }
    QString selectedName()
    {
        return QString::fromStdString(capture().entities[selection().item().entity].name);
    }

private slots:
    void init() { startAfresh(); }

    void theSummaryGivesVerdictCausesMarginsAndLoad()
    {
        QVERIFY(openInversion());
        QCOMPARE(tab(), Drawer::Summary);
        QVERIFY(
            wordsIn(*window->findChild<SummaryPanel *>()).contains("1 deadline missed, by High."));
        QVERIFY2(linesOf("Causes").startsWith("1 late job of High: waiting for a lock, root Low"),
                 qPrintable(linesOf("Causes")));
        QCOMPARE(linesOf("Margins"),
                 "High | 500.0 µs of 400 µs | 100.0 µs over\nMid | 600.0 µs of 1 ms | 400.0 µs to "
                 "spare");
        QCOMPARE(linesOf("Loads"), "Cpu | 100.0%");
        QCOMPARE(linesOf("Busiest tasks"), "Low | 50.0%\nMid | 30.0%\nHigh | 20.0%");
    }

    void eachLineLeadsToTheTimeline()
    {
        QVERIFY(openInversion());
        QVERIFY(clickLine("Causes", 0));
        QCOMPARE(selectedName(), "High");
        QCOMPARE(tab(), Drawer::Details);
        QVERIFY(lanes().startsWith("| High Cpu Low"));

        QVERIFY(perform(Qt::Key_U, Qt::ControlModifier));
        named<QListWidget>("Margins").setFocus();
        QVERIFY(perform(Qt::Key_End) && perform(Qt::Key_Return));
        QCOMPARE(selectedName(), "Mid");
        QVERIFY(selection().item().job.has_value());

        QVERIFY(focusTimeline() && perform(Qt::Key_U, Qt::ControlModifier));
        QVERIFY(clickLine("Loads", 0));
        QCOMPARE(tab(), Drawer::Load);
    }

    void withNoDeadlineItSaysWhatIsWorthALook()
    {
        const QByteArray trace =
            "hog-1 [000] d... 1.000000: sched_switch: idle:0 [120] R ==> hog:1 [120]\n"
            "hog-1 [000] d... 1.001000: sched_wakeup: ui:2 [120] success=1 CPU:000\n"
            "hog-1 [000] d... 1.008000: sched_switch: hog:1 [120] S ==> ui:2 [120]\n"
            "ui-2 [000] d... 1.010000: sched_switch: ui:2 [120] S ==> idle:0 [120]\n";
        QVERIFY(reopen(writeFileIn(folder, "wait.txt", trace)));
        QCOMPARE(linesOf("Wake-up latencies"), "ui | 7.000 ms");
        QVERIFY2(linesOf("Causes").contains("ui waited 7.000 ms for a core"),
                 qPrintable(linesOf("Causes")));
        QVERIFY(clickLine("Wake-up latencies", 0));
        QCOMPARE(selectedName(), "ui");
        QVERIFY(timeline().visibleRange().contains(Time(1001ms))
                && !timeline().visibleRange().contains(Time(1000ms)));
    }

    void aJobThatNeverEndsIsTheWorstResponse()
    {
        QVERIFY(reopen(writeFileIn(
            folder, "hung.btf",
            "#version 2.3.0\n#timeScale us\n"
            "0,Timer,0,T,Ctl,0,activate\n0,Cpu,0,T,Ctl,0,start\n100,Cpu,0,T,Ctl,0,terminate\n"
            "1000,Timer,0,T,Ctl,1,activate\n1000,Cpu,0,T,Ctl,1,start\n9000,Ctl,1,SIG,speed,0,write,"
            "1\n")));
        QCOMPARE(linesOf("Responses"), "Ctl | ≥8.000 ms");
    }

    void nothingIsCarriedAcrossALoss()
    {
        const QByteArray trace =
            "ui-2 [000] d... 1.000000: sched_switch: idle:0 [120] R ==> ui:2 [120]\n"
            "ui-2 [000] d... 1.001000: sched_switch: ui:2 [120] S ==> hog:1 [120]\n"
            "hog-1 [000] d... 1.002000: sched_switch: hog:1 [120] S ==> idle:0 [120]\n"
            "CPU:0 [LOST 90 EVENTS]\n"
            "hog-1 [000] d... 1.006000: sched_switch: idle:0 [120] R ==> hog:1 [120]\n"
            "hog-1 [000] d... 1.008000: sched_wakeup: ui:2 [120] success=1 CPU:000\n"
            "hog-1 [000] d... 1.009000: sched_switch: hog:1 [120] S ==> ui:2 [120]\n"
            "ui-2 [000] d... 1.010000: sched_switch: ui:2 [120] S ==> idle:0 [120]\n";
        QVERIFY(reopen(writeFileIn(folder, "lossy.txt", trace)));
        QCOMPARE(linesOf("Busiest tasks"), "hog | ≥40.0%\nui | ≥20.0%");
        hover(pointAt("hog", 1007ms));
        QVERIFY(perform(Qt::Key_1));
        QVERIFY2(rowsOf("States of the tasks").endsWith("ui|Not shown|–|–"),
                 qPrintable(rowsOf("States of the tasks")));
    }

    void aCoreThatIsPartlyUnseenHasOnlyALeastLoad()
    {
        const QByteArray trace =
            "<idle>-0 [000] d... 1.000000: sched_switch: idle:0 [120] R ==> pool:1 [120]\n"
            "pool-1 [000] d... 1.002000: sched_switch: pool:1 [120] S ==> pool:2 [120]\n"
            "pool-2 [000] d... 1.005000: sched_switch: pool:2 [120] S ==> idle:0 [120]\n"
            "who-9 [001] d... 1.008000: sched_switch: who:9 [120] S ==> late:3 [120]\n"
            "late-3 [001] d... 1.010000: sched_switch: late:3 [120] S ==> idle:0 [120]\n";
        QVERIFY(reopen(writeFileIn(folder, "unseen.txt", trace)));
        QCOMPARE(linesOf("Loads"), "CPU 0 | 50.0%\nCPU 1 | ≥20.0%");
        ConfiguredStore store(workbench().session().opened().storePath(),
                              workbench().session().capture());
        const LoadByTask load = measureLoadByTask(store, TimeRange::all(), 8);
        QVERIFY(load.cores.at(0).layers.size() == 1 && load.cores.at(0).layers.at(0).total == 5ms);
        QVERIFY(load.cores.at(1).unseen.front() == 100us && load.cores.at(1).unseen.back() == 0us);
    }

    void loadIsStackedByTask()
    {
        QVERIFY(openInversion());
        ConfiguredStore store(workbench().session().opened().storePath(),
                              workbench().session().capture());
        const LoadByTask load = measureLoadByTask(store, TimeRange::all(), 8);
        QCOMPARE(load.stretches.size(), 100U);
        const auto &layers = load.cores.at(0).layers;
        QVERIFY(layers.at(0).total == 500us && layers.at(1).total == 300us
                && layers.at(2).total == 200us);
        QVERIFY(layers.at(2).times.at(19) == 0us && layers.at(2).times.at(20) == 10us);

        QVERIFY(perform(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier));
        QWidget &view = named<QWidget>("Load by task");
        const LoadGraph graph(load, capture(), view.width());
        const QPoint at(view.width() - 60, 80);
        const auto place = graph.placeAt(at);
        QVERIFY(place && graph.wordsFor(*place).endsWith("Mid: 100.0%"));
        QCOMPARE(view.grab().toImage().pixelColor(at),
                 timeline().scene().theme.colourOf(capture().entities[layers.at(1).entity]));
        QTest::mouseClick(&view, Qt::LeftButton, {}, at);
        QVERIFY(timeline().visibleRange().length() < 20us
                && timeline().visibleRange().contains(load.stretches[place->stretch].start));
    }

    void aCursorTellsEveryState()
    {
        QVERIFY(openInversion());
        hover(pointAt("Mid", 5'000'400us));
        QVERIFY(perform(Qt::Key_1));
        QCOMPARE(tab(), Drawer::Cursor);
        QCOMPARE(rowsOf("States of the tasks"),
                 "Low|Running|Cpu|–|100.0 µs\nMid|Ready|–|–|0 ns\nHigh|Blocked|–|Lock|100.0 µs");
        QCOMPARE(rowsOf("States of the objects"), "Lock|Low");
        QCOMPARE(rowsOf("Values of the signals"), "speed|42");

        hover(pointAt("Mid", 5'000'700us));
        QVERIFY(perform(Qt::Key_2));
        QVERIFY(rowsOf("States of the tasks").startsWith("Mid|Running|Cpu"));
        QCOMPARE(rowsOf("States of the objects"), "Lock|(none)");
        QCOMPARE(rowsOf("Values of the signals"), "speed|0xdeadbeef (3,735,928,559)");
    }

    void detailsLieBesideAnyTabAndHaveAPageForTheTask()
    {
        QVERIFY(openInversion());
        const auto &details = *window->findChild<DetailsPanel *>();
        QVERIFY(perform(Qt::Key_3, Qt::AltModifier) && !details.isVisible());
        QVERIFY(perform(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier));
        QVERIFY(clickLane("Mid", 5'000'800us));
        QCOMPARE(tab(), Drawer::Statistics);
        QVERIFY(details.isVisible() && window->findChild<StatisticsPanel *>()->isVisible());

        clickAt(header("High"));
        QVERIFY(settle());
        QVERIFY2(wordsIn(details).contains(
                     "It ran for 200.0 µs in 2 slices, which is 20.0% of one core."),
                 qPrintable(wordsIn(details).replace("&nbsp;", " ")));
        QVERIFY(rowsOf("Figures of the selection")
                    .contains("Response (RT)|500.0 µs|500.0 µs|500.0 µs|500.0 µs"));

        click(workbench().drawer().cornerWidget());
        QVERIFY(!details.isVisible());
        QVERIFY(perform(Qt::Key_1, Qt::AltModifier) && details.isVisible());
    }

    void oneFilterServesLanesAndTables()
    {
        QVERIFY(openInversion(""));
        QVERIFY(perform(Qt::Key_3, Qt::AltModifier));
        // With no deadline, the column of misses is empty, and hidden.
        QVERIFY2(!rowsOf("Statistics").section("Idle", 0, 0).contains("–"),
                 qPrintable(rowsOf("Statistics")));
        QCOMPARE(rowsOf("Statistics").count("|Task|"), 3);
        press(Qt::Key_L, Qt::ControlModifier);
        type("mi");
        QVERIFY(settle());
        QVERIFY(rowsOf("Statistics").startsWith("Mid|Task|")
                && !rowsOf("Statistics").contains('\n'));
        workbench().drawer().showTab(Drawer::Events);
        QVERIFY(settle());
        QVERIFY2(rowsOf("Events").count("|Mid|") == 3 && rowsOf("Events").count('\n') == 2,
                 qPrintable(rowsOf("Events")));
        press(Qt::Key_Escape);
        QVERIFY(settle() && rowsOf("Events").contains("|High|"));
        QCOMPARE(rowsOf("Statistics").count("|Task|"), 3);
    }

    void aSliceHasAMenu()
    {
        QVERIFY(openInversion());
        clickAt(pointAt("Mid", 5'000'800us), Qt::RightButton);
        QVERIFY(eventually([] { return QApplication::activePopupWidget() != nullptr; }));
        QCOMPARE(selectedName(), "Mid");
        QVERIFY(choose({"Fit the Selection"}));
        QVERIFY(!timeline().visibleRange().contains(Time(5'000'300us)));

        // A drag with that button only pans.
        QTest::mousePress(plot(), Qt::RightButton, {}, {600, 100});
        QTest::mouseMove(plot(), {700, 100});
        QTest::mouseRelease(plot(), Qt::RightButton, {}, {700, 100});
        QVERIFY(settle() && !QApplication::activePopupWidget());
    }

    void timesCountFromTheStartUnlessAskedOtherwise()
    {
        const auto firstTick = [&] {
            return Ruler::of(timeline().scene().viewport, capture().timeScale())
                .ticks.at(2)
                .label.replace(QChar::Nbsp, ' ');
        };
        QVERIFY(openInversion());
        QVERIFY(clickLane("Mid", 5'000'800us));
        QCOMPARE(firstTick(), "100 µs");
        QVERIFY(wordsIn(*window->findChild<DetailsPanel *>()).contains("started at 700 µs"));

        QMenuBar &menus = *window->menuBar();
        QTest::mouseClick(&menus, Qt::LeftButton, {},
                          menus.actionGeometry(menus.actions().at(1)).center());
        QVERIFY(choose({"Times on the Capture's Clock"}));
        QCOMPARE(firstTick(), "5.0001 s");
        QVERIFY(wordsIn(*window->findChild<DetailsPanel *>()).contains("started at 5.0007 s"));
        QVERIFY(openInversion());
        QCOMPARE(firstTick(), "5.0001 s");
    }
};

CPT_TEST(SummaryTest)

} // namespace summary_test

#include "summary_test.moc"
