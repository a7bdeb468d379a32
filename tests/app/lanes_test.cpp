#include "app/gui/main_window.h"
#include "app/gui/workbench.h"
#include "app/session/paths.h"
#include "app/session/saved_layouts.h"
#include "app/setup.h"
#include "tests/app/hand_made_trace.h"
#include "widgets/timeline/filter_bar.h"
#include "widgets/timeline/header.h"
#include "widgets/timeline/lane_editor.h"
#include "widgets/tracks/counter_scales.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDialog>
#include <QMenu>
#include <QScrollBar>
#include <QTest>

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// Arranges the real window's lanes with mouse and key events.
class LanesTest : public QObject {
    Q_OBJECT

    TimelineView &timeline() { return m_window->workbench()->timeline(); }

    bool settle()
    {
        return QTest::qWaitFor(
            [&] { return m_window->workbench() && m_window->workbench()->session().isIdle(); },
            20'000);
    }

    bool open(const QString &path)
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(OpenRequest{.flags = {.counters = {{"misses"}}}});
        m_window->resize(1300, 800);
        m_window->show();
        m_window->open({toPath(path)});
        return settle() && focusTimeline();
    }

    bool focusTimeline()
    {
        m_window->activateWindow();
        timeline().setFocus();
        return QTest::qWaitForWindowActive(m_window.get());
    }

    /// The nth task runs from 100n to 100n + 50 us.
    bool openTasks(const QStringList &names)
    {
        QString trace = "#version 2.3.0\n#timeScale us\n";
        for (int index = 0; index < names.size(); ++index)
            trace += QString("%1,Timer,0,T,%3,0,activate\n%1,Cpu,0,T,%3,0,start\n"
                             "%2,Cpu,0,T,%3,0,terminate\n")
                         .arg(index * 100)
                         .arg(index * 100 + 50)
                         .arg(names[index]);
        return open(writeFileIn(*m_captures, QString("%1.btf").arg(++m_files), trace.toUtf8()));
    }

    /// Headings are a bar, and the idle task is left out.
    QString lanes()
    {
        QStringList titles;
        const Scene scene = timeline().scene();
        for (const Row &row : scene.rows) {
            if (!scene.capture.isIdle(row.entity()))
                titles << (row.lane ? row.title : "|");
        }
        return titles.join(' ');
    }

    const Row &row(const QString &title)
    {
        const Rows &rows = timeline().scene().rows;
        const auto found = std::find_if(rows.begin(), rows.end(),
                                        [&](const Row &each) { return each.title == title; });
        if (found == rows.end())
            qFatal("No lane is called %s", qPrintable(title));
        return *found;
    }

    QPoint header(const QString &title, int below = 0)
    {
        return {60, qRound(timeline().scene().headerArea(row(title)).center().y()) + below};
    }

    void click(QPoint point, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(timeline().viewport(), button, {}, point);
    }

