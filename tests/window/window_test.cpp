#include "tests/simulator/simulator.h"
#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/charts/chart_view.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/statistics_panel.h"
#include "widgets/panels/table_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QMimeData>
#include <QTimer>
#include <QToolTip>

namespace window_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// Drives the real window with mouse and key events.
class WindowTest : public QObject, WindowFixture {
    Q_OBJECT

    template <typename Panel>
    QString allWordsIn()
    {
        QString words;
        for (const QLabel *label : window->findChild<Panel *>()->template findChildren<QLabel *>())
            words += label->text().replace(QChar::Nbsp, ' ') + '\n';
        return words;
    }

    /// Returns the text of the cell under `heading` in the row that starts with `name`.
    template <typename Panel>
    QString cellIn(const QString &name, const QString &heading)
    {
        for (TableView *view : window->findChild<Panel *>()->template findChildren<TableView *>()) {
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
        auto *choice = window->findChild<StatisticsPanel *>()->findChild<QComboBox *>();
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

private slots:
    void init() { startAfresh(); }

    void netTimesKeepThePlace()
    {
        writeFileIn(folder, "counterpoint.toml",
                    "[[overhead]]\ntype='ContextSwitch'\ntime='10us'\n");
        QVERIFY(open(writeTwoTasks(folder)));
        QVERIFY(clickLane("Cpu", 700us));
        QVERIFY(perform(Qt::Key_W));
        workbench().drawer().showTab(Drawer::Statistics);
        const TimeRange visible = timeline().visibleRange();
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "Execution max"), "700.0 µs");

        for (QAction *action : window->findChildren<QAction *>()) {
            if (action->text() == "&Net Times")
                action->trigger();
        }
        QVERIFY(settle());
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "Execution max"), "680.0 µs");
        QVERIFY(allWordsIn<StatisticsPanel>().contains("CET is net"));
        QVERIFY(window->findChild<StatisticsPanel *>()->isVisible());
        QVERIFY(allWordsIn<DetailsPanel>().contains("This slice ran for 400 µs"));
        QCOMPARE(timeline().visibleRange(), visible);
    }

    void opensZoomsSelectsAndExports()
    {
        answerDialogWith(writeTwoTasks(folder));
        QTest::keyClick(window.get(), Qt::Key_O, Qt::ControlModifier);
        QVERIFY(settle());
        QVERIFY(activate(*window));

        const Duration whole = timeline().visibleRange().length();
        QVERIFY(perform(Qt::Key_W));
        QCOMPARE(toNs(timeline().visibleRange().length()), toNs(whole * 2 / 3));

        QVERIFY(clickLane("Cpu", 700us));
        QVERIFY(
            allWordsIn<DetailsPanel>().contains("This slice ran for 400 µs on Cpu, from 600 µs."));
        QVERIFY(allWordsIn<DetailsPanel>().contains("The job took 1.000 ms from its activation: "));
        QCOMPARE(cellIn<DetailsPanel>("misses", "This slice"), "80");
        QCOMPARE(cellIn<DetailsPanel>("misses", "This job"), "110");

        QVERIFY(perform(Qt::Key_Comma));
        QCOMPARE(cellIn<DetailsPanel>("misses", "This slice"), "7");
    }

    void wheelZoomsAtThePointerAndDragPans()
    {
        QVERIFY(open(writeTwoTasks(folder)));
        const QPoint at = pointAt("Slow", 250us);
        QWheelEvent wheel(at, at, {}, {0, 480}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(plot(), &wheel);
        QVERIFY(timeline().visibleRange().length() < 400us);
        QVERIFY(qAbs(pointAt("Slow", 250us).x() - at.x()) <= 3);

        const int before = pointAt("Slow", 250us).x();
        QTest::mousePress(plot(), Qt::RightButton, {}, at);
        QTest::mouseMove(plot(), at - QPoint(100, 0));
        QTest::mouseRelease(plot(), Qt::RightButton, {}, at - QPoint(100, 0));
        QVERIFY(qAbs(pointAt("Slow", 250us).x() - (before - 100)) <= 1);
    }

    void statisticsFollowTheDraggedRange()
    {
        QVERIFY(open(writeTwoTasks(folder)));
        const QAbstractItemModelTester tester(
            window->findChild<StatisticsPanel *>()->findChild<TableView *>()->model());
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "Execution max"), "700.0 µs");
        QVERIFY(choose("Counters by task"));
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "misses"), "110");

        QVERIFY(drag(pointAt("Slow", 350us), pointAt("Slow", 650us)));
        QCOMPARE(cellIn<StatisticsPanel>("Quick", "misses"), "7");
        QVERIFY(cellIn<StatisticsPanel>("Slow", "misses").startsWith(u'≈'));
        QVERIFY(choose("Timing by task"));
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "Left out"), "1");
        QVERIFY(choose("Counters by task"));

        QVERIFY(perform(Qt::Key_Escape));
        QCOMPARE(cellIn<StatisticsPanel>("Slow", "misses"), "110");
    }

    void walksEveryMissOfTheSampleAndChartsItsJobs()
    {
        const sim::Truth truth = sim::simulate(sim::demoWorkload()).truth;
        const sim::JobTotals &jobs = truth.find(sim::EntityKind::Task, "Trajectory")->jobs;
        QVERIFY(clickFirstSample());

        std::set<Time> visited;
        for (std::uint64_t step = 0; step < jobs.deadlineMisses + 2; ++step) {
            QVERIFY(perform(Qt::Key_N));
            QVERIFY2(allWordsIn<DetailsPanel>().contains("Late by"),
                     qPrintable(allWordsIn<DetailsPanel>()));
            visited.insert(selection().item().job->span.start);
        }
        QCOMPARE(visited.size(), jobs.deadlineMisses);

        QVERIFY(perform(Qt::Key_2, Qt::AltModifier));
        const ChartView *strip = workbench().drawer().currentWidget()->findChild<ChartView *>();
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
        QCOMPARE(selection().item().job->span.start, *visited.begin());
    }

    void aNameStaysTextWhenHovered()
    {
        QVERIFY(open(writeTwoTasks(folder, kMarkupName, "markup.btf")));
        QTest::mouseMove(plot(), pointAt("Cpu", 500us));
        QTRY_VERIFY(QToolTip::text().contains("&lt;img src=x"));
        QVERIFY(!QToolTip::text().contains("<img"));
    }

    void opensADroppedFile()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeTwoTasks(folder, "Quick", "drop ü.btf"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &enter);
        QDropEvent drop({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QVERIFY(settle());
        QCOMPARE(window->windowTitle(), "drop ü.btf");
    }

    void aBadFileGivesItsCauseAndKeepsTheOpenCapture()
    {
        QVERIFY(open(writeTwoTasks(folder)));
        window->open({toPath(writeFileIn(folder, "empty.cpt", {}))});
        QTRY_VERIFY(banner()->text().contains("empty.cpt is empty"));
        QCOMPARE(window->windowTitle(), "two.btf");
    }

    void cancellingLeavesNothingBehind()
    {
        const QDir cache(qEnvironmentVariable("XDG_CACHE_HOME") + "/counterpoint");
        const QStringList before = cache.entryList(QDir::Files | QDir::Hidden);
        const Path large = toPath(folder.filePath("large.cpt"));
        sim::simulateToFile(large, sim::steadyWorkload(2'000'000));

        window->open({large});
        QVERIFY(banner()->isVisible());
        QTest::mouseClick(banner()->findChild<QPushButton *>(), Qt::LeftButton);
        QVERIFY(!banner()->isVisible());
        window.reset(); // This waits for the import's thread.
        QCOMPARE(QDir(cache.path()).entryList(QDir::Files | QDir::Hidden), before);
    }
};

CPT_TEST(WindowTest)

} // namespace window_test

#include "window_test.moc"
