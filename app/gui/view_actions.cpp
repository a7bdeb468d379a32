#include "app/gui/view_actions.h"

#include "app/gui/lane_actions.h"
#include "app/gui/navigation/commands.h"
#include "app/gui/navigation/navigation_actions.h"
#include "app/gui/preferences.h"
#include "app/look/look.h"
#include "model/analysis/checks/checks.h"
#include "model/analysis/timing/net_times.h"
#include "widgets/icons.h"
#include "widgets/navigation/smooth_key_scroll.h"
#include "widgets/timeline/lane_editor.h"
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

ViewActions::ViewActions(QMenuBar &menus, QToolBar &tools, QObject *parent)
    : WorkbenchActions(parent), m_menus(menus)
{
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
    m_clockAction = add(view, tr("Times on the Capture's Clock"), {}, [this] {
        const TimeOrigin origin =
            m_clockAction->isChecked() ? TimeOrigin::Clock : TimeOrigin::Start;
        preferTimeOrigin(origin);
        m_workbench->setTimeOrigin(origin);
    });
    m_clockAction->setCheckable(true);
    m_navigation->addTheRest(menus, view, go, tools);
    Look::instance().addMenuTo(view);
    add(view, tr("Switch &Between Timeline and Drawer"), {Qt::Key_F6},
        [this] { m_workbench->switchFocus(); });
    m_besideAction =
        add(view, tr("Details Beside the Other Tabs"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
            [this] { m_workbench->drawer().besideAction()->toggle(); });
    m_besideAction->setCheckable(true);

    view.addSeparator();
    for (int tab = 0; const Drawer::TabSpec &spec : Drawer::tabs()) {
        m_tabActions << add(
            view, spec.menuTitle,
            QList<QKeySequence>(spec.shortcut.isEmpty() ? 0 : 1, spec.shortcut),
            [this, own = static_cast<Drawer::Tab>(tab)] { m_workbench->drawer().showTab(own); });
        ++tab;
    }
    for (const Drawer::Tab tab : {Drawer::Details, Drawer::Charts, Drawer::Cursor})
        offerOnItems(m_tabActions[tab]);
}

void ViewActions::attach()
{
    m_lanes->setWorkbench(m_workbench);
    m_navigation->setWorkbench(m_workbench);
    if (!m_workbench)
        return m_netAction->setChecked(false);
    connect(&m_workbench->session(), &Session::captureChanged, this, &ViewActions::updateStates);
    connect(m_workbench, &Workbench::baselineChanged, this, &ViewActions::updateStates);
    connect(&m_workbench->timeline().lanes(), &LaneEditor::itemMenuRequested, this,
            &ViewActions::popUpForItem);
    const QAction *beside = m_workbench->drawer().besideAction();
    connect(beside, &QAction::toggled, m_besideAction, &QAction::setChecked);
    m_besideAction->setChecked(beside->isChecked());
    m_clockAction->setChecked(m_workbench->session().origin() == TimeOrigin::Clock);
    updateStates();
}

void ViewActions::updateStates()
{
    const Capture &capture = m_workbench->capture();
    const bool hasRules = hasBudgets(capture)
        || std::any_of(capture.entities.begin(), capture.entities.end(),
                       [](const Entity &entity) { return entity.deadline.has_value(); });
    for (QAction *action : m_missActions)
        action->setEnabled(hasRules);
    for (int tab = 0; tab < m_tabActions.size(); ++tab)
        m_tabActions[tab]->setEnabled(m_workbench->drawer().isTabVisible(tab));
    m_searchAction->setEnabled(m_workbench->drawer().isTabVisible(Drawer::Log));
    m_netAction->setEnabled(hasOverheadRules(capture));
    m_netAction->setChecked(showsNetTimes(capture));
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
            m_workbench->navigator().history().beginJump();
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
    offerOnItems(
        add(menu, tr("&Fit the Selection"), {Qt::Key_F}, jump(&TimelineView::fitSelection)));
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
    m_searchAction = add(menu, tr("&Search the Log"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}, [this] {
        m_workbench->drawer().showTab(Drawer::Log);
        m_workbench->drawer().currentWidget()->setFocus();
    });
}

void ViewActions::popUpForItem(QPoint position)
{
    auto *menu = new QMenu(&m_workbench->timeline());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QList<MenuCommand> commands = commandsIn(m_menus);
    // What the File menu offers is needed least, so it comes last.
    std::stable_partition(
        commands.begin(), commands.end(),
        [first = commands.front().menu](const MenuCommand &each) { return each.menu != first; });
    QString group;
    for (const MenuCommand &command : commands) {
        if (!command.action->property(kOnItems).toBool())
            continue;
        if (std::exchange(group, command.menu) != command.menu)
            menu->addSeparator();
        menu->addAction(command.action);
    }
    menu->popup(position);
}

void ViewActions::toggleNet()
{
    Settings settings = settingsOf(m_workbench->capture());
    settings.net = !settings.net;
    m_workbench->applySettings(std::move(settings));
}

} // namespace cpt
