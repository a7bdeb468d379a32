#include "app/gui/navigation/navigation_actions.h"

#include "app/gui/navigation/command_palette.h"
#include "app/gui/workbench.h"
#include "widgets/navigation/search_box.h"

#include <QMenu>
#include <QMenuBar>
#include <QToolBar>

namespace cpt {

NavigationActions::NavigationActions(QMenu &go, QObject *parent)
    : QObject(parent), m_search(new SearchBox)
{
    m_back = add(go, tr("&Back"), {Qt::ALT | Qt::Key_Left},
                 [this] { m_navigator->history().go(Direction::Earlier); });
    m_forward = add(go, tr("Fo&rward"), {Qt::ALT | Qt::Key_Right},
                    [this] { m_navigator->history().go(Direction::Later); });
    add(go, tr("Go to &Time…"), {Qt::CTRL | Qt::Key_G}, [this] { m_navigator->askForTime(); });
    go.addSeparator();
    add(go, tr("&Waker or Preemptor"), {Qt::Key_BracketLeft},
        [this] { m_navigator->followCause(Direction::Earlier); });
    add(go, tr("Wo&ken or Preempted"), {Qt::Key_BracketRight},
        [this] { m_navigator->followCause(Direction::Later); });
}

void NavigationActions::addTheRest(QMenuBar &menus, QMenu &view, QMenu &go, QToolBar &tools)
{
    m_allArrows = add(view, tr("&All Wake-up Arrows"), {Qt::SHIFT | Qt::Key_A},
                      [this] { m_navigator->arrows().setShowingAll(m_allArrows->isChecked()); });
    m_allArrows->setCheckable(true);
    addSearch(go, tools);
    go.addSeparator();
    go.addAction(tr("C&ommands…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                 [&menus] { (new CommandPalette(menus))->open(); });
    addMarks(*menus.addMenu(tr("&Marks")));
}

void NavigationActions::setWorkbench(Workbench *workbench)
{
    if (m_workbench != workbench) {
        m_navigator = nullptr; // it goes with its workbench
        m_workbench = workbench;
        m_search->clear();
        m_search->setCount(std::nullopt);
    }
    if (workbench && !m_navigator) {
        m_navigator = new Navigator(*workbench);
        connect(m_search, &SearchBox::textChanged, &m_navigator->finder(), &Finder::find);
        connect(m_search, &SearchBox::focused, m_navigator,
                [this] { m_search->setNames(m_navigator->finder().names()); });
        connect(m_search, &SearchBox::dismissed, workbench, qOverload<>(&QWidget::setFocus));
        connect(&m_navigator->finder(), &Finder::counted, m_search, &SearchBox::setCount);
        connect(&m_navigator->history(), &ViewHistory::changed, this,
                &NavigationActions::updateStates);
        connect(&m_navigator->markers(), &Markers::changed, this, &NavigationActions::updateStates);
    }
    if (workbench) {
        m_navigator->attachToViews();
        m_navigator->arrows().setShowingAll(m_allArrows->isChecked());
    }
    for (QAction *action : m_actions)
        action->setEnabled(workbench != nullptr);
    updateStates();
}

void NavigationActions::updateStates()
{
    m_back->setEnabled(m_navigator && m_navigator->history().canGo(Direction::Earlier));
    m_forward->setEnabled(m_navigator && m_navigator->history().canGo(Direction::Later));
    const std::optional<TimeRange> span =
        m_navigator ? m_navigator->markers().betweenCursors() : std::nullopt;
    m_between->setEnabled(span && span->start < span->end);
}

QAction *NavigationActions::add(QMenu &menu, const QString &title, const QList<QKeySequence> &keys,
                                const std::function<void()> &act)
{
    QAction *action = menu.addAction(title, this, act);
    action->setShortcuts(keys);
    m_actions << action;
    return action;
}

void NavigationActions::addSearch(QMenu &menu, QToolBar &tools)
{
    add(menu, tr("&Find"), {Qt::Key_Slash, Qt::CTRL | Qt::Key_F}, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    add(menu, tr("Find Ne&xt"), {Qt::Key_F3}, [this] { findNext(Direction::Later); });
    add(menu, tr("Find Previo&us"), {Qt::SHIFT | Qt::Key_F3},
        [this] { findNext(Direction::Earlier); });
    connect(m_search, &SearchBox::stepped, this, &NavigationActions::findNext);
    tools.addSeparator();
    tools.addWidget(m_search);
}

void NavigationActions::findNext(Direction direction)
{
    if (m_search->text().isEmpty())
        m_search->setFocus();
    else
        m_navigator->finder().step(direction, m_workbench->timeline().visibleRange());
}

void NavigationActions::addMarks(QMenu &menu)
{
    add(menu, tr("&Add a Bookmark…"), {Qt::Key_M}, [this] { m_navigator->addBookmark(); });
    add(menu, tr("&Bookmarks…"), {Qt::CTRL | Qt::Key_B}, [this] { m_navigator->listBookmarks(); });
    menu.addSeparator();
    add(menu, tr("Place Cursor &1"), {Qt::Key_1}, [this] { m_navigator->placeCursor(0); });
    add(menu, tr("Place Cursor &2"), {Qt::Key_2}, [this] { m_navigator->placeCursor(1); });
    m_between = add(menu, tr("&Select Between the Cursors"), {Qt::Key_3}, [this] {
        m_workbench->selection().selectRange(m_navigator->markers().betweenCursors());
    });
    add(menu, tr("&Remove the Cursors"), {Qt::Key_0},
        [this] { m_navigator->markers().setCursors({}); });
}

} // namespace cpt
