#include "app/gui/lane_actions.h"

#include "app/gui/counter_menus.h"
#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"
#include "widgets/icons.h"
#include "widgets/timeline/filter_bar.h"
#include "widgets/timeline/lane_editor.h"
#include "widgets/timeline/lane_order.h"

#include <QToolBar>

namespace cpt {

LaneActions::LaneActions(QMenu &view, QToolBar &tools, QObject *parent)
    : WorkbenchActions(parent),
      m_counter(new Picker(tr("Counter overlay"))),
      m_mode(new Picker(tr("How the counter is shown")))
{
    view.addSeparator();
    m_menu = view.addMenu(tr("L&anes"));
    addLaneActions();
    addWholeActions(tools);
    addCounterControls(view, tools);
}

void LaneActions::attach()
{
    m_menu->setEnabled(m_workbench != nullptr);
    if (!m_workbench) {
        for (QAction *control : m_counterControls)
            control->setVisible(false);
        return;
    }
    timeline().addActions(m_keys);
    connect(&timeline(), &TimelineView::captureChanged, this, &LaneActions::listCounters);
    connect(&timeline(), &TimelineView::settingsChanged, this, &LaneActions::follow);
    connect(&timeline().lanes(), &LaneEditor::menuRequested, this, &LaneActions::popUp);
    listCounters();
    follow();
}

void LaneActions::listCounters()
{
    const Capture &capture = m_workbench->capture();
    QList<Picker::Item> items{{tr("None"), Picker::keyOf(CounterId::None)}};
    for (const CounterId id : capture.allCounters())
        items << Picker::Item{text::from(capture.counterName(id)), Picker::keyOf(id)};
    m_counter->setItems(items);
    for (QAction *control : m_counterControls)
        control->setVisible(items.size() > 1);
}

QAction *LaneActions::addKey(const QString &title, const QKeySequence &key,
                             const std::function<void(LaneEditor &)> &act)
{
    QAction *action = add(*m_menu, title, {}, [this, act] { act(timeline().lanes()); });
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetShortcut); // Tables need the arrow keys too.
    action->setShortcutVisibleInContextMenu(true);
    m_keys << action;
    return action;
}

void LaneActions::addLaneActions()
{
    addKey(tr("P&revious Lane"), Qt::Key_Up, [](LaneEditor &lanes) { lanes.step(-1); });
    addKey(tr("&Next Lane"), Qt::Key_Down, [](LaneEditor &lanes) { lanes.step(1); });
    m_menu->addSeparator();
    m_onALane = {
        addKey(tr("&Pin or Unpin"), Qt::Key_P, &LaneEditor::togglePin),
        addKey(tr("&Hide"), Qt::Key_H, &LaneEditor::hide),
        addKey(tr("&Collapse"), Qt::Key_Left, &LaneEditor::collapse),
        addKey(tr("&Expand"), Qt::Key_Right, &LaneEditor::expand),
        addKey(tr("Move &Up"), Qt::CTRL | Qt::Key_Up, [](LaneEditor &lanes) { lanes.move(false); }),
        addKey(tr("Move &Down"), Qt::CTRL | Qt::Key_Down,
               [](LaneEditor &lanes) { lanes.move(true); })};
}

void LaneActions::addWholeActions(QToolBar &tools)
{
    m_menu->addSeparator();
    const std::array titles{tr("By C&ore"), tr("By &Task"), tr("O&bjects"), tr("Channe&ls")};
    for (const Section section : kSections) {
        m_sections << addKey(titles[indexOf(section)], {}, [this, section](LaneEditor &) {
            timeline().toggleFold({.section = section});
        });
        m_sections.back()->setCheckable(true);
    }
    m_quiet = addKey(tr("&Quiet Objects"), {}, [](LaneEditor &lanes) {
        lanes.edit([](ViewSettings &settings) {
            settings.showsQuietObjects = !settings.showsQuietObjects;
        });
    });
    m_quiet->setCheckable(true);
    m_grouped = addKey(tr("&Group Threads by Process"), {}, [](LaneEditor &lanes) {
        lanes.edit(
            [](ViewSettings &settings) { settings.groupsThreads = !settings.groupsThreads; });
    });
    m_grouped->setCheckable(true);

    m_menu->addSeparator();
    m_filter = add(*m_menu, tr("&Filter Lanes…"), {Qt::CTRL | Qt::Key_L},
                   [this] { m_workbench->filterBar().open(); });
    m_filter->setIcon(themedIcon("filter"));
    m_filter->setToolTip(
        tr("Filter Lanes (%1)").arg(m_filter->shortcut().toString(QKeySequence::NativeText)));
    tools.addSeparator();
    tools.addAction(m_filter);

    m_hidden = m_menu->addMenu(QString());
    connect(m_hidden, &QMenu::aboutToShow, this, [this] { listHidden(*m_hidden); });
    m_onAll = {m_quiet,
               m_grouped,
               m_filter,
               m_hidden->menuAction(),
               addKey(tr("Show &All Lanes"), Qt::SHIFT | Qt::Key_H, &LaneEditor::showAll),
               addKey(tr("Reset La&yout"), {}, &LaneEditor::reset)};
}

