#include "app/gui/banner.h"
#include "app/gui/export_dialog.h"
#include "app/gui/main_window.h"
#include "app/gui/navigation/command_palette.h"
#include "app/gui/navigation/navigator.h"
#include "app/gui/workbench.h"
#include "app/session/notes.h"
#include "app/session/paths.h"
#include "app/setup.h"
#include "tests/app/hand_made_trace.h"
#include "widgets/navigation/bookmark_list.h"
#include "widgets/navigation/search_box.h"
#include "widgets/navigation/time_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QRadioButton>
#include <QSemaphore>
#include <QTest>
#include <QToolTip>
#include <QTreeWidget>

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

/// In microseconds: Slow runs 100-400, 600-700 and 850-1000. It activates the task given as %1,
/// which preempts it, and later waits until Other releases it.
constexpr const char *kWakeups = R"(#version 2.3.0
#timeScale us
0,Timer,0,T,Slow,0,activate
100,Cpu,0,T,Slow,0,start
300,Slow,0,T,%1,0,activate
400,Cpu,0,T,Slow,0,preempt
400,Cpu,0,T,%1,0,start
600,Cpu,0,T,%1,0,terminate
600,Cpu,0,T,Slow,0,resume
700,Cpu,0,T,Slow,0,wait
750,Timer,0,T,Other,0,activate
750,Cpu,0,T,Other,0,start
800,Other,0,T,Slow,0,release
850,Cpu,0,T,Other,0,terminate
850,Cpu,0,T,Slow,0,resume
1000,Cpu,0,T,Slow,0,terminate
)";

constexpr TimeRange between(Duration start, Duration end)
{
    return {Time(start), Time(end)};
}

} // namespace

/// Drives the real window with mouse and key events.
class NavigationTest : public QObject {
    Q_OBJECT

    Workbench &bench() { return *m_window->workbench(); }
    TimelineView &timeline() { return bench().timeline(); }
    QWidget *plot() { return timeline().viewport(); }
    Navigator &navigator() { return *bench().findChild<Navigator *>(); }
    Markers &markers() { return navigator().markers(); }
    SearchBox *searchBox() { return m_window->findChild<SearchBox *>(); }
    TimeRange selected() { return bench().selection().item().span().value_or(TimeRange{}); }
    std::vector<Path> inputs() const { return {toPath(m_path)}; }

    bool settle()
    {
        const auto isIdle = [&] {
            return m_window->workbench() && bench().session().isIdle() && !navigator().isSaving();
        };
        QTest::qWait(1);
        return QTest::qWaitFor(isIdle, 20'000) && (QTest::qWait(1), QTest::qWaitFor(isIdle));
    }

    bool focus(QWidget &window)
    {
        window.activateWindow();
        return QTest::qWaitForWindowActive(&window);
    }

    bool openWindow()
    {
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1300, 800);
        m_window->show();
        m_window->open(inputs());
        return settle() && focus(*m_window);
    }

    /// Where `time` is drawn in the lane called `title`.
    QPoint pointAt(const QString &title, Duration time, int offset = 0)
    {
        const Scene scene = timeline().scene();
        const auto row = std::find_if(scene.rows.begin(), scene.rows.end(),
                                      [&](const Row &each) { return each.title == title; });
        return QPointF(scene.viewport.xOf(Time(time)) + offset, scene.laneArea(*row).center().y())
            .toPoint();
    }

    bool click(const QString &title, Duration time)
    {
        QTest::mouseClick(plot(), Qt::LeftButton, {}, pointAt(title, time));
        return settle();
    }

    void hover(QPoint at)
    {
        QMouseEvent move(QEvent::MouseMove, at, plot()->mapToGlobal(at), {}, {}, {});
        QApplication::sendEvent(plot(), &move);
    }

