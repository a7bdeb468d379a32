#include "app/gui/banner.h"
#include "app/gui/main_window.h"
#include "app/gui/workbench.h"
#include "app/session/paths.h"
#include "app/setup.h"
#include "tests/app/hand_made_trace.h"
#include "tests/simulator/simulator.h"
#include "widgets/charts/chart_view.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/statistics_panel.h"
#include "widgets/panels/table_view.h"
#include "widgets/timeline/timeline_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTest>
#include <QTimer>
#include <QToolTip>

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// Drives the real window with mouse and key events.
class WindowTest : public QObject {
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
        m_window->open({toPath(path)});
        return settle();
    }

    /// Where `time` is drawn in the lane called `title`.
    QPoint pointAt(const QString &title, Duration time)
    {
        const Scene scene = timeline().scene();
        const auto row = std::find_if(scene.rows.begin(), scene.rows.end(),
                                      [&](const Row &each) { return each.title == title; });
        return QPointF(scene.viewport.xOf(Time(time)), scene.laneArea(*row).center().y()).toPoint();
    }

    bool click(const QString &title, Duration time)
    {
        QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {}, pointAt(title, time));
        return settle();
    }

    bool press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(&timeline(), key, modifiers);
        return settle();
    }

    template <typename Panel>
    QString wordsIn()
    {
        QString words;
        for (const QLabel *label :
             m_window->findChild<Panel *>()->template findChildren<QLabel *>())
            words += label->text().replace(QChar::Nbsp, ' ') + '\n';
        return words;
    }

    /// The cell under `heading` in the row that starts with `name`.
    template <typename Panel>
    QString cellIn(const QString &name, const QString &heading)
    {
        for (TableView *view :
             m_window->findChild<Panel *>()->template findChildren<TableView *>()) {
            const TableModel &model = view->tableModel();
            for (int row = 0; row < model.rowCount(); ++row) {
                for (int column = 0; column < model.columnCount(); ++column) {
                    if (model.index(row, 0).data() == name
                        && model.headerData(column, Qt::Horizontal, Qt::DisplayRole) == heading)
                        return model.index(row, column).data().toString().replace(QChar::Nbsp, ' ');
                }
            }
        }
        return "no such cell";
    }

    bool choose(const QString &analysis)
    {
        auto *choice = m_window->findChild<StatisticsPanel *>()->findChild<QComboBox *>();
        choice->setFocus();
        QTest::keyClick(choice, Qt::Key_Home);
        for (int step = 0; step < choice->count() && choice->currentText() != analysis; ++step)
            QTest::keyClick(choice, Qt::Key_Down);
        return settle();
    }

    /// Types `path` into the file dialog that the next key press opens.
    void answerDialogWith(const QString &path)
    {
        QTimer::singleShot(0, this, [path] {
            auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
            QVERIFY(dialog);
            auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

    bool focusWindow()
    {
        m_window->activateWindow();
        return QTest::qWaitForWindowActive(m_window.get());
    }

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toUtf8());
        qputenv("XDG_CONFIG_HOME", m_folder.filePath("config").toUtf8());
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        setUpApplication();
        setUpLook(*qApp);
    }

    void init()
    {
        m_window = std::make_unique<MainWindow>(OpenRequest{.flags = {.counters = {{"misses"}}}});
        m_window->resize(1300, 800);
        m_window->show();
        QVERIFY(focusWindow());
    }

    void cleanup() { m_window.reset(); }

    void netTimesKeepThePlace()
    {
        const QTemporaryDir folder;
        writeFileIn(folder, "counterpoint.toml",
                    "[[overhead]]\ntype='ContextSwitch'\ntime='10us'\n");
        QVERIFY(open(writeTwoTasks(folder)));
        QVERIFY(click("Cpu", 700us));
        QVERIFY(press(Qt::Key_W));
        m_window->workbench()->showTab(Workbench::Statistics);
        const TimeRange visible = timeline().visibleRange();
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "CET max"), "700.0 µs");

        for (QAction *action : m_window->findChildren<QAction *>()) {
            if (action->text() == "&Net Times")
                action->trigger();
        }
        QVERIFY(settle());
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "CET max"), "680.0 µs");
        QVERIFY(wordsIn<StatisticsPanel>().contains("CET is net"));
        QVERIFY(m_window->findChild<StatisticsPanel *>()->isVisible());
        QVERIFY(wordsIn<DetailsPanel>().contains("This slice ran for 400 µs"));
        QCOMPARE(timeline().visibleRange(), visible);
    }

    void opensZoomsSelectsAndExports()
    {
        answerDialogWith(writeTwoTasks(m_folder));
        QTest::keyClick(m_window.get(), Qt::Key_O, Qt::ControlModifier);
        QVERIFY(settle());
        QVERIFY(focusWindow());

        const Duration whole = timeline().visibleRange().length();
        QVERIFY(press(Qt::Key_W));
        QCOMPARE(toNs(timeline().visibleRange().length()), toNs(whole * 2 / 3));

        QVERIFY(click("Cpu", 700us));
        QVERIFY(wordsIn<DetailsPanel>().contains("This slice ran for 400 µs on Cpu, from 600 µs."));
        QVERIFY(wordsIn<DetailsPanel>().contains("The job took 1.000 ms from its activation: "));
        QCOMPARE(cellIn<DetailsPanel>("misses", "This slice"), "80");
        QCOMPARE(cellIn<DetailsPanel>("misses", "This job"), "110");

        QVERIFY(press(Qt::Key_Comma));
        QCOMPARE(cellIn<DetailsPanel>("misses", "This slice"), "7");
    }

    void wheelZoomsAtThePointerAndDragPans()
    {
        QVERIFY(open(writeTwoTasks(m_folder)));
        const QPoint at = pointAt("Slow", 250us);
        QWheelEvent wheel(at, at, {}, {0, 480}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(timeline().viewport(), &wheel);
        QVERIFY(timeline().visibleRange().length() < 400us);
        QVERIFY(qAbs(pointAt("Slow", 250us).x() - at.x()) <= 3);

        const int before = pointAt("Slow", 250us).x();
        QTest::mousePress(timeline().viewport(), Qt::RightButton, {}, at);
        QTest::mouseMove(timeline().viewport(), at - QPoint(100, 0));
        QTest::mouseRelease(timeline().viewport(), Qt::RightButton, {}, at - QPoint(100, 0));
        QVERIFY(qAbs(pointAt("Slow", 250us).x() - (before - 100)) <= 1);
    }

    void statisticsFollowTheDraggedRange()
    {
        QVERIFY(open(writeTwoTasks(m_folder)));
        const QAbstractItemModelTester tester(
            m_window->findChild<StatisticsPanel *>()->findChild<TableView *>()->model());
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "CET max"), "700.0 µs");
        QVERIFY(choose("Counters by task"));
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "misses"), "110");

        QTest::mousePress(timeline().viewport(), Qt::LeftButton, {}, pointAt("Slow", 350us));
        QTest::mouseMove(timeline().viewport(), pointAt("Slow", 650us));
        QTest::mouseRelease(timeline().viewport(), Qt::LeftButton, {}, pointAt("Slow", 650us));
        QVERIFY(settle());
        QCOMPARE(cellIn<StatisticsPanel>("Quick", "misses"), "7");
        QVERIFY(cellIn<StatisticsPanel>("Slow", "misses").startsWith(u'≈'));
        QVERIFY(choose("Timing by task"));
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "Left out"), "1");
        QVERIFY(choose("Counters by task"));

        QVERIFY(press(Qt::Key_Escape));
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "misses"), "110");
    }

    void walksEveryMissOfTheSampleAndChartsItsJobs()
    {
        const sim::Truth truth = sim::simulate(sim::demoWorkload()).truth;
        const sim::JobTotals &jobs = truth.find(sim::EntityKind::Task, "Trajectory")->jobs;
        QTest::mouseClick(m_window->findChild<QPushButton *>("card"), Qt::LeftButton);
        QVERIFY(settle());

        std::set<Time> visited;
        for (std::uint64_t step = 0; step < jobs.deadlineMisses + 2; ++step) {
            QVERIFY(press(Qt::Key_N));
            QVERIFY2(wordsIn<DetailsPanel>().contains("Late by"),
                     qPrintable(wordsIn<DetailsPanel>()));
            visited.insert(m_window->workbench()->selection().item().job->span.start);
        }
        QCOMPARE(visited.size(), jobs.deadlineMisses);

        QVERIFY(press(Qt::Key_2, Qt::AltModifier));
        const ChartView *strip = m_window->findChild<ChartView *>();
        std::int64_t sum = 0;
        for (const ChartSeries &series : strip->content().series) {
            for (const ChartItem &bar : series.items)
                sum += std::llround(bar.at.y());
        }
        QCOMPARE(sum, jobs.rt.sumNs);

        const std::vector<ChartItem> late = strip->content().series.back().items;
        QCOMPARE(late.size(), jobs.deadlineMisses);
        QTest::mouseClick(strip->viewport(), Qt::LeftButton, {},
                          strip->chartLayout().barOf(late.front()).center().toPoint());
        QVERIFY(settle());
        QCOMPARE(m_window->workbench()->selection().item().job->span.start, *visited.begin());
    }

    void aNameStaysTextWhenHovered()
    {
        QVERIFY(open(writeTwoTasks(m_folder, kMarkupName, "markup.btf")));
        QTest::mouseMove(timeline().viewport(), pointAt("Cpu", 500us));
        QTRY_VERIFY(QToolTip::text().contains("&lt;img src=x"));
        QVERIFY(!QToolTip::text().contains("<img"));
    }

    void opensADroppedFile()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeTwoTasks(m_folder, "Quick", "drop ü.btf"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QDropEvent drop({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QVERIFY(settle());
        QCOMPARE(m_window->windowTitle(), "drop ü.btf");
    }

    void aBadFileGivesItsCauseAndKeepsTheOpenCapture()
    {
        QVERIFY(open(writeTwoTasks(m_folder)));
        m_window->open({toPath(writeFileIn(m_folder, "empty.cpt", {}))});
        QTRY_VERIFY(m_window->findChild<Banner *>()->text().contains("empty.cpt is empty"));
        QCOMPARE(m_window->windowTitle(), "two.btf");
    }

    void cancellingLeavesNothingBehind()
    {
        const QDir cache(m_folder.filePath("cache/counterpoint"));
        const QStringList before = cache.entryList(QDir::Files | QDir::Hidden);
        const Path large = toPath(m_folder.filePath("large.cpt"));
        sim::simulateToFile(large, sim::steadyWorkload(2'000'000));

        m_window->open({large});
        auto *banner = m_window->findChild<Banner *>();
        QVERIFY(banner->isVisible());
        QTest::mouseClick(banner->findChild<QPushButton *>(), Qt::LeftButton);
        QVERIFY(!banner->isVisible());
        m_window.reset(); // waits for the import's thread
        QCOMPARE(QDir(cache.path()).entryList(QDir::Files | QDir::Hidden), before);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
