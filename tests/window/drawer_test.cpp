#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/panels/events_panel.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/statistics_panel.h"
#include "widgets/sql/sql_editor.h"
#include "widgets/sql/sql_library.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QTextDocumentFragment>
#include <QTreeWidget>

namespace drawer_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

const QString kCountUp = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) ";

} // namespace

/// Drives the SQL and Events tabs, and the copying and saving of tables, with real events.
class DrawerTest : public QObject, WindowFixture {
    Q_OBJECT

    SqlPanel &sql() { return *window->findChild<SqlPanel *>(); }
    SqlEditor &editor() { return *window->findChild<SqlEditor *>(); }

    bool openOn(const QString &path, Qt::Key tab)
    {
        if (!open(path))
            return false;
        new QAbstractItemModelTester(table<SqlPanel>().model(), window.get());
        new QAbstractItemModelTester(table<EventsPanel>().model(), window.get());
        QTest::keyClick(&timeline(), tab, Qt::AltModifier);
        return settle();
    }
    bool openSql() { return openOn(writeTwoTasks(folder), Qt::Key_6); }

    void start(const QString &statement)
    {
        QTest::keyClick(&editor(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&editor(), statement);
        QTest::keyClick(&editor(), Qt::Key_Return, Qt::ControlModifier);
    }

    bool run(const QString &statement)
    {
        start(statement);
        return settle();
    }

    QString words() { return wordsIn(sql()); }

    static QPushButton *button(const QWidget &within, const QString &title)
    {
        for (QPushButton *each : within.findChildren<QPushButton *>()) {
            if (each->text() == title)
                return each;
        }
        return nullptr;
    }

    static QString cell(const QTableView &view, int row, int column)
    {
        return view.model()->index(row, column).data().toString().replace(QChar::Nbsp, ' ');
    }

    static QPoint centreOf(const QTableView &view, int row, int column)
    {
        return view.visualRect(view.model()->index(row, column)).center();
    }

    bool clickRow(QTableView &view, int row)
    {
        view.scrollTo(view.model()->index(row, 0));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, centreOf(view, row, 0));
        return settle();
    }

