#include "tests/support/runner.h"
#include "tests/window/lanes_fixture.h"
#include "widgets/timeline/filter_bar.h"
#include "widgets/timeline/header.h"
#include "widgets/timeline/lane_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QScrollBar>

namespace lanes_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// Arranges the real window's lanes with mouse and key events.
class LanesTest : public QObject, LanesFixture {
    Q_OBJECT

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
        QCOMPARE(lanes(), "| CPU 0 | [browser] [Kernel] [robot] ctrl robot alone [Interrupts]");
        QVERIFY(chooseFor("alone", {"Sort Tasks", "By Priority"}));
        QCOMPARE(lanes(), "| CPU 0 | [Interrupts] [robot] ctrl robot alone [browser] [Kernel]");

        QVERIFY(focusTimeline());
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

    void lateAndBusyTasksComeFirstAndTheRestFold()
    {
        writeFileIn(folder, "counterpoint.toml", "[[task]]\nname='Late'\ndeadline='10us'\n");
        QString trace = "#version 2.3.0\n#timeScale us\n";
        int now = 0;
        const auto run = [&](const QString &name, int us) {
            trace += QString("%1,Timer,0,T,%3,0,activate\n%1,Cpu,0,T,%3,0,start\n%2,Cpu,0,T,%3,0,"
                             "terminate\n")
                         .arg(now)
                         .arg(now + us)
                         .arg(name);
            now += us + 5;
        };
        for (int task = 0; task < 12; ++task)
            run(QString("Calm%1").arg(task), 1);
        run("Busy", 5000);
        run("Late", 20);
        run("Zealous", 9000);
        QVERIFY(reopen(writeFileIn(folder, "many.btf", trace.toUtf8())));
        QCOMPARE(lanes(), "| Cpu | Late Zealous Busy [Quiet]");
        QVERIFY(chooseFor("Busy", {"Sort Tasks", "By Name"}));
        QCOMPARE(lanes(), "| Cpu | Busy Late Zealous [Quiet]");
        clickAt(header("Quiet"));
        QVERIFY(lanes().contains("[Quiet] Calm0 Calm1 Calm2"));
    }

    void tasksOfOneNameFoldTogether()
    {
        QString trace;
        for (int thread = 1; thread <= 4; ++thread)
            trace +=
                QString(
                    "<idle>-0 [000] d... 1.%1000: sched_switch: idle:0 [120] R ==> %2:%1 [120]\n"
                    "%2-%1 [000] d... 1.%1500: sched_switch: %2:%1 [120] S ==> idle:0 [120]\n")
                    .replace("%1", QString::number(thread))
                    .arg(thread < 4 ? "worker" : "main");
        QVERIFY(reopen(writeFileIn(folder, "pool.txt", trace.toUtf8())));
        QCOMPARE(lanes(), "| CPU 0 | [worker] main");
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
        timeline().verticalScrollBar()->setValue(laneCalled("T1500").top - laneCalled("T1").height
                                                 - kHeadingHeight);
        QVERIFY(settle());
        QCOMPARE(timeline().rowAt(kRulerHeight + 1)->title, "T1");
        const int below = kRulerHeight + laneCalled("T1").height + 1;
        QCOMPARE(timeline().rowAt(below)->title, "By task");
        QCOMPARE(timeline().rowAt(below + kHeadingHeight)->title, "T1500");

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
        QCOMPARE(lanes(), "| Cpu | Log CanRx CanTx Motor");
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
        QVERIFY2(lanes().contains("Log"), qPrintable(lanes()));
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
