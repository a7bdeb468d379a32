#pragma once

#include "tests/window/window_fixture.h"

#include <QMenu>

namespace cpt::test {

/// Adds the steps with which a user arranges lanes and uses their menus.
class LanesFixture : public WindowFixture {
public:
    using WindowFixture::WindowFixture;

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
        return {60, qRound(timeline().scene().headerArea(laneCalled(title)).bottom()) - 11 + below};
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

private:
    int m_files = 0;
};

} // namespace cpt::test
