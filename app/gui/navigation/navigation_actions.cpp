#include "app/gui/navigation/navigation_actions.h"

#include "app/gui/navigation/command_palette.h"
#include "widgets/navigation/search_box.h"

#include <QMenuBar>
#include <QToolBar>

namespace cpt {

NavigationActions::NavigationActions(QMenu &go, QObject *parent)
    : WorkbenchActions(parent), m_search(new SearchBox)
{
    m_back = add(go, tr("&Back"), {Qt::ALT | Qt::Key_Left},
                 [this] { navigator().history().go(Direction::Earlier); });
    m_forward = add(go, tr("Fo&rward"), {Qt::ALT | Qt::Key_Right},
                    [this] { navigator().history().go(Direction::Later); });
    add(go, tr("Go to &Time…"), {Qt::CTRL | Qt::Key_G}, [this] { navigator().askForTime(); });
    go.addSeparator();
    offerOnItems(add(go, tr("&Waker or Preemptor"), {Qt::Key_BracketLeft},
                     [this] { navigator().followCause(Direction::Earlier); }));
    offerOnItems(add(go, tr("Wo&ken or Preempted"), {Qt::Key_BracketRight},
                     [this] { navigator().followCause(Direction::Later); }));
}

void NavigationActions::addTheRest(QMenuBar &menus, QMenu &view, QMenu &go, QToolBar &tools)
{
    m_allArrows = add(view, tr("&All Arrows"), {Qt::SHIFT | Qt::Key_A},
                      [this] { navigator().arrows().setShowingAll(m_allArrows->isChecked()); });
    m_allArrows->setCheckable(true);
    addSearch(go, tools);
    go.addSeparator();
    go.addAction(tr("C&ommands…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                 [&menus] { (new CommandPalette(menus))->open(); });
    addMarks(*menus.addMenu(tr("&Marks")));
}

void NavigationActions::attach()
{
    m_search->clear();
    m_search->setCount(std::nullopt);
    if (!m_workbench)
        return;
    Finder *finder = &navigator().finder();
    connect(m_search, &SearchBox::textChanged, finder, &Finder::find);
    connect(m_search, &SearchBox::focused, finder,
            [this, finder] { m_search->setNames(finder->names()); });
    connect(m_search, &SearchBox::dismissed, m_workbench, qOverload<>(&QWidget::setFocus));
    connect(finder, &Finder::counted, m_search, &SearchBox::setCount);
    connect(&navigator().history(), &ViewHistory::changed, this, &NavigationActions::updateStates);
    connect(&navigator().markers(), &Markers::changed, this, &NavigationActions::updateStates);
    navigator().arrows().setShowingAll(m_allArrows->isChecked());
    updateStates();
}

void NavigationActions::updateStates()
{
    m_back->setEnabled(navigator().history().canGo(Direction::Earlier));
    m_forward->setEnabled(navigator().history().canGo(Direction::Later));
    const std::optional<TimeRange> span = navigator().markers().betweenCursors();
    m_between->setEnabled(span && span->start < span->end);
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
        navigator().finder().step(direction, m_workbench->timeline().visibleRange());
}

void NavigationActions::addMarks(QMenu &menu)
{
    offerOnItems(
        add(menu, tr("&Add a Bookmark…"), {Qt::Key_M}, [this] { navigator().addBookmark(); }));
    add(menu, tr("&Bookmarks…"), {Qt::CTRL | Qt::Key_B}, [this] { navigator().listBookmarks(); });
    menu.addSeparator();
    offerOnItems(
        add(menu, tr("Place Cursor &1"), {Qt::Key_1}, [this] { navigator().placeCursor(0); }));
    add(menu, tr("Place Cursor &2"), {Qt::Key_2}, [this] { navigator().placeCursor(1); });
    m_between = add(menu, tr("&Select Between the Cursors"), {Qt::Key_3}, [this] {
        m_workbench->selection().selectRange(navigator().markers().betweenCursors());
    });
    add(menu, tr("&Remove the Cursors"), {Qt::Key_0},
        [this] { navigator().markers().setCursors({}); });
}

} // namespace cpt