    bool drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mousePress(plot(), Qt::LeftButton, modifiers, from);
        QTest::mouseMove(plot(), to);
        QTest::mouseRelease(plot(), Qt::LeftButton, modifiers, to);
        return settle();
    }

    bool press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_window->focusWidget(), key, modifiers);
        return settle();
    }

    template <typename Dialog>
    Dialog *shown()
    {
        for (Dialog *dialog : m_window->findChildren<Dialog *>()) {
            if (dialog->isVisible())
                return dialog;
        }
        return nullptr;
    }

    /// Replaces the text in the dialog's field, and presses Enter.
    template <typename Dialog>
    bool answer(const QString &words, const QString &fieldName = {})
    {
        Dialog *dialog = shown<Dialog>();
        if (!dialog || !focus(*dialog))
            return false;
        auto *field = dialog->template findChild<QLineEdit *>(fieldName);
        field->selectAll();
        QTest::keyClicks(field, words);
        QTest::keyClick(field, Qt::Key_Return);
        return settle() && focus(*m_window);
    }

    bool saveAs(const QString &name)
    {
        return answer<QFileDialog>(m_folder.filePath(name), "fileNameEdit");
    }

    bool bookmark(Duration time, const QString &note)
    {
        hover(pointAt("Cpu", time, 2));
        return press(Qt::Key_M) && answer<QInputDialog>(note);
    }

    QTemporaryDir m_folder;
    QString m_path;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toUtf8());
        qputenv("XDG_CONFIG_HOME", m_folder.filePath("config").toUtf8());
        qputenv("XDG_DATA_HOME", m_folder.filePath("data").toUtf8());
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        setUpApplication();
        setUpLook(*qApp);
    }

    void init()
    {
        m_path = writeFileIn(m_folder, QTest::currentTestFunction() + QString(".btf"),
                             QByteArray(kWakeups).replace("%1", kMarkupName));
        QVERIFY(openWindow());
    }

    void cleanup() { m_window.reset(); }

    void arrowsJoinWakerAndWoken()
    {
        const QImage plain = plot()->grab().toImage();
        QVERIFY(press(Qt::Key_A, Qt::ShiftModifier));
        const WakeupArrows &arrows = navigator().arrows();
        QCOMPARE(arrows.inView().size(), 2U);
        QVERIFY(plot()->grab().toImage() != plain);

        QVERIFY(click("Slow", 200us));
        QCOMPARE(arrows.ofSelection().size(), 1U);
        QCOMPARE(arrows.ofSelection().front().time, Time(300us));
        QCOMPARE(arrows.ofSelection().front().to->span, between(400us, 600us));
        QVERIFY(click("Slow", 650us));
        QVERIFY(arrows.ofSelection().empty());
        QVERIFY(click("Slow", 900us));
        QCOMPARE(arrows.ofSelection().size(), 1U);
        QCOMPARE(arrows.ofSelection().front().time, Time(800us));
        QCOMPARE(arrows.ofSelection().front().from->span, between(750us, 850us));
    }

    void bracketsGoToTheCauseAndBack()
    {
        QVERIFY(click("Slow", 650us));
        QVERIFY(press(Qt::Key_BracketLeft));
        QCOMPARE(selected(), between(400us, 600us)); // its preemptor
        QVERIFY(press(Qt::Key_BracketLeft));
        QCOMPARE(selected(), between(100us, 400us)); // which this activated
        QVERIFY(press(Qt::Key_BracketRight) && press(Qt::Key_BracketRight));
        QCOMPARE(selected(), between(600us, 700us));

        QVERIFY(click("Other", 820us) && press(Qt::Key_BracketLeft));
        QCOMPARE(selected(), between(750us, 850us)); // a timer is no task
        QVERIFY(press(Qt::Key_BracketRight));
        QCOMPARE(selected(), between(850us, 1000us));
    }

    void cursorsSnapAndCanBeDragged()
    {
        hover(pointAt("Slow", 400us, 4));
        QVERIFY(press(Qt::Key_1));
        hover(pointAt("Slow", 600us, -4));
        QVERIFY(press(Qt::Key_2));
        QCOMPARE(markers().betweenCursors(), between(400us, 600us));

        QVERIFY(drag(pointAt("Cpu", 600us), pointAt("Cpu", 100us, 3)));
        QCOMPARE(markers().betweenCursors(), between(100us, 400us));
        QVERIFY(!bench().selection().hasRange());
        QVERIFY(press(Qt::Key_3));
        QCOMPARE(bench().selection().range(), between(100us, 400us));

        QVERIFY(press(Qt::Key_0) && click("Other", 820us));
        QVERIFY(!markers().betweenCursors());
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(plot(), &leave);
        QVERIFY(press(Qt::Key_1) && press(Qt::Key_2));
        QCOMPARE(markers().betweenCursors(), between(750us, 850us));
    }

    void aRangeSnapsAndItsEndsMove()
    {
        QVERIFY(drag(pointAt("Slow", 100us, -3), pointAt("Slow", 600us, 3)));
        QCOMPARE(bench().selection().range(), between(100us, 600us));
        QVERIFY(drag(pointAt("Slow", 100us, 2), pointAt("Slow", 400us, -3)));
        QCOMPARE(bench().selection().range(), between(400us, 600us));
        QVERIFY(drag(pointAt("Slow", 600us), pointAt("Slow", 700us, 4), Qt::ControlModifier));
        QCOMPARE(bench().selection().range().start, Time(400us));
        QVERIFY(bench().selection().range().end > Time(702us));
    }

    void bookmarksComeBackAndStayText()
    {
        const QByteArray capture = contentsOf(m_path);
        QVERIFY(bookmark(400us, kMarkupName));
        QVERIFY(click("Other", 820us) && press(Qt::Key_M) && answer<QInputDialog>("was 1 and 2"));
        const std::vector<Bookmark> expected{{between(400us, 400us), kMarkupName},
                                             {between(750us, 850us), "was 1 and 2"}};
        bench().applySettings({});
        QVERIFY(settle());
        QVERIFY(markers().bookmarks() == expected);

        m_window.reset();
        QVERIFY(QDir(m_folder.filePath("cache")).removeRecursively());
        QVERIFY(openWindow());
        QVERIFY(markers().bookmarks() == expected);
        QCOMPARE(contentsOf(m_path), capture);

        hover({pointAt("Cpu", 400us, 5).x(), 10});
        QVERIFY(QToolTip::text().contains("&lt;img src=x"));
        QTest::mouseDClick(plot(), Qt::LeftButton, {}, {pointAt("Cpu", 400us, 5).x(), 10});
        QVERIFY(answer<QInputDialog>("renamed"));
        QCOMPARE(bookmarksOf(inputs()).front().note, "renamed");
    }

    void theListGoesToBookmarksAndDeletesThem()
    {
        QVERIFY(bookmark(400us, "first") && bookmark(700us, "second"));
        QVERIFY(press(Qt::Key_B, Qt::ControlModifier));
        QVERIFY(shown<BookmarkList>() && focus(*shown<BookmarkList>()));
        auto *list = shown<BookmarkList>()->findChild<QTreeWidget *>();
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(markers().destination(), Time(700us));
        QTest::keyClick(list, Qt::Key_Delete);
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        QVERIFY(settle());
        QVERIFY(bookmarksOf(inputs()) == std::vector({Bookmark{between(400us, 400us), "first"}}));
    }

    void anotherWindowsBookmarksAreKept()
    {
        const Bookmark theirs{{timeAt(kTimeLimitNs - 3), timeAt(kTimeLimitNs - 1)}, "théirs"};
        editBookmarks(inputs(), {.after = theirs});
        QVERIFY(bookmark(400us, "mine"));
        const std::vector<Bookmark> both{{between(400us, 400us), "mine"}, theirs};
        QVERIFY(bookmarksOf(inputs()) == both);
        QVERIFY(markers().bookmarks() == both);
    }

    void unreadableNotesAreLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut") << QByteArray("{\"version\":1,\"bookmarks\":[{\"no") << "damaged";
        QTest::newRow("no time") << QByteArray("{\"version\":1,\"bookmarks\":[{}]}") << "damaged";
        QTest::newRow("newer") << QByteArray("{\"version\":2,\"bookmarks\":[]}") << "newer version";
    }

    void unreadableNotesAreLeftAlone()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, cause);
        const Path file = *notesFileOf(inputs());
        std::filesystem::create_directories(file.parent_path());
        writeFile(file, contents);
        QVERIFY(bookmark(400us, "kept"));
        QVERIFY(m_window->findChild<Banner *>()->text().contains(cause));
        QCOMPARE(contentsOf(toQString(file)), contents);

        std::filesystem::remove(file);
        QVERIFY(bookmark(700us, "later"));
        QCOMPARE(bookmarksOf(inputs()).size(), 2U);
        std::filesystem::remove(file);
    }

    void searchCountsAndSteps()
    {
        QVERIFY(bookmark(700us, "why so slow?"));
        const TimeRange visible = timeline().visibleRange();
        QVERIFY(press(Qt::Key_Slash));
        QTest::keyClicks(searchBox(), "low");
        QVERIFY(settle());
        QCOMPARE(timeline().visibleRange(), visible); // the W was only a letter
        QCOMPARE(searchBox()->findChild<QLabel *>()->text(), "4 found");

        QVERIFY(press(Qt::Key_Return));
        QCOMPARE(selected(), between(100us, 400us));
        QVERIFY(press(Qt::Key_Return) && press(Qt::Key_Return));
        QCOMPARE(markers().destination(), Time(700us));
        QVERIFY(press(Qt::Key_Return) && press(Qt::Key_Return));
        QCOMPARE(selected(), between(100us, 400us));
        QVERIFY(press(Qt::Key_Return, Qt::ShiftModifier));
        QCOMPARE(selected(), between(850us, 1000us));

        QVERIFY(press(Qt::Key_Escape));
        QCOMPARE(m_window->focusWidget(), &timeline());
        QCOMPARE(selected(), between(850us, 1000us));
        QVERIFY(press(Qt::Key_F, Qt::ControlModifier));
        QTest::keyClicks(searchBox(), "<img");
        QVERIFY(press(Qt::Key_Return));
        QCOMPARE(selected(), between(400us, 600us));
    }

    void goesToATime()
    {
        QVERIFY(click("Other", 820us) && press(Qt::Key_F));
        QVERIFY(press(Qt::Key_G, Qt::ControlModifier) && answer<TimeDialog>("0.3 ms"));
        const TimeRange visible = timeline().visibleRange();
        QCOMPARE(visible.start + visible.length() / 2, Time(300us));
        QVERIFY(press(Qt::Key_G, Qt::ControlModifier) && answer<TimeDialog>("-50us"));
        QCOMPARE(markers().destination(), Time(250us));

        QVERIFY(press(Qt::Key_G, Qt::ControlModifier));
        auto *field = shown<TimeDialog>()->findChild<QLineEdit *>();
        QTest::keyClicks(field, "2s");
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(shown<TimeDialog>()); // that is past the end
    }

    void readsTimesAsTheyAreWritten()
    {
        const auto read = [](const QString &words, TimeBase base = TimeBase::Nanoseconds) {
            return parseTime(words, Time(1s), base);
        };
        QCOMPARE(read("1,234.5\u00a0µs"), Time(1234500ns));
        QCOMPARE(read("+ 2ms"), Time(1002ms));
        QCOMPARE(read("=-2ms"), Time(-2ms));
        QCOMPARE(read("1,500 ticks", TimeBase::Ticks), timeAt(1500));
        QVERIFY(!read("2ms", TimeBase::Ticks));
        for (const char *wrong : {"", "1,5ms", "soon", "+", "99999999999999s"})
            QVERIFY2(!read(wrong), wrong);
    }

    void aRunOfZoomStepsIsOneEntryOfHistory()
    {
        const TimeRange whole = timeline().visibleRange();
        QVERIFY(press(Qt::Key_W) && press(Qt::Key_W) && press(Qt::Key_D));
        const TimeRange zoomed = timeline().visibleRange();
        QVERIFY(click("Cpu", 500us) && press(Qt::Key_F));

        QVERIFY(press(Qt::Key_Left, Qt::AltModifier));
        QCOMPARE(timeline().visibleRange(), zoomed);
        QCOMPARE(selected(), between(400us, 600us));
        QVERIFY(press(Qt::Key_Left, Qt::AltModifier));
        QVERIFY(bench().selection().item().empty());
        QVERIFY(press(Qt::Key_Left, Qt::AltModifier));
        QCOMPARE(timeline().visibleRange(), whole);
        QVERIFY(press(Qt::Key_Right, Qt::AltModifier));
        QCOMPARE(timeline().visibleRange(), zoomed);
        QVERIFY(press(Qt::Key_S));
        QVERIFY(!navigator().history().canGo(Direction::Later));
    }

    void aHeldKeyGlidesUntilItIsReleased()
    {
        QTest::keyPress(&timeline(), Qt::Key_W);
        QTRY_VERIFY(timeline().visibleRange().length() < 300us);
        QTest::keyRelease(&timeline(), Qt::Key_W);
        const TimeRange reached = timeline().visibleRange();
        QTest::qWait(60);
        QCOMPARE(timeline().visibleRange(), reached);
    }

    void thePaletteAndTheSheetFollowTheMenus()
    {
        QVERIFY(click("Cpu", 500us));
        QVERIFY(press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier));
        QVERIFY(answer<CommandPalette>("selection fit"));
        QCOMPARE(timeline().visibleRange(), between(300us, 700us));

        QVERIFY(press(Qt::Key_Question));
        QString sheet;
        for (const QLabel *label : shown<QDialog>()->findChildren<QLabel *>())
            sheet += label->text() + '\n';
        QVERIFY(sheet.contains("Waker or Preemptor\n[\n"));

        QSet<QKeySequence> taken;
        for (const Command &command : commandsIn(*m_window->menuBar())) {
            for (const QKeySequence &key : command.action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                QVERIFY(sheet.contains(key.toString(QKeySequence::NativeText)));
                taken << key;
            }
        }
    }

    void exportsTheSelectedRangeButNeverOverTheCapture()
    {
        const QByteArray capture = contentsOf(m_path);
        QVERIFY(drag(pointAt("Cpu", 750us), pointAt("Cpu", 1000us)));
        QVERIFY(press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier));
        QRadioButton *slices = shown<ExportDialog>()->findChildren<QRadioButton *>().at(2);
        QTest::keyClick(slices, Qt::Key_Space);
        QTest::keyClick(slices, Qt::Key_Return);
        QVERIFY(saveAs("slices"));
        const QByteArray csv = contentsOf(m_folder.filePath("slices.csv"));
        QVERIFY(csv.contains("Other") && csv.contains("Slow") && !csv.contains("<img"));

        QVERIFY(press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier));
        QTest::keyClick(shown<ExportDialog>(), Qt::Key_Return);
        shown<QFileDialog>()->setOption(QFileDialog::DontConfirmOverwrite);
        QVERIFY(saveAs(m_path));
        QVERIFY(m_window->findChild<Banner *>()->text().contains(QFileInfo(m_path).fileName()));
        QCOMPARE(contentsOf(m_path), capture);
    }

    void aCancelledExportLeavesNoFile()
    {
        QVERIFY(press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier));
        QTest::keyClick(shown<ExportDialog>(), Qt::Key_Return);
        const auto gate = std::make_shared<QSemaphore>();
        bench().session().ask(
            {this, 0, Queries::Pace::Slow}, [gate](Store &) { return gate->tryAcquire(1, 20'000); },
            [](bool) {});
        auto *name = shown<QFileDialog>()->findChild<QLineEdit *>("fileNameEdit");
        name->setText(m_folder.filePath("cancelled.btf"));
        QTest::keyClick(name, Qt::Key_Return);

        const Banner *progress = m_window->findChildren<Banner *>().constLast();
        QTRY_VERIFY(progress->isVisible() && progress->text().contains("cancelled.btf"));
        QTest::mouseClick(progress->findChild<QPushButton *>(), Qt::LeftButton);
        gate->release();
        QVERIFY(settle());
        QVERIFY(!QFile::exists(m_folder.filePath("cancelled.btf")));
        QVERIFY(!m_window->findChild<Banner *>()->isVisible());
    }

    void picturesShowWhatIsInView()
    {
        QVERIFY(bookmark(400us, "a <b>note"));
        hover(pointAt("Cpu", 100us));
        QVERIFY(press(Qt::Key_1));
        hover(pointAt("Cpu", 850us));
        QVERIFY(press(Qt::Key_2));

        QVERIFY(press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier) && saveAs("view.svg"));
        const QString svg = contentsOf(m_folder.filePath("view.svg"));
        QVERIFY(svg.contains("a &lt;b&gt;note"));
        QVERIFY(svg.contains("Δ 750\u00a0µ")); // SVG text is split where the script changes
        QVERIFY(svg.contains("&lt;img") && !svg.contains("<img"));

        QVERIFY(press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier) && saveAs("view"));
        QVERIFY(press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier));
        QImage copied = QApplication::clipboard()->image();
        QCOMPARE(copied.size(), plot()->size() * 2);
        copied.setDevicePixelRatio(1);
        QCOMPARE(QImage(m_folder.filePath("view.png")), copied);
    }
};

QTEST_MAIN(NavigationTest)
#include "navigation_test.moc"
