#include "app/gui/navigation/command_palette.h"
#include "app/session/bookmark_file.h"
#include "app/session/cache.h"
#include "model/platform/destination.h"
#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/navigation/bookmark_list.h"
#include "widgets/navigation/search_box.h"
#include "widgets/navigation/time_dialog.h"

#include <QMenuBar>
#include <QToolTip>
#include <QTreeWidget>

namespace navigation_test {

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
class NavigationTest : public QObject, WindowFixture {
    Q_OBJECT

    Markers &markers() { return navigator().markers(); }
    SearchBox *searchBox() { return window->findChild<SearchBox *>(); }
    TimeRange selected() { return selection().item().span().value_or(TimeRange{}); }
    std::vector<Path> inputs() const { return {toPath(m_path)}; }

    QString m_path;

private slots:
    void init()
    {
        startAfresh();
        m_path =
            writeFileIn(folder, "wakeups.btf", QByteArray(kWakeups).replace("%1", kMarkupName));
        QVERIFY(open(m_path));
    }

    void arrowsJoinWakerAndWoken()
    {
        const QImage plain = plot()->grab().toImage();
        QVERIFY(perform(Qt::Key_A, Qt::ShiftModifier));
        const Arrows &arrows = navigator().arrows();
        QCOMPARE(arrows.inView().wakeups.size(), 2U);
        QVERIFY(plot()->grab().toImage() != plain);

        QVERIFY(clickLane("Slow", 200us));
        QCOMPARE(arrows.ofSelection().wakeups.size(), 1U);
        QCOMPARE(arrows.ofSelection().wakeups.front().time, Time(300us));
        QCOMPARE(arrows.ofSelection().wakeups.front().to->span, between(400us, 600us));
        QVERIFY(clickLane("Slow", 650us));
        QVERIFY(arrows.ofSelection().wakeups.empty());
        QVERIFY(clickLane("Slow", 900us));
        QCOMPARE(arrows.ofSelection().wakeups.size(), 1U);
        QCOMPARE(arrows.ofSelection().wakeups.front().time, Time(800us));
        QCOMPARE(arrows.ofSelection().wakeups.front().from->span, between(750us, 850us));
    }

    void bracketsGoToTheCauseAndBack()
    {
        QVERIFY(clickLane("Slow", 650us));
        QVERIFY(perform(Qt::Key_BracketLeft));
        QCOMPARE(selected(), between(400us, 600us)); // This slice preempted Slow.
        QVERIFY(perform(Qt::Key_BracketLeft));
        QCOMPARE(selected(), between(100us, 400us)); // This slice activated the preemptor.
        QVERIFY(perform(Qt::Key_BracketRight) && perform(Qt::Key_BracketRight));
        QCOMPARE(selected(), between(600us, 700us));

        QVERIFY(clickLane("Other", 820us) && perform(Qt::Key_BracketLeft));
        QCOMPARE(selected(), between(750us, 850us)); // It stays, since a timer is not a task.
        QVERIFY(perform(Qt::Key_BracketRight));
        QCOMPARE(selected(), between(850us, 1000us));
    }

    void cursorsSnapAndCanBeDragged()
    {
        hover(pointAt("Slow", 400us, 4));
        QVERIFY(perform(Qt::Key_1));
        hover(pointAt("Slow", 600us, -4));
        QVERIFY(perform(Qt::Key_2));
        QCOMPARE(markers().betweenCursors(), between(400us, 600us));

        QVERIFY(drag(pointAt("Cpu", 600us), pointAt("Cpu", 100us, 3)));
        QCOMPARE(markers().betweenCursors(), between(100us, 400us));
        QVERIFY(!selection().hasRange());
        QVERIFY(perform(Qt::Key_3));
        QCOMPARE(selection().range(), between(100us, 400us));

        QVERIFY(perform(Qt::Key_0) && clickLane("Other", 820us));
        QVERIFY(!markers().betweenCursors());
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(plot(), &leave);
        QVERIFY(perform(Qt::Key_1) && perform(Qt::Key_2));
        QCOMPARE(markers().betweenCursors(), between(750us, 850us));
    }

    void aRangeSnapsAndItsEndsMove()
    {
        QVERIFY(drag(pointAt("Slow", 100us, -3), pointAt("Slow", 600us, 3)));
        QCOMPARE(selection().range(), between(100us, 600us));
        QVERIFY(drag(pointAt("Slow", 100us, 2), pointAt("Slow", 400us, -3)));
        QCOMPARE(selection().range(), between(400us, 600us));
        QVERIFY(drag(pointAt("Slow", 600us), pointAt("Slow", 700us, 4), Qt::ControlModifier));
        QCOMPARE(selection().range().start, Time(400us));
        QVERIFY(selection().range().end > Time(702us));
    }

