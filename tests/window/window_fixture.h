#pragma once

#include "app/gui/banner.h"
#include "app/gui/export/save.h"
#include "app/gui/main_window.h"
#include "app/gui/navigation/navigator.h"
#include "app/gui/preferences.h"
#include "app/gui/workbench.h"
#include "app/session/disk_watcher.h"
#include "app/session/paths.h"
#include "app/session/saved_layouts.h"
#include "app/setup.h"
#include "tests/support/hand_made_trace.h"
#include "widgets/sql/sql_panel.h"
#include "widgets/timeline/timeline_view.h"

#include <QApplication>
#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>
#include <QToolButton>

namespace cpt::test {

/// Provides a laptop-sized window, with a folder for captures and preferences of its own. A test
/// inherits the fixture, and calls startAfresh() from init().
class WindowFixture {
public:
    static constexpr int kPatienceMs = 20'000;
    static constexpr QSize kLaptop{1366, 700};

    explicit WindowFixture(OpenRequest defaults = {.flags = {.counters = {{"misses"}}}})
        : m_defaults(std::move(defaults))
    {
        for (const char *name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qputenv(name, m_home.filePath(name).toUtf8());
        qunsetenv("GTK_THEME");
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        setUpApplication();
        setUpLook();
    }

    /// Makes a new window and an empty folder, and clears preferences, layouts and bookmarks.
    void startAfresh()
    {
        window.reset();
        preferences().clear();
        if (layoutFolder().startsWith(m_home.path()))
            QDir(layoutFolder()).removeRecursively();
        QDir(m_home.filePath("XDG_DATA_HOME/counterpoint/notes")).removeRecursively();
        folder = QTemporaryDir();
        restart(kLaptop);
    }

    /// Makes a new window, as at the next run. Without a `size`, the window chooses its own.
    void restart(QSize size = {})
    {
        window.reset();
        window = std::make_unique<MainWindow>(m_defaults);
        if (size.isValid())
            window->resize(size);
        window->show();
        activate(*window);
    }

    static bool activate(QWidget &widget)
    {
        widget.activateWindow();
        return QTest::qWaitForWindowActive(&widget);
    }

    template <typename Condition>
    static bool eventually(Condition condition)
    {
        return QTest::qWaitFor(condition, kPatienceMs);
    }

    /// Waits for a capture, and for all that is done in the background.
    bool settle() const
    {
        const auto isIdle = [&] { return window->workbench() && window->runner().isIdle(); };
        // It waits twice, since one query's result can start another query.
        return (QTest::qWait(1), eventually(isIdle)) && (QTest::qWait(1), eventually(isIdle));
    }

    bool open(const QString &path) const
    {
        window->open({toPath(path)});
        return settle();
    }

    bool clickFirstSample() const
    {
        click(window->findChild<QPushButton *>("card"));
        return settle();
    }

    static void click(QWidget *widget) { QTest::mouseClick(widget, Qt::LeftButton); }

    /// Sends a key through the window system, so that shortcuts, popups and the focus all apply.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWindow(), key, modifiers);
    }

    static void type(const QByteArray &letters)
    {
        for (const char letter : letters)
            QTest::keyClick(QApplication::focusWindow(), letter);
    }

    /// Sends a key to the widget that has the focus, and waits for any background work.
    bool perform(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(window->focusWidget(), key, modifiers);
        return settle();
    }

    const Row &laneCalled(const QString &title) const
    {
        const Rows &rows = timeline().scene().rows;
        const auto found = std::ranges::find(rows, title, &Row::title);
        if (found == rows.end())
            qFatal("No lane is called %s", qPrintable(title));
        return *found;
    }

    /// Returns where `time` is drawn in the lane called `title`, plus `offset` pixels to the right.
    QPoint pointAt(const QString &title, Duration time, int offset = 0) const
    {
        const Scene scene = timeline().scene();
        const double y = laneCalled(title).footIn(scene.laneArea(laneCalled(title))).center().y();
        return QPointF(scene.viewport.xOf(Time(time)) + offset, y).toPoint();
    }

    bool clickLane(const QString &title, Duration time) const
    {
        QTest::mouseClick(plot(), Qt::LeftButton, {}, pointAt(title, time));
        return settle();
    }

    void hover(QPoint at) const
    {
        QMouseEvent move(QEvent::MouseMove, at, plot()->mapToGlobal(at), {}, {}, {});
        QApplication::sendEvent(plot(), &move);
    }

    bool drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mousePress(plot(), Qt::LeftButton, modifiers, from);
        QTest::mouseMove(plot(), to);
        QTest::mouseRelease(plot(), Qt::LeftButton, modifiers, to);
        return settle();
    }

    template <typename Dialog>
    Dialog *shown() const
    {
        for (Dialog *dialog : window->findChildren<Dialog *>()) {
            if (dialog->isVisible())
                return dialog;
        }
        return nullptr;
    }

    /// Replaces the text in the dialog's field, and presses Enter.
    template <typename Dialog>
    bool answer(const QString &words, const QString &fieldName = {}) const
    {
        Dialog *dialog = shown<Dialog>();
        if (!dialog || !activate(*dialog))
            return false;
        auto *field = dialog->template findChild<QLineEdit *>(fieldName);
        field->selectAll();
        QTest::keyClicks(field, words);
        QTest::keyClick(field, Qt::Key_Return);
        return settle() && activate(*window);
    }

    /// Adds a bookmark at `time`. The capture must have a core called Cpu.
    bool bookmark(Duration time, const QString &note) const
    {
        hover(pointAt("Cpu", time, 2));
        return perform(Qt::Key_M) && answer<QInputDialog>(note);
    }

    template <typename Panel>
    QTableView &table() const
    {
        return *window->findChild<Panel *>()->template findChild<QTableView *>();
    }

    Workbench &workbench() const { return *window->workbench(); }
    TimelineView &timeline() const { return workbench().timeline(); }
    QWidget *plot() const { return timeline().viewport(); }
    Selection &selection() const { return workbench().selection(); }
    Navigator &navigator() const { return workbench().navigator(); }
    const Capture &capture() const { return *workbench().session().capture(); }
    QToolButton *verdict() const { return window->findChild<QToolButton *>("verdict"); }
    Banner *banner() const { return window->findChild<Banner *>(); }
    QPushButton *offer() const { return banner()->findChild<QPushButton *>("offer"); }
    QString configPath() const { return folder.filePath("counterpoint.toml"); }

    bool verdictBecomes(const QString &words) const
    {
        return eventually([&] { return verdict()->text() == words; }) && settle();
    }

    bool bannerSays(const QString &words) const
    {
        return eventually(
            [&] { return banner()->isVisible() && banner()->text().contains(words); });
    }

    static QString wordsIn(const QWidget &widget)
    {
        QString words;
        for (const QLabel *label : widget.findChildren<QLabel *>())
            words += label->isVisible() ? label->text().replace(QChar::Nbsp, ' ') + '\n' : "";
        return words;
    }

private:
    QTemporaryDir m_home; ///< Declared first, since a window writes there when it is destroyed.
    OpenRequest m_defaults;

public:
    QTemporaryDir folder;
    std::unique_ptr<MainWindow> window;
};

} // namespace cpt::test