    void drag(QPoint from, QPoint to)
    {
        QTest::mousePress(timeline().viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(timeline().viewport(), to);
        QTest::mouseRelease(timeline().viewport(), Qt::LeftButton, {}, to);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    /// Goes down `path` in the menu that is open.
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
        click(header(title), Qt::RightButton);
        return choose(path);
    }

    CounterScales scales()
    {
        const Scene scene = timeline().scene();
        return {scene.capture, scene.settings, scene.frame, scene.visibleRows(),
                scene.viewport.visible};
    }

    /// Cells hold their figures to one part in 128.
    bool hasAxis(const QString &title, double low, double high)
    {
        const CounterId counter = row(title).plotted(timeline().settings());
        const auto axis = scales().axisOf(counter, scales().stepsOf(*row(title).lane, counter));
        return axis && std::abs(axis->low - low) <= std::abs(low) / 128
            && std::abs(axis->high - high) <= std::abs(high) / 128;
    }

    QColor colourAt(const QString &title, Duration time)
    {
        const Scene scene = timeline().scene();
        return timeline().viewport()->grab().toImage().pixelColor(
            qRound(scene.viewport.xOf(Time(time))),
            qRound(scene.laneArea(row(title)).bottom()) - 8);
    }

    QTemporaryDir m_home;
    std::unique_ptr<QTemporaryDir> m_captures;
    int m_files = 0;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_home.filePath("cache").toUtf8());
        qputenv("XDG_CONFIG_HOME", m_home.filePath("config").toUtf8());
        qputenv("XDG_DATA_HOME", m_home.filePath("data").toUtf8());
        setUpApplication();
        setUpLook(*qApp);
        QVERIFY(layoutFolder().startsWith(m_home.path()));
    }

    void init() { m_captures = std::make_unique<QTemporaryDir>(); }

    void cleanup()
    {
        m_window.reset();
        if (layoutFolder().startsWith(m_home.path()))
            QDir(layoutFolder()).removeRecursively();
    }

    void keysArrangeLanes()
    {
        QVERIFY(openTasks({"A", "B", "C"}));
        for (int step = 0; step < 4; ++step)
            press(Qt::Key_Down);
        QCOMPARE(timeline().lanes().current()->title, "A");
        press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(lanes(), "| Cpu | B A C");
        press(Qt::Key_Left);
        QVERIFY(row("A").height < row("B").height);
        press(Qt::Key_Right);
        QCOMPARE(row("A").height, row("B").height);
        press(Qt::Key_H);
        QCOMPARE(lanes(), "| Cpu | B C");
        QCOMPARE(leftOutWords(row("By task")), "1 hidden: show all");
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
        click(areaOf(HeaderButton::Pin, timeline().scene(), row("Cpu")).center().toPoint());
        QCOMPARE(lanes(), "| Cpu | C B A");

        QVERIFY(chooseFor("C", {"Hide"}));
        click(areaOf(HeaderButton::Menu, timeline().scene(), row("B")).center().toPoint());
        QVERIFY(choose({"Hide"}));
        QCOMPARE(lanes(), "| Cpu | A");
        QVERIFY(chooseFor("A", {"Show a Hidden Lane (2)", "B"}));
        QCOMPARE(lanes(), "| Cpu | B A");
        click(areaOf(HeaderButton::ShowAll, timeline().scene(), row("By task")).center().toPoint());
        QCOMPARE(lanes(), "| Cpu | C B A");
    }

    void aPinnedLaneStaysAmongThousands()
    {
        QStringList names;
        for (int task = 0; task < 2000; ++task)
            names << QString("T%1").arg(task);
        QVERIFY(openTasks(names));
        QVERIFY(chooseFor("T1", {"Pin or Unpin"}));
        timeline().verticalScrollBar()->setValue(row("T1500").top - row("T1").height);
        QVERIFY(settle());
        QCOMPARE(timeline().rowAt(kRulerHeight + 1)->title, "T1");
        QCOMPARE(timeline().rowAt(kRulerHeight + row("T1").height + 1)->title, "T1500");

        const Frame &frame = timeline().scene().frame;
        QVERIFY(!frame.cells(*row("T1").lane).empty());
        QVERIFY(!frame.cells(*row("T1500").lane).empty());
        QVERIFY(frame.cells(*row("T1400").lane).empty());
    }

    void filters()
    {
        writeFileIn(*m_captures, "counterpoint.toml", "[[task]]\nname='Log'\ndeadline='10us'\n");
        QVERIFY(openTasks({"CanRx", "CanTx", "Log", "Motor"}));
        auto &bar = *m_window->findChild<FilterBar *>();
        QVERIFY(!bar.isVisible());
        press(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "can*x, mot");
        QCOMPARE(lanes(), "| | CanRx CanTx Motor");

        const QList<QCheckBox *> boxes = bar.findChildren<QCheckBox *>();
        m_window->workbench()->selection().selectRange(TimeRange{Time(90us), Time(260us)});
        QTest::keyClick(boxes.front(), Qt::Key_Space);
        QVERIFY(settle());
        QCOMPARE(lanes(), "| | CanTx");
        press(Qt::Key_Escape);
        QCOMPARE(lanes(), "| Cpu | CanRx CanTx Log Motor");
        QVERIFY(!bar.isVisible());
        QVERIFY(m_window->workbench()->selection().hasRange());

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
        QVERIFY(open(writeTwoTasks(*m_captures)));
        QVERIFY(chooseFor("Slow", {"Counter Lanes", "misses"}));
        QCOMPARE(lanes(), "| Cpu | Quick Slow misses");
        QCOMPARE(row("misses").height, 40);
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
        for (const Step &step : scales().stepsOf(*row("misses").lane, row("misses").counter))
            QVERIFY(!step.doubtful);

        QVERIFY(chooseFor("misses", {"Hide"}));
        QCOMPARE(lanes(), "| Cpu | Quick Slow");
    }

    void slicesAreColouredByACounter()
    {
        QVERIFY(open(writeTwoTasks(*m_captures)));
        QVERIFY(chooseFor("Slow", {"Colour Slices By", "misses"}));
        const Theme &theme = timeline().scene().theme;
        QCOMPARE(colourAt("Quick", 500us), rampColour(theme, 0));
        QCOMPARE(colourAt("Slow", 700us), rampColour(theme, 1));
    }

    void aDerivedCounterSurvivesNewSettings()
    {
        writeFileIn(*m_captures, "counterpoint.toml",
                    "[[formula]]\nname='excess'\nvalue='misses - 50'\n");
        QVERIFY(open(writeTwoTasks(*m_captures)));
        QVERIFY(chooseFor("Slow", {"Counter Lanes", "excess"}));
        QVERIFY(chooseFor("Slow", {"Pin or Unpin"}));
        QVERIFY(hasAxis("excess", -20, 30));

        Settings settings = settingsOf(*m_window->workbench()->session().capture());
        settings.formulas.insert(settings.formulas.begin(), {"twice", "2 * misses"});
        m_window->workbench()->applySettings(settings);
        QVERIFY(settle());
        QCOMPARE(lanes(), "Slow excess | Cpu | Quick");
        QVERIFY(hasAxis("excess", -20, 30));
        QVERIFY(!m_window->findChild<FilterBar *>()->isVisible());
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
        const QString path = writeTwoTasks(*m_captures);
        QVERIFY(open(path));
        QVERIFY(chooseFor("By core", {"Counter Lanes", "misses"}));
        QVERIFY(chooseFor("misses", {"Show misses", "As a Rate"}));
        QVERIFY(chooseFor("Slow", {"Overlay", "None"}));
        QVERIFY(chooseFor("Slow", {"Collapse"}));
        const ViewSettings chosen = timeline().settings();
        QVERIFY(open(path));
        QCOMPARE(lanes(), "| Cpu misses | Quick Slow");
        QVERIFY(timeline().settings() == chosen);
    }

    void aDamagedLayoutIsIgnoredAndKept()
    {
        QVERIFY(openTasks({"A", "B"}));
        QVERIFY(chooseFor("A", {"Hide"}));
        m_window.reset();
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
        QVERIFY(open(writeTwoTasks(*m_captures, kMarkupName)));
        QVERIFY(headerTip(timeline().scene(), row(kMarkupName)).contains("&lt;img src=x"));
    }
};

QTEST_MAIN(LanesTest)
#include "lanes_test.moc"