void LaneActions::addCounterControls(QMenu &view, QToolBar &tools)
{
    QMenu *menu = view.addMenu(tr("&Counters"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        clearMenu(*menu);
        CounterMenus(timeline()).addAll(*menu);
    });

    m_mode->addItems({tr("per slice"), tr("as a rate"), tr("running total")});
    QLabel *label = makePlainLabel(Tone::Muted, tr("Counter"));
    label->setContentsMargins(6, 0, 4, 0);
    m_counterControls = {menu->menuAction(), tools.addWidget(label), tools.addWidget(m_counter),
                         tools.addWidget(m_mode)};
    for (QComboBox *box : {m_counter, m_mode})
        box->setFocusPolicy(Qt::TabFocus);
    connect(m_counter, &QComboBox::activated, this, [this] {
        timeline().lanes().edit(
            [&](ViewSettings &settings) { settings.overlay = m_counter->chosen<CounterId>(); });
    });
    connect(m_mode, &QComboBox::activated, this, [this](int mode) {
        timeline().lanes().edit([&](ViewSettings &settings) {
            settings.setMode(settings.overlay, static_cast<CounterMode>(mode));
        });
    });
}

void LaneActions::listHidden(QMenu &menu)
{
    menu.clear();
    const LaneNames names(timeline().scene().capture);
    for (const Lane lane : timeline().settings().hidden)
        addViewChoice(menu, menuText(text::from(names[lane])), timeline(),
                      [lane](ViewSettings &settings) { settings.hidden.erase(lane); });
}

void LaneActions::popUp(QPoint position)
{
    auto *menu = new QMenu(&timeline());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Row &row = *timeline().lanes().current();
    menu->addActions(row.lane ? m_onALane : m_sections);
    menu->addSeparator();
    CounterMenus(timeline()).addFor(*menu, row);
    menu->addSeparator();
    menu->addActions(m_onAll);
    menu->popup(position);
}

void LaneActions::follow()
{
    const Scene scene = timeline().scene();
    const ViewSettings &settings = scene.settings;
    const std::array exists{!scene.capture.cores.empty(), !scene.capture.entities.empty(),
                            !scene.capture.objects.empty(), !scene.capture.channels.empty()};
    for (const Section section : kSections) {
        QAction *action = m_sections[static_cast<int>(section)];
        action->setVisible(exists[indexOf(section)]);
        action->setChecked(!settings.collapsed.contains(section));
    }
    m_quiet->setVisible(busyObjects(scene.capture).size() < scene.capture.objects.size());
    m_quiet->setChecked(settings.showsQuietObjects);
    m_grouped->setVisible(!ThreadGroups(scene.capture).empty());
    m_grouped->setChecked(settings.groupsThreads);
    m_hidden->setTitle(tr("&Show a Hidden Lane (%1)").arg(settings.hidden.size()));
    m_hidden->setEnabled(!settings.hidden.empty());
    m_counter->setCurrentIndex(m_counter->findData(Picker::keyOf(settings.overlay)));
    m_mode->setCurrentIndex(static_cast<int>(settings.styleOf(settings.overlay).mode));
    m_mode->setEnabled(settings.overlay != CounterId::None && !isDerived(settings.overlay));
}

} // namespace cpt
