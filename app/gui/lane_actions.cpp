#include "app/gui/lane_actions.h"

#include "app/gui/counter_menus.h"
#include "app/gui/workbench.h"
#include "model/text/numbers.h"
#include "widgets/icons.h"
#include "widgets/panels/labels.h"
#include "widgets/timeline/filter_bar.h"
#include "widgets/timeline/lane_editor.h"
#include "widgets/timeline/lane_order.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace cpt {

LaneActions::LaneActions(QMenu &view, QToolBar &tools, QObject *parent)
    : QObject(parent), m_counter(new QComboBox), m_mode(new QComboBox)
{
    view.addSeparator();
    m_menu = view.addMenu(tr("L&anes"));
    addLaneActions();
    addWholeActions(tools);
    addCounterControls(view, tools);
}

void LaneActions::setWorkbench(Workbench *workbench)
{
    m_workbench = workbench;
    m_view = workbench ? &workbench->timeline() : nullptr;
    m_menu->setEnabled(workbench != nullptr);
    m_filter->setEnabled(workbench != nullptr);
    m_counter->clear();
    if (workbench) {
        const Capture &capture = *workbench->session().capture();
        m_counter->addItem(tr("None"), static_cast<int>(CounterId::None));
        for (const CounterId id : capture.allCounters())
            m_counter->addItem(text::from(capture.counterName(id)), static_cast<int>(id));
        m_view->addActions(m_keys);
        connect(m_view, &TimelineView::settingsChanged, this, &LaneActions::follow);
        connect(&m_view->lanes(), &LaneEditor::menuRequested, this, &LaneActions::popUp);
        follow();
    }
    for (QAction *control : m_counterControls)
        control->setVisible(m_counter->count() > 1);
}

QAction *LaneActions::add(const QString &title, const QKeySequence &key,
                          const std::function<void(LaneEditor &)> &act)
{
    QAction *action = m_menu->addAction(title, this, [this, act] {
        if (m_view)
            act(m_view->lanes());
    });
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetShortcut); // tables need the arrow keys too
    action->setShortcutVisibleInContextMenu(true);
    m_keys << action;
    return action;
}

void LaneActions::addLaneActions()
{
    add(tr("P&revious Lane"), Qt::Key_Up, [](LaneEditor &lanes) { lanes.step(-1); });
    add(tr("&Next Lane"), Qt::Key_Down, [](LaneEditor &lanes) { lanes.step(1); });
    m_menu->addSeparator();
    m_onALane = {
        add(tr("&Pin or Unpin"), Qt::Key_P, &LaneEditor::togglePin),
        add(tr("&Hide"), Qt::Key_H, &LaneEditor::hide),
        add(tr("&Collapse"), Qt::Key_Left, &LaneEditor::collapse),
        add(tr("&Expand"), Qt::Key_Right, &LaneEditor::expand),
        add(tr("Move &Up"), Qt::CTRL | Qt::Key_Up, [](LaneEditor &lanes) { lanes.move(false); }),
        add(tr("Move &Down"), Qt::CTRL | Qt::Key_Down,
            [](LaneEditor &lanes) { lanes.move(true); })};
}

void LaneActions::addWholeActions(QToolBar &tools)
{
    m_menu->addSeparator();
    const std::array titles{tr("By C&ore"), tr("By &Task"), tr("Channe&ls")};
    for (const Section section : kSections) {
        m_sections << add(titles[indexOf(section)], {}, [this, section](LaneEditor &) {
            m_view->toggleFold({.section = section});
        });
        m_sections.back()->setCheckable(true);
    }

    m_menu->addSeparator();
    m_filter = m_menu->addAction(themedIcon("filter"), tr("&Filter Lanes…"), Qt::CTRL | Qt::Key_L,
                                 this, [this] { m_workbench->findChild<FilterBar *>()->open(); });
    m_filter->setToolTip(
        tr("Filter Lanes (%1)").arg(m_filter->shortcut().toString(QKeySequence::NativeText)));
    tools.addSeparator();
    tools.addAction(m_filter);

    m_hidden = m_menu->addMenu(QString());
    connect(m_hidden, &QMenu::aboutToShow, this, [this] { listHidden(*m_hidden); });
    m_onAll = {m_filter, m_hidden->menuAction(),
               add(tr("Show &All Lanes"), Qt::SHIFT | Qt::Key_H, &LaneEditor::showAll),
               add(tr("Reset La&yout"), {}, &LaneEditor::reset)};
}

void LaneActions::addCounterControls(QMenu &view, QToolBar &tools)
{
    QMenu *menu = view.addMenu(tr("&Counters"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
        menu->clear();
        CounterMenus(*m_view).addAll(*menu);
    });

    m_counter->setAccessibleName(tr("Counter overlay"));
    m_counter->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_mode->setAccessibleName(tr("How the counter is shown"));
    m_mode->addItems({tr("per slice"), tr("as a rate"), tr("running total")});
    QLabel *label = makePlainLabel(Tone::Muted, tr("Counter"));
    label->setContentsMargins(6, 0, 4, 0);
    m_counterControls = {menu->menuAction(), tools.addWidget(label), tools.addWidget(m_counter),
                         tools.addWidget(m_mode)};
    for (QComboBox *box : {m_counter, m_mode})
        box->setFocusPolicy(Qt::TabFocus);
    connect(m_counter, &QComboBox::activated, this, [this] {
        m_view->lanes().edit([&](ViewSettings &settings) {
            settings.overlay = static_cast<CounterId>(m_counter->currentData().toInt());
        });
    });
    connect(m_mode, &QComboBox::activated, this, [this](int mode) {
        m_view->lanes().edit([&](ViewSettings &settings) {
            settings.setMode(settings.overlay, static_cast<CounterMode>(mode));
        });
    });
}

void LaneActions::listHidden(QMenu &menu)
{
    menu.clear();
    const LaneNames names(m_view->scene().capture);
    for (const Lane lane : m_view->settings().hidden)
        menu.addAction(menuText(names[lane]), m_view.data(), [this, lane] {
            m_view->lanes().edit([&](ViewSettings &settings) { settings.hidden.erase(lane); });
        });
}

void LaneActions::popUp(QPoint position)
{
    auto *menu = new QMenu(m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Row &row = *m_view->lanes().current();
    menu->addActions(row.lane ? m_onALane : m_sections);
    menu->addSeparator();
    CounterMenus(*m_view).addFor(*menu, row);
    menu->addSeparator();
    menu->addActions(m_onAll);
    menu->popup(position);
}

void LaneActions::follow()
{
    const Scene scene = m_view->scene();
    const ViewSettings &settings = scene.settings;
    const std::array exists{!scene.capture.cores.empty(), !scene.capture.entities.empty(),
                            !scene.capture.channels.empty()};
    for (const Section section : kSections) {
        QAction *action = m_sections[static_cast<int>(section)];
        action->setVisible(exists[indexOf(section)]);
        action->setChecked(!settings.collapsed.contains(section));
    }
    m_hidden->setTitle(tr("&Show a Hidden Lane (%1)").arg(settings.hidden.size()));
    m_hidden->setEnabled(!settings.hidden.empty());
    m_counter->setCurrentIndex(m_counter->findData(static_cast<int>(settings.overlay)));
    m_mode->setCurrentIndex(static_cast<int>(settings.styleOf(settings.overlay).mode));
    m_mode->setEnabled(settings.overlay != CounterId::None && !isDerived(settings.overlay));
}

} // namespace cpt
