#pragma once

#include "tests/window/menus.h"
#include "tests/window/window_fixture.h"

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
        return {60, qRound(timeline().scene().headerArea(laneCalled(title)).center().y()) + below};
    }

    void clickAt(QPoint point, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(plot(), button, {}, point);
    }

    bool choose(const QStringList &path) { return clickThroughMenu(path) && settle(); }

    bool chooseFor(const QString &title, const QStringList &path)
    {
        clickAt(header(title), Qt::RightButton);
        return choose(path);
    }

private:
    int m_files = 0;
};

} // namespace cpt::test
