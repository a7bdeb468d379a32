#pragma once

#include "app/gui/banner.h"
#include "app/gui/main_window.h"
#include "app/gui/preferences.h"
#include "app/gui/workbench.h"
#include "app/session/disk_watcher.h"
#include "app/session/paths.h"
#include "app/setup.h"
#include "tests/app/hand_made_trace.h"
#include "widgets/timeline/timeline_view.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>

namespace cpt::test {

/// A window of a laptop's size, with a folder for captures, and preferences of its own.
class WindowFixture {
public:
    static constexpr int kPatienceMs = 20'000;

    WindowFixture()
    {
        static const QTemporaryDir home;
        if (QCoreApplication::applicationName() != "counterpoint") {
            for (const char *name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
                qputenv(name, home.filePath(name).toUtf8());
            qunsetenv("GTK_THEME");
            QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
            setUpApplication();
            setUpLook(*qApp);
        }
        preferences().clear();
        restart();
        window->resize(1366, 700);
    }

    void restart()
    {
        window = std::make_unique<MainWindow>(OpenRequest{.flags = {.counters = {{"misses"}}}});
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

    bool settle() const
    {
        return eventually([&] { return window->workbench() && workbench().session().isIdle(); });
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

    /// Through the window system, so that shortcuts, popups and the focus all have their say.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWindow(), key, modifiers);
    }

    static void type(const QByteArray &letters)
    {
        for (const char letter : letters)
            QTest::keyClick(QApplication::focusWindow(), letter);
    }

    bool clickLane(const QString &title, Duration time) const
    {
        const Scene scene = workbench().timeline().scene();
        for (const Row &row : scene.rows) {
            const QPointF at(scene.viewport.xOf(Time(time)), scene.laneArea(row).center().y());
            if (row.title == title) {
                QTest::mouseClick(workbench().timeline().viewport(), Qt::LeftButton, {},
                                  at.toPoint());
                return settle();
            }
        }
        return false;
    }

    Workbench &workbench() const { return *window->workbench(); }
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

    QTemporaryDir folder;
    std::unique_ptr<MainWindow> window;
};

} // namespace cpt::test
