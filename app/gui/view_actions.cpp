#include "app/gui/view_actions.h"

#include "app/gui/export_actions.h"
#include "app/gui/lane_actions.h"
#include "app/gui/navigation/navigation_actions.h"
#include "app/gui/workbench.h"
#include "app/look/look.h"
#include "model/analysis/checks/checks.h"
#include "model/analysis/timing/net_times.h"
#include "widgets/icons.h"
#include "widgets/navigation/smooth_key_scroll.h"
#include "widgets/timeline/timeline_view.h"

#include <QMenuBar>
#include <QToolBar>

namespace cpt {
namespace {

constexpr double kZoomStep = 1.5;
constexpr double kPanPixels = 120;

void addToTools(QToolBar &tools, QAction *action, const char *icon)
{
    action->setIcon(themedIcon(icon));
    action->setToolTip(QStringLiteral("%1 (%2)").arg(
        action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    tools.addAction(action);
}

} // namespace

ViewActions::ViewActions(QMenuBar &menus, QToolBar &tools, QObject *parent) : QObject(parent)
{
    m_exports = new ExportActions(*menus.actions().constFirst()->menu(), this);
    QMenu &view = *menus.addMenu(tr("&View"));
    QMenu &go = *menus.addMenu(tr("&Go"));
    m_navigation = new NavigationActions(go, this);
    addToTools(tools, m_navigation->back(), "back");
    addToTools(tools, m_navigation->forward(), "forward");
    tools.addSeparator();
    addZooming(view, tools);
    addStepping(go, tools);
    m_lanes = new LaneActions(view, tools, this);
    m_netAction = add(view, tr("&Net Times"), {}, [this] { toggleNet(); });
    m_netAction->setCheckable(true);
    m_navigation->addTheRest(menus, view, go, tools);
    Look::instance().addMenuTo(view);
    add(view, tr("Switch &Between Timeline and Drawer"), {Qt::Key_F6},
        [this] { m_workbench->switchFocus(); });

    view.addSeparator();
    const QStringList tabs{tr("&Details"),  tr("C&harts"),    tr("S&tatistics"), tr("&Events"),
                           tr("&Problems"), tr("S&QL"),       tr("Lo&g"),        tr("Pac&kets"),
                           tr("Pro&file"),  tr("Compa&rison")};
    for (int tab = 0; tab < tabs.size(); ++tab)
        m_tabActions << add(
            view, tabs[tab],
            {QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + (tab + 1) % 10))},
            [this, tab] { m_workbench->showTab(static_cast<Workbench::Tab>(tab)); });
    setWorkbench(nullptr);
}

void ViewActions::setWorkbench(Workbench *workbench)
{
    m_lanes->setWorkbench(workbench);
    bool hasRules = false;
    if (workbench) {
        const Capture &capture = *workbench->session().capture();
        connect(workbench, &Workbench::baselineChanged, m_tabActions[Workbench::Comparison],
                [this] { m_tabActions[Workbench::Comparison]->setEnabled(true); });
        hasRules = hasBudgets(capture)
            || std::any_of(capture.entities.begin(), capture.entities.end(),
                           [](const Entity &entity) { return entity.deadline.has_value(); });
    }
    m_workbench = workbench;
    m_navigation->setWorkbench(workbench);
    m_exports->setWorkbench(workbench, m_navigation->navigator());

    for (QAction *action : m_actions)
        action->setEnabled(workbench != nullptr);
    for (QAction *action : m_missActions)
        action->setEnabled(hasRules);
    for (int tab = 0; workbench && tab < m_tabActions.size(); ++tab)
        m_tabActions[tab]->setEnabled(workbench->hasTab(static_cast<Workbench::Tab>(tab)));
    m_searchAction->setEnabled(workbench && workbench->hasTab(Workbench::Log));
    m_netAction->setEnabled(workbench && hasOverheadRules(*workbench->session().capture()));
    m_netAction->setChecked(workbench && showsNetTimes(*workbench->session().capture()));
}

QAction *ViewActions::add(QMenu &menu, const QString &title, const QList<QKeySequence> &keys,
                          const std::function<void()> &act)
{
    QAction *action = menu.addAction(title, this, act);
    action->setShortcuts(keys);
    m_actions << action;
    return action;
}

void ViewActions::addZooming(QMenu &menu, QToolBar &tools)
{
    auto *glide = new SmoothKeyScroll(this);
    const auto addMotion = [&](const QString &title, const QList<QKeySequence> &keys, auto move) {
        QAction *action = add(menu, title, keys, [move] { move(1); });
        glide->add(*action, keys.front()[0].key(), move);
        return action;
    };
    const auto zoom = [this](double factor) {
        return
            [this, factor](double steps) { m_workbench->timeline().zoom(std::pow(factor, steps)); };
    };
    const auto pan = [this](double pixels) {
        return [this, pixels](double steps) { m_workbench->timeline().pan(pixels * steps); };
    };
    const auto jump = [this](void (TimelineView::*fit)()) {
        return [this, fit] {
            m_navigation->navigator()->history().beginJump();
            (m_workbench->timeline().*fit)();
        };
    };

    addToTools(tools, addMotion(tr("Zoom &In"), {Qt::Key_W, QKeySequence::ZoomIn}, zoom(kZoomStep)),
               "zoom-in");
    addToTools(tools,
               addMotion(tr("Zoom &Out"), {Qt::Key_S, QKeySequence::ZoomOut}, zoom(1 / kZoomStep)),
               "zoom-out");
    addMotion(tr("Pan &Left"), {Qt::Key_A}, pan(-kPanPixels));
    addMotion(tr("Pan &Right"), {Qt::Key_D}, pan(kPanPixels));
    add(menu, tr("&Fit the Selection"), {Qt::Key_F}, jump(&TimelineView::fitSelection));
    addToTools(tools,
               add(menu, tr("Fit the &Whole Capture"), {Qt::CTRL | Qt::Key_0},
                   jump(&TimelineView::fitAll)),
               "fit");
}

void ViewActions::addStepping(QMenu &menu, QToolBar &tools)
{
    add(menu, tr("&Previous Slice"), {Qt::Key_Comma},
        [this] { m_workbench->timeline().selectNext(Direction::Earlier); });
    add(menu, tr("&Next Slice"), {Qt::Key_Period},
        [this] { m_workbench->timeline().selectNext(Direction::Later); });
    menu.addSeparator();
    m_missActions = {add(menu, tr("Previous V&iolation"), {Qt::SHIFT | Qt::Key_N},
                         [this] { m_workbench->timeline().selectNextMiss(Direction::Earlier); }),
                     add(menu, tr("Next &Violation"), {Qt::Key_N},
                         [this] { m_workbench->timeline().selectNextMiss(Direction::Later); })};
    tools.addSeparator();
    addToTools(tools, m_missActions.front(), "previous-miss");
    addToTools(tools, m_missActions.back(), "next-miss");
    add(menu, tr("&Clear the Selection"), {Qt::Key_Escape}, [this] {
        m_workbench->selection().selectRange(std::nullopt);
        m_workbench->selection().select({});
    });
    menu.addSeparator();
    m_searchAction = add(menu, tr("&Search the Log"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
                         [this] { m_workbench->searchLog(); });
}

void ViewActions::toggleNet()
{
    Settings settings = settingsOf(*m_workbench->session().capture());
    settings.net = !settings.net;
    m_workbench->applySettings(std::move(settings));
}

} // namespace cpt