    void bookmarksComeBackAndStayText()
    {
        const QByteArray bytes = contentsOf(m_path);
        QVERIFY(bookmark(400us, kMarkupName));
        QVERIFY(clickLane("Other", 820us) && perform(Qt::Key_M)
                && answer<QInputDialog>("was 1 and 2"));
        const std::vector<Bookmark> expected{{between(400us, 400us), kMarkupName},
                                             {between(750us, 850us), "was 1 and 2"}};
        workbench().applySettings({});
        QVERIFY(settle());
        QVERIFY(markers().bookmarks() == expected);

        restart(kLaptop);
        std::filesystem::remove_all(Cache().folder());
        QVERIFY(open(m_path));
        QVERIFY(markers().bookmarks() == expected);
        QCOMPARE(contentsOf(m_path), bytes);

        hover({pointAt("Cpu", 400us, 5).x(), 10});
        QVERIFY(QToolTip::text().contains("&lt;img src=x"));
        QTest::mouseDClick(plot(), Qt::LeftButton, {}, {pointAt("Cpu", 400us, 5).x(), 10});
        QVERIFY(answer<QInputDialog>("renamed"));
        QCOMPARE(BookmarkFile(inputs()).bookmarks().front().note, "renamed");
    }

    void theListGoesToBookmarksAndDeletesThem()
    {
        QVERIFY(bookmark(400us, "first") && bookmark(700us, "second"));
        QVERIFY(perform(Qt::Key_B, Qt::ControlModifier));
        QVERIFY(shown<BookmarkList>() && activate(*shown<BookmarkList>()));
        auto *list = shown<BookmarkList>()->findChild<QTreeWidget *>();
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(markers().destination(), Time(700us));
        QTest::keyClick(list, Qt::Key_Delete);
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        QVERIFY(settle());
        QVERIFY(BookmarkFile(inputs()).bookmarks()
                == std::vector({Bookmark{between(400us, 400us), "first"}}));
    }

    void anotherWindowsBookmarksAreKept()
    {
        const Bookmark theirs{{timeAt(kTimeLimitNs - 3), timeAt(kTimeLimitNs - 1)}, "théirs"};
        BookmarkFile(inputs()).edit({.after = theirs});
        QVERIFY(bookmark(400us, "mine"));
        const std::vector<Bookmark> both{{between(400us, 400us), "mine"}, theirs};
        QVERIFY(BookmarkFile(inputs()).bookmarks() == both);
        QVERIFY(markers().bookmarks() == both);
    }

    void unreadableNotesAreLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut") << QByteArray("{\"version\":1,\"bookmarks\":[{\"no") << "damaged";
        QTest::newRow("no time") << QByteArray("{\"version\":1,\"bookmarks\":[{}]}") << "damaged";
        QTest::newRow("newer") << QByteArray("{\"version\":3,\"bookmarks\":[]}") << "newer version";
    }

