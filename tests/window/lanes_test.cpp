#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/timeline/filter_bar.h"
#include "widgets/timeline/header.h"
#include "widgets/timeline/lane_editor.h"
#include "widgets/tracks/counter_scales.h"

#include <QCheckBox>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDialog>
#include <QMenu>
#include <QScrollBar>

namespace lanes_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// Arranges the real window's lanes with mouse and key events.
class LanesTest : public QObject, WindowFixture {
    Q_OBJECT

    /// Opens `path` in a new window, which reads the saved layouts.
    bool reopen(const QString &path)
    {
        restart(kLaptop);
        return open(path) && focusTimeline();
    }

    bool focusTimeline()
    {
        timeline().setFocus();
        return activate(*window);
    }

    /// Opens a capture in which the nth task runs from 100n to 100n + 50 us.
    bool openTasks(const QStringList &names)
    {
        QString trace = "#version 2.3.0\n#timeScale us\n";
        for (int index = 0; index < names.size(); ++index)
            trace += QString("%1,Timer,0,T,%3,0,activate\n%1,Cpu,0,T,%3,0,start\n"
                             "%2,Cpu,0,T,%3,0,terminate\n")
                         .arg(index * 100)
                         .arg(index * 100 + 50)
                         .arg(names[index]);
        return reopen(writeFileIn(folder, QString("%1.btf").arg(++m_files), trace.toUtf8()));
    }

    /// Returns the rows' titles, with "|" for a heading and without the idle task.
    QString lanes()
    {
        QStringList titles;
        const Scene scene = timeline().scene();
        for (const Row &row : scene.rows) {
            if (!scene.capture.isIdle(row.entity()))
                titles << (row.isHeading() ? "|" : row.group ? '[' + row.title + ']' : row.title);
        }
        return titles.join(' ');
    }

    QPoint header(const QString &title, int below = 0)
    {
        return {60, qRound(timeline().scene().headerArea(laneCalled(title)).center().y()) + below};
    }

    void clickAt(QPoint point, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(plot(), button, {}, point);
    }

    /// Clicks each title of `path` in turn, starting in the open menu.
    bool choose(const QStringList &path)
    {
        for (const QString &title : path) {
            auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
            const QList<QAction *> actions = menu ? menu->actions() : QList<QAction *>();
            const auto found = std::find_if(actions.begin(), actions.end(), [&](QAction *action) {
                return action->text().remove('&') == title && action->isEnabled();
            });
            if (found == actions.end())
                return false;
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
            if (!QTest::qWaitFor([&] { return QApplication::activePopupWidget() != menu; }))
                return false;
        }
        return settle();
    }

    bool chooseFor(const QString &title, const QStringList &path)
    {
        clickAt(header(title), Qt::RightButton);
        return choose(path);
    }

    CounterScales scales()
    {
        const Scene scene = timeline().scene();
        return {scene.capture, scene.settings, scene.frame, scene.visibleRows(),
                scene.viewport.visible};
    }

    /// Compares to within one part in 128, which is the precision of a cell's figures.
    bool hasAxis(const QString &title, double low, double high)
    {
        const CounterId counter = laneCalled(title).plotted(timeline().settings());
        const auto axis =
            scales().axisOf(counter, scales().stepsOf(*laneCalled(title).lane, counter));
        return axis && std::abs(axis->low - low) <= std::abs(low) / 128
            && std::abs(axis->high - high) <= std::abs(high) / 128;
    }

    QColor colourAt(const QString &title, Duration time)
    {
        const Scene scene = timeline().scene();
        return plot()->grab().toImage().pixelColor(
            qRound(scene.viewport.xOf(Time(time))),
            qRound(scene.laneArea(laneCalled(title)).bottom()) - 8);
    }

    int m_files = 0;

private slots:
    void init() { startAfresh(); }

    void keysArrangeLanes()
    {
        QVERIFY(openTasks({"A", "B", "C"}));
        for (int step = 0; step < 4; ++step)
            press(Qt::Key_Down);
        QCOMPARE(timeline().lanes().current()->title, "A");
        press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(lanes(), "| Cpu | B A C");
        press(Qt::Key_Left);
        QVERIFY(laneCalled("A").height < laneCalled("B").height);
        press(Qt::Key_Right);
        QCOMPARE(laneCalled("A").height, laneCalled("B").height);
        press(Qt::Key_H);
        QCOMPARE(lanes(), "| Cpu | B C");
        QCOMPARE(leftOutWords(laneCalled("By task")), "1 hidden: show all");
        press(Qt::Key_P);
        QCOMPARE(lanes(), "C | Cpu | B");
        press(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(lanes(), "C | Cpu | B A");
        press(Qt::Key_Down);
        press(Qt::Key_Left);
        QCOMPARE(lanes(), "C | | B A");

        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&timeline(), &menuKey);
        QVERIFY(choose({"Reset Layout"}));
        QCOMPARE(lanes(), "| Cpu | A B C");
    }