    void startSaving(QTableView &view, const QString &path)
    {
        QTest::keyClick(&view, Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }

    QByteArray saved(QTableView &view)
    {
        const QString path = folder.filePath("saved.csv");
        QFile::remove(path);
        startSaving(view, path);
        return QTest::qWaitFor([&] { return QFile::exists(path); }) ? contentsOf(path) : "no file";
    }

private slots:
    void init() { startAfresh(); }

    void aQueryFollowsTheRangeAndItsRowsLeadToTheTimeline()
    {
        QVERIFY(openSql());
        const QString statement = "SELECT * FROM slice_counter WHERE delta > 0 ORDER BY start_ns";
        QVERIFY(run(statement));
        QVERIFY2(words().contains("3 rows in") && words().contains("whole capture"),
                 qPrintable(words()));
        QCOMPARE(sqlHistory().front(), statement);

        QTableView &view = table<SqlPanel>();
        QTest::mouseMove(view.viewport(), centreOf(view, 0, 2));
        QTRY_COMPARE(view.viewport()->cursor().shape(), Qt::PointingHandCursor);
        QTest::mouseMove(view.viewport(), centreOf(view, 0, 1));
        QTRY_COMPARE(view.viewport()->cursor().shape(), Qt::ArrowCursor);

        QVERIFY(clickRow(view, 1));
        QCOMPARE(selection().item().slice->span, (TimeRange{Time(400us), Time(600us)}));
        QVERIFY(timeline().visibleRange().length() < 400us);

        selection().selectRange(TimeRange{Time(700us), Time(800us)});
        QVERIFY(settle());
        QVERIFY2(words().contains("1 row in") && words().contains("700 µs to 800 µs"),
                 qPrintable(words()));
        QCOMPARE(cell(view, 0, 5), "80");
    }

    void aMistakeIsPointedAt()
    {
        QVERIFY(openSql());
        QVERIFY(run("SELECT cet_ns, strat_ns FROM job"));
        QVERIFY2(words().contains("line 1, column 16") && words().contains("is start_ns"),
                 qPrintable(words()));
        QCOMPARE(editor().extraSelections().at(0).cursor.selectedText(), "strat_ns");
        QVERIFY(run("SELECT * FROM slices"));
        QCOMPARE(editor().extraSelections().at(0).cursor.selectedText(), "slices");
        QVERIFY(run("DROP TABLE entity"));
        QVERIFY(words().contains("only reads"));
    }

    void aRunawayQueryHoldsUpNothingAndStops()
    {
        QVERIFY(openSql());
        start(kCountUp + "SELECT count(*) FROM n");
        selection().selectRange(TimeRange{Time(100us), Time(800us)});
        QTRY_VERIFY(workbench().session().isIdle());
        QVERIFY(sql().isRunning());
        QTest::keyClick(&editor(), Qt::Key_Escape);
        QVERIFY(words().contains("cancelled") && selection().hasRange());

        start(kCountUp + "SELECT max(i) FROM n");
        QTest::mouseClick(button(sql(), "Cancel"), Qt::LeftButton);
        QVERIFY(!sql().isRunning());
        editor().setPlainText("SELECT 6 * 7");
        QTest::mouseClick(button(sql(), "Run"), Qt::LeftButton);
        QVERIFY(settle());
        QCOMPARE(cell(table<SqlPanel>(), 0, 0), "42");
        start(kCountUp + "SELECT min(i) FROM n"); // Closing the window must stop this query.
    }

    void theCapIsStatedAndSavingGetsEveryRow()
    {
        QVERIFY(openSql());
        QVERIFY(run(kCountUp + "SELECT i FROM n LIMIT 25000"));
        QCOMPARE(table<SqlPanel>().model()->rowCount(), 10'000);
        QVERIFY(words().contains("Only the first"));
        const QByteArray csv = saved(table<SqlPanel>());
        QCOMPARE(csv.count('\n'), 25'001);
        QVERIFY(csv.endsWith("\r\n25000\r\n"));
    }

    void cancelledSavingLeavesNoFile()
    {
        QVERIFY(openSql());
        QVERIFY(run(kCountUp + "SELECT i FROM n WHERE i <= 20000"));
        const auto files = [&] { return QDir(folder.path()).entryList({"endless*"}); };
        startSaving(table<SqlPanel>(), folder.filePath("endless.csv"));
        auto *progress = window->findChild<Save *>();
        QTRY_VERIFY(progress->isVisible());
        QTest::mouseClick(button(*progress, "Cancel"), Qt::LeftButton);
        QTRY_VERIFY(!window->findChild<Save *>());
        QCOMPARE(saved(table<StatisticsPanel>()).left(4), "name");
        QCOMPARE(files(), QStringList());
    }

    void savingNeverOverwritesTheCapture()
    {
        QVERIFY(openOn(writeTwoTasks(folder), Qt::Key_3));
        const QString input = folder.filePath("two.btf");
        const QByteArray before = contentsOf(input);
        startSaving(table<StatisticsPanel>(), input);
        QTRY_VERIFY(window->findChild<Save *>()->showsError());
        QCOMPARE(contentsOf(input), before);
    }

    void everyExampleRunsAndTheListInsertsNames()
    {
        QVERIFY(openOn(CPT_SOURCE_DIR "/resources/samples/qemu/freertos-qemu.cpt", Qt::Key_6));
        Capture everything = capture();
        everything.counters.add({});
        everything.objects.add({});
        everything.channels.add({});
        for (const SqlExample &example : sqlExamples(everything)) {
            QVERIFY(run(example.sql.simplified()));
            QVERIFY2(table<SqlPanel>().isVisible(), qPrintable(example.title + words()));
        }

        editor().clear();
        auto *list = sql().findChild<QTreeWidget *>();
        list->setCurrentItem(list->topLevelItem(0)->child(1));
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(editor().toPlainText(), "core_id");
    }

    void eventsAreLinkedBothWaysAndFiltered()
    {
        QVERIFY(openOn(writeTwoTasks(folder), Qt::Key_4));
        QTableView &view = table<EventsPanel>();
        auto *tasks = window->findChild<EventsPanel *>()->findChild<QComboBox *>();
        tasks->setFocus();
        for (int step = 0; step < tasks->findText("Slow"); ++step)
            QTest::keyClick(tasks, Qt::Key_Down);
        QVERIFY(settle());
        QCOMPARE(view.model()->rowCount(), 5);
        QCOMPARE(cell(view, 3, 3), "Resumed");

        QVERIFY(clickRow(view, 3));
        QCOMPARE(selection().item().slice->span, (TimeRange{Time(600us), Time(1000us)}));
        QTest::keyClick(&timeline(), Qt::Key_Comma);
        QVERIFY(settle());
        QCOMPARE(cell(view, view.currentIndex().row(), 0), "100 µs");

        selection().selectRange(TimeRange{Time(50us), Time(500us)});
        QCOMPARE(saved(view),
                 "ts_ns,core,name,event,by,length_ns,response_ns,misses_delta,misses_quality\r\n"
                 "100000,Cpu,Slow,started,,300000,,30,exact\r\n"
                 "400000,Cpu,Slow,preempted,Quick,,,,\r\n");
    }

    void aProblemLeadsToItsTime()
    {
        const QByteArray trace = QByteArray(kTwoTasks).replace("%1", "Quick")
            + "2000,Timer,0,T,Slow,1,activate\n2000,Cpu,0,T,Slow,1,start\n"
              "3000,Cpu,0,T,Quick,1,terminate\n9000,Cpu,0,T,Slow,1,terminate\n";
        QVERIFY(openOn(writeFileIn(folder, "unbalanced.btf", trace), Qt::Key_5));
        QTableView &view = table<ProblemsPanel>();
        int row = 0;
        while (row < view.model()->rowCount() && cell(view, row, 3) != "3 ms")
            ++row;
        QVERIFY(row < view.model()->rowCount() && clickRow(view, row));
        const TimeRange visible = timeline().visibleRange();
        QVERIFY(visible.contains(Time(3ms)) && visible.length() < 1ms);
    }

    void aNameStaysText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("field");
        QTest::newRow("markup") << kMarkupName << kMarkupName;
        QTest::newRow("formula") << "=1+1"
                                 << "'=1+1";
        QTest::newRow("sql") << "'); DROP TABLE slice;--"
                             << "'); DROP TABLE slice;--";
    }

    void aNameStaysText()
    {
        QFETCH(QString, name);
        QFETCH(QString, field);
        const QByteArray file = QByteArray(QTest::currentDataTag()) + ".btf";
        QVERIFY(openOn(writeTwoTasks(folder, qPrintable(name), file.constData()), Qt::Key_6));
        button(sql(), "Examples")->menu()->actions().front()->trigger();
        QVERIFY(settle());
        QTableView &view = table<SqlPanel>();
        QCOMPARE(cell(view, 1, 0), name);
        const QString tip = view.model()->index(1, 0).data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(tip).toPlainText(), name);

        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, centreOf(view, 0, 0), {});
        QApplication::sendEvent(view.viewport(), &menuKey);
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_A);
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().contains('\n' + field + "\t200000\t"));
        QVERIFY(saved(view).contains('\n' + field.toUtf8() + ",200000,"));

        workbench().drawer().showTab(Drawer::Events);
        QVERIFY(settle());
        QVERIFY(saved(table<EventsPanel>()).contains(",Cpu," + field.toUtf8() + ",started,"));
    }
};

CPT_TEST(DrawerTest)

} // namespace drawer_test

#include "drawer_test.moc"