    void unreadableNotesAreLeftAlone()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, cause);
        const Path file = BookmarkFile(inputs()).file();
        std::filesystem::create_directories(file.parent_path());
        writeFile(file, contents);
        QVERIFY(bookmark(400us, "kept"));
        QVERIFY(banner()->text().contains(cause));
        QCOMPARE(contentsOf(toQString(file)), contents);

        std::filesystem::remove(file);
        QVERIFY(bookmark(700us, "later"));
        QCOMPARE(BookmarkFile(inputs()).bookmarks().size(), 2U);
        std::filesystem::remove(file);
    }

    void searchCountsAndSteps()
    {
        QVERIFY(bookmark(700us, "why so slow?"));
        const TimeRange visible = timeline().visibleRange();
        QVERIFY(perform(Qt::Key_Slash));
        QTest::keyClicks(searchBox(), "low");
        QVERIFY(settle());
        QCOMPARE(timeline().visibleRange(), visible); // The W was typed, and did not zoom.
        QCOMPARE(searchBox()->findChild<QLabel *>()->text(), "4 found");

        QVERIFY(perform(Qt::Key_Return));
        QCOMPARE(selected(), between(100us, 400us));
        QVERIFY(perform(Qt::Key_Return) && perform(Qt::Key_Return));
        QCOMPARE(markers().destination(), Time(700us));
        QVERIFY(perform(Qt::Key_Return) && perform(Qt::Key_Return));
        QCOMPARE(selected(), between(100us, 400us));
        QVERIFY(perform(Qt::Key_Return, Qt::ShiftModifier));
        QCOMPARE(selected(), between(850us, 1000us));

        QVERIFY(perform(Qt::Key_Escape));
        QCOMPARE(window->focusWidget(), &timeline());
        QCOMPARE(selected(), between(850us, 1000us));
        QVERIFY(perform(Qt::Key_F, Qt::ControlModifier));
        QTest::keyClicks(searchBox(), "<img");
        QVERIFY(perform(Qt::Key_Return));
        QCOMPARE(selected(), between(400us, 600us));
    }

    void goesToATime()
    {
        QVERIFY(clickLane("Other", 820us) && perform(Qt::Key_F));
        QVERIFY(perform(Qt::Key_G, Qt::ControlModifier) && answer<TimeDialog>("0.3 ms"));
        const TimeRange visible = timeline().visibleRange();
        QCOMPARE(visible.start + visible.length() / 2, Time(300us));
        QVERIFY(perform(Qt::Key_G, Qt::ControlModifier) && answer<TimeDialog>("-50us"));
        QCOMPARE(markers().destination(), Time(250us));

        QVERIFY(perform(Qt::Key_G, Qt::ControlModifier));
        auto *field = shown<TimeDialog>()->findChild<QLineEdit *>();
        QTest::keyClicks(field, "2s");
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(shown<TimeDialog>()); // That time is past the end, so the dialog stays.
    }

    void readsTimesAsTheyAreWritten()
    {
        const auto read = [](const QString &words, TimeBase base = TimeBase::Nanoseconds) {
            return parseTime(words, Time(1s), {base});
        };
        QCOMPARE(read("1,234.5\u00a0µs"), Time(1234500ns));
        QCOMPARE(read("1,5 msec"), Time(1500us));
        QCOMPARE(read("+ 2ms"), Time(1002ms));
        QCOMPARE(read("=-2ms"), Time(-2ms));
        QCOMPARE(read("1,500 ticks", TimeBase::Ticks), timeAt(1500));
        QVERIFY(!read("2ms", TimeBase::Ticks));
        for (const char *wrong : {"", "1.5", "soon", "+", "99999999999999s"})
            QVERIFY2(!read(wrong), wrong);
    }

    void aRunOfZoomStepsIsOneEntryOfHistory()
    {
        const TimeRange whole = timeline().visibleRange();
        QVERIFY(perform(Qt::Key_W) && perform(Qt::Key_W) && perform(Qt::Key_D));
        const TimeRange zoomed = timeline().visibleRange();
        QVERIFY(clickLane("Cpu", 500us) && perform(Qt::Key_F));

        QVERIFY(perform(Qt::Key_Left, Qt::AltModifier));
        QCOMPARE(timeline().visibleRange(), zoomed);
        QCOMPARE(selected(), between(400us, 600us));
        QVERIFY(perform(Qt::Key_Left, Qt::AltModifier));
        QVERIFY(selection().item().empty());
        QVERIFY(perform(Qt::Key_Left, Qt::AltModifier));
        QCOMPARE(timeline().visibleRange(), whole);
        QVERIFY(perform(Qt::Key_Right, Qt::AltModifier));
        QCOMPARE(timeline().visibleRange(), zoomed);
        QVERIFY(perform(Qt::Key_S));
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
        QVERIFY(clickLane("Cpu", 500us));
        QVERIFY(perform(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier));
        QVERIFY(answer<CommandPalette>("selection fit"));
        QCOMPARE(timeline().visibleRange(), between(300us, 700us));

        QVERIFY(perform(Qt::Key_Question));
        QString sheet;
        for (const QLabel *label : shown<QDialog>()->findChildren<QLabel *>())
            sheet += label->text() + '\n';
        QVERIFY(sheet.contains("Waker or Preemptor\n[\n"));

        QSet<QKeySequence> taken;
        for (const MenuCommand &command : commandsIn(*window->menuBar())) {
            for (const QKeySequence &key : command.action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                QVERIFY(sheet.contains(key.toString(QKeySequence::NativeText)));
                taken << key;
            }
        }
    }
};

CPT_TEST(NavigationTest)

} // namespace navigation_test

#include "navigation_test.moc"
