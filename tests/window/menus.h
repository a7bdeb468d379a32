#pragma once

#include <QApplication>
#include <QMenu>
#include <QTest>

namespace cpt::test {

/// Clicks each title of `path` in turn, starting in the open menu.
inline bool clickThroughMenu(const QStringList &path)
{
    for (const QString &title : path) {
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        const QList<QAction *> actions = menu ? menu->actions() : QList<QAction *>();
        const auto found = std::find_if(actions.begin(), actions.end(), [&](QAction *action) {
            return action->text().remove('&') == title && action->isEnabled();
        });
        if (found == actions.end()) {
            while (QWidget *open = QApplication::activePopupWidget())
                open->close();
            return false;
        }
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
        if (!QTest::qWaitFor([&] { return QApplication::activePopupWidget() != menu; }))
            return false;
    }
    return true;
}

} // namespace cpt::test