    void threadsAreGroupedByProcess()
    {
        QString trace;
        int us = 0;
        const auto add = [&](const QString &name, int thread, int process, int priority) {
            trace +=
                QString("<idle>-0 (-----) [000] d... 1.%5: sched_switch: idle:0 [120] R ==> %1:%2 "
                        "[%4]\n"
                        "%1-%2 (%3) [000] d... 1.%6: sched_switch: %1:%2 [%4] S ==> idle:0 [120]\n")
                    .arg(name)
                    .arg(thread)
                    .arg(process)
                    .arg(priority)
                    .arg(100'000 + us)
                    .arg(100'005 + us);
            us += 10;
        };
        add("migration/0", 5, 5, 0);
        add("kworker/0:1", 6, 6, 120);
        add("robot", 100, 100, 120);
        add("ctrl", 101, 100, 19);
        add("alone", 150, 150, 50);
        for (int thread = 200; thread < 250; ++thread)
            add(thread == 200 ? "browser" : QString("tab%1").arg(thread), thread, 200, 120);
        for (const char irq : {'1', '2', '3'})
            trace += QString("<idle>-0 [000] d.h. 1.20000%1: irq_handler_entry: irq=%1 name=a\n"
                             "<idle>-0 [000] d.h. 1.20000%1: irq_handler_exit: irq=%1\n")
                         .arg(irq);
        const QString path = writeFileIn(folder, "threads.txt", trace.toUtf8());
        QVERIFY(reopen(path));
        QCOMPARE(lanes(), "| CPU 0 | [Interrupts] [robot] ctrl robot alone [browser] [Kernel]");

        press(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "robot, tab249, 150");
        QCOMPARE(lanes(), "| | [robot] ctrl robot alone [browser] tab249");
        press(Qt::Key_Escape);

        clickAt(header("robot"));
        clickAt(header("Kernel"));
        const QString chosen =
            "| CPU 0 | [Interrupts] [robot] alone [browser] [Kernel] migration/0 kworker/0:1";
        QCOMPARE(lanes(), chosen);
        QVERIFY(reopen(path));
        QCOMPARE(lanes(), chosen);

        const Capture &capture = timeline().scene().capture;
        const auto ctrl = std::ranges::find(capture.entities, "ctrl", &Entity::name);
        selection().reveal({.entity = static_cast<EntityId>(ctrl - capture.entities.begin())});
        QVERIFY(lanes().contains("[robot] ctrl"));

        timeline().lanes().edit([](ViewSettings &settings) { settings.groupsThreads = false; });
        QVERIFY(lanes().contains("irq 3 a migration/0 ctrl alone browser"));
    }

    void aTracersValuesComeFirst()
    {
        QVERIFY(reopen(CPT_SOURCE_DIR "/tests/kernels/linux/tracer-hwlat.txt.xz"));
        QVERIFY2(lanes().startsWith("| | | CPU "), qPrintable(lanes()));
    }

    void theMouseArrangesLanes()
    {
        QVERIFY(openTasks({"A", "B", "C"}));
        drag(header("C"), header("A", -5));
        QCOMPARE(lanes(), "| Cpu | C A B");
        drag(header("B"), header("Cpu"));
        QCOMPARE(lanes(), "| Cpu | C A B");
        drag(header("B"), {60, 10});
        QCOMPARE(lanes(), "B | Cpu | C A");
        drag(header("Cpu"), header("B", 5));
        QCOMPARE(lanes(), "B Cpu | | C A");
        drag(header("B"), header("C", 5));
        QCOMPARE(lanes(), "Cpu | | C B A");
        clickAt(
            areaOf(HeaderButton::Pin, timeline().scene(), laneCalled("Cpu")).center().toPoint());
        QCOMPARE(lanes(), "| Cpu | C B A");

        QVERIFY(chooseFor("C", {"Hide"}));
        clickAt(areaOf(HeaderButton::Menu, timeline().scene(), laneCalled("B")).center().toPoint());
        QVERIFY(choose({"Hide"}));
        QCOMPARE(lanes(), "| Cpu | A");
        QVERIFY(chooseFor("A", {"Show a Hidden Lane (2)", "B"}));
        QCOMPARE(lanes(), "| Cpu | B A");
        clickAt(areaOf(HeaderButton::ShowAll, timeline().scene(), laneCalled("By task"))
                    .center()
                    .toPoint());
        QCOMPARE(lanes(), "| Cpu | C B A");
    }

    void aPinnedLaneStaysAmongThousands()
    {
        QStringList names;
        for (int task = 0; task < 2000; ++task)
            names << QString("T%1").arg(task);
        QVERIFY(openTasks(names));
        QVERIFY(chooseFor("T1", {"Pin or Unpin"}));
        timeline().verticalScrollBar()->setValue(laneCalled("T1500").top - laneCalled("T1").height);
        QVERIFY(settle());
        QCOMPARE(timeline().rowAt(kRulerHeight + 1)->title, "T1");
        QCOMPARE(timeline().rowAt(kRulerHeight + laneCalled("T1").height + 1)->title, "T1500");

        const Frame &frame = timeline().scene().frame;
        QVERIFY(!frame.cells(*laneCalled("T1").lane).empty());
        QVERIFY(!frame.cells(*laneCalled("T1500").lane).empty());
        QVERIFY(frame.cells(*laneCalled("T1400").lane).empty());
    }

    void filters()
    {
        writeFileIn(folder, "counterpoint.toml", "[[task]]\nname='Log'\ndeadline='10us'\n");
        QVERIFY(openTasks({"CanRx", "CanTx", "Log", "Motor"}));
        auto &bar = *window->findChild<FilterBar *>();
        QVERIFY(!bar.isVisible());
        press(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "can*x, mot");
        QCOMPARE(lanes(), "| | CanRx CanTx Motor");

        const QList<QCheckBox *> boxes = bar.findChildren<QCheckBox *>();
        selection().selectRange(TimeRange{Time(90us), Time(260us)});
        QTest::keyClick(boxes.front(), Qt::Key_Space);
        QVERIFY(settle());
        QCOMPARE(lanes(), "| | CanTx");
        press(Qt::Key_Escape);
        QCOMPARE(lanes(), "| Cpu | CanRx CanTx Log Motor");
        QVERIFY(!bar.isVisible());
        QVERIFY(selection().hasRange());

        press(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClick(boxes.back(), Qt::Key_Space);
        QVERIFY(settle());
        QCOMPARE(lanes(), "| | Log");
        QTest::keyClick(boxes.back(), Qt::Key_Space);
        QTest::keyClick(bar.findChild<QComboBox *>(), Qt::Key_Down);
        QCOMPARE(lanes(), "| Cpu |");

        // Going to a violation shows its lane, whatever the filter.
        QVERIFY(focusTimeline());
        press(Qt::Key_N);
        QVERIFY(settle());
        QCOMPARE(lanes(), "| Cpu | Log");
    }

    /// Slow gains 30 in 300 us and 80 in 400 us, and Quick 7 in 200 us.
    void aCounterHasOneStyleInAllLanes()
    {
        QVERIFY(reopen(writeTwoTasks(folder)));
        QVERIFY(chooseFor("Slow", {"Counter Lanes", "misses"}));
        QCOMPARE(lanes(), "| Cpu | Quick Slow misses");
        QCOMPARE(laneCalled("misses").height, 40);
        QVERIFY(hasAxis("misses", 0, 80) && hasAxis("Quick", 0, 7));

        QVERIFY(chooseFor("misses", {"Show misses", "As a Rate"}));
        QVERIFY(hasAxis("misses", 0, 200'000) && hasAxis("Quick", 0, 35'000));
        QVERIFY(chooseFor("misses", {"Show misses", "Axis Shared by All Lanes"}));
        QVERIFY(hasAxis("Quick", 0, 200'000));

        QVERIFY(chooseFor("misses", {"Show misses", "Fixed Axis…"}));
        auto *dialog = timeline().findChild<QDialog *>();
        QTest::keyClicks(dialog->focusWidget(), "-1");
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        QVERIFY(dialog->isVisible());
        QTest::keyClick(dialog->focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(dialog->focusWidget(), "5e4");
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        QVERIFY(hasAxis("misses", 0, 50'000) && hasAxis("Cpu", 0, 50'000));

        QVERIFY(chooseFor("misses", {"Show misses", "As a Running Total"}));
        QVERIFY(hasAxis("misses", 0, 110) && hasAxis("Cpu", 0, 117));
        timeline().setVisibleRange({Time(500us), Time(900us)});
        QVERIFY(settle());
        QVERIFY(hasAxis("misses", 30, 110));
        for (const CounterStep &step :
             scales().stepsOf(*laneCalled("misses").lane, laneCalled("misses").counter))
            QVERIFY(!step.doubtful);

        QVERIFY(chooseFor("misses", {"Hide"}));
        QCOMPARE(lanes(), "| Cpu | Quick Slow");
    }

    void slicesAreColouredByACounter()
    {
        QVERIFY(reopen(writeTwoTasks(folder)));
        QVERIFY(chooseFor("Slow", {"Colour Slices By", "misses"}));
        const Theme &theme = timeline().scene().theme;
        QCOMPARE(colourAt("Quick", 500us), rampColour(theme, 0));
        QCOMPARE(colourAt("Slow", 700us), rampColour(theme, 1));
    }

    void aDerivedCounterSurvivesNewSettings()
    {
        writeFileIn(folder, "counterpoint.toml",
                    "[[formula]]\nname='excess'\nvalue='misses - 50'\n");
        QVERIFY(reopen(writeTwoTasks(folder)));
        QVERIFY(chooseFor("Slow", {"Counter Lanes", "excess"}));
        QVERIFY(chooseFor("Slow", {"Pin or Unpin"}));
        QVERIFY(hasAxis("excess", -20, 30));

        Settings settings = settingsOf(capture());
        settings.formulas.insert(settings.formulas.begin(), {"twice", "2 * misses"});
        workbench().applySettings(settings);
        QVERIFY(settle());
        QCOMPARE(lanes(), "Slow excess | Cpu | Quick");
        QVERIFY(hasAxis("excess", -20, 30));
        QVERIFY(!window->findChild<FilterBar *>()->isVisible());
    }

    void theLayoutGoesWithItsSystem()
    {
        QVERIFY(openTasks({"A", "B", "C", "D"}));
        drag(header("C"), header("A", -5));
        QVERIFY(chooseFor("D", {"Pin or Unpin"}));
        QVERIFY(chooseFor("B", {"Hide"}));
        drag({kDefaultHeaderWidth - 2, 100}, {340, 100});

        QVERIFY(openTasks({"E", "D", "C", "B", "A"}));
        QCOMPARE(lanes(), "D | Cpu | C A E");
        QCOMPARE(timeline().headerWidth(), 340);
        QVERIFY(openTasks({"B", "D", "X", "Y", "Z"}));
        QCOMPARE(lanes(), "| Cpu | B D X Y Z");
    }

    void counterSettingsComeBack()
    {
        const QString path = writeTwoTasks(folder);
        QVERIFY(reopen(path));
        QVERIFY(chooseFor("By core", {"Counter Lanes", "misses"}));
        QVERIFY(chooseFor("misses", {"Show misses", "As a Rate"}));
        QVERIFY(chooseFor("Slow", {"Overlay", "None"}));
        QVERIFY(chooseFor("Slow", {"Collapse"}));
        const ViewSettings chosen = timeline().settings();
        QVERIFY(reopen(path));
        QCOMPARE(lanes(), "| Cpu misses | Quick Slow");
        QVERIFY(timeline().settings() == chosen);
    }

    void aDamagedLayoutIsIgnoredAndKept()
    {
        QVERIFY(openTasks({"A", "B"}));
        QVERIFY(chooseFor("A", {"Hide"}));
        window.reset();
        QFile file(QDir(layoutFolder()).entryInfoList(QDir::Files).value(0).filePath());
        QVERIFY(file.resize(20));
        const QByteArray damaged = contentsOf(file.fileName());

        QVERIFY(openTasks({"A", "B"}));
        QCOMPARE(lanes(), "| Cpu | A B");
        QVERIFY(chooseFor("B", {"Hide"}));
        QVERIFY(openTasks({"A", "B"}));
        QCOMPARE(lanes(), "| Cpu | A");
        QCOMPARE(contentsOf(file.fileName()), damaged);
    }

    void aNameStaysTextInItsTip()
    {
        QVERIFY(reopen(writeTwoTasks(folder, kMarkupName)));
        QVERIFY(headerTip(timeline().scene(), laneCalled(kMarkupName)).contains("&lt;img src=x"));
    }
};

CPT_TEST(LanesTest)

} // namespace lanes_test

#include "lanes_test.moc"
