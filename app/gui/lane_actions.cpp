#include "app/gui/lane_actions.h"

#include "app/gui/counter_menus.h"
#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"
#include "widgets/icons.h"
#include "widgets/timeline/filter_bar.h"
#include "widgets/timeline/lane_editor.h"
#include "widgets/timeline/lane_order.h"

#include <QToolBar>
#include <QToolButton>

namespace cpt {

LaneActions::LaneActions(QMenu &view, QToolBar &tools, QObject *parent)
    : WorkbenchActions(parent), m_counters(new QToolButton)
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

    connect(&timeline(), &TimelineView::settingsChanged, this, &LaneActions::follow);
    connect(&timeline().lanes(), &LaneEditor::menuRequested, this, &LaneActions::popUp);
    follow();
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
    addKey(tr("Pre&vious Lane"), Qt::Key_Up, [](LaneEditor &lanes) { lanes.step(-1); });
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
    constexpr double step = 1.5;
    m_resizing = {addKey(tr("Talle&r"), Qt::SHIFT | Qt::Key_Down,
                         [](LaneEditor &lanes) { lanes.resize(step); }),
                  addKey(tr("Lo&wer"), Qt::SHIFT | Qt::Key_Up,
                         [](LaneEditor &lanes) { lanes.resize(1 / step); })};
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
    addSorts();
    m_quiet = addKey(tr("&Quiet Objects"), {}, [](LaneEditor &lanes) {
        lanes.edit([](ViewSettings &settings) {
            settings.showsQuietObjects = !settings.showsQuietObjects;
        });
    });
    m_quiet->setCheckable(true);
    m_grouped = addKey(tr("&Group Tasks and Threads"), {}, [](LaneEditor &lanes) {
        lanes.edit(
            [](ViewSettings &settings) { settings.groupsThreads = !settings.groupsThreads; });
    });
    m_grouped->setCheckable(true);

    m_menu->addSeparator();
    m_filter = add(*m_menu, tr("&Filter Lanes and Tables…"), {Qt::CTRL | Qt::Key_L},
                   [this] { m_workbench->filterBar().open(); });
    m_filter->setIcon(themedIcon("filter"));
    m_filter->setToolTip(tr("Filter Lanes and Tables (%1)")
                             .arg(m_filter->shortcut().toString(QKeySequence::NativeText)));
    tools.addSeparator();
    tools.addAction(m_filter);

    m_hidden = m_menu->addMenu(QString());
    connect(m_hidden, &QMenu::aboutToShow, this, [this] { listHidden(*m_hidden); });
    m_onAll = {m_sortMenu->menuAction(),
               m_quiet,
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

    m_counters->setObjectName(QStringLiteral("counters"));
    m_counters->setAccessibleName(tr("Counters"));
    m_counters->setToolTip(tr("Choose the counters that are drawn over the tasks"));
    m_counters->setMenu(menu);
    m_counters->setPopupMode(QToolButton::InstantPopup);
    m_counters->setFocusPolicy(Qt::TabFocus);
    m_counterControls = {menu->menuAction(), tools.addWidget(m_counters)};
}

void LaneActions::addSorts()
{
    m_sortMenu = m_menu->addMenu(tr("Sort Tas&ks"));
    const std::array titles{tr("&Late First, Then by Load"), tr("By &Priority"), tr("By &Name")};
    for (const LaneSort sort : {LaneSort::Concern, LaneSort::Priority, LaneSort::Name}) {
        m_sorts << add(*m_sortMenu, titles[indexOf(sort)], {}, [this, sort] {
            timeline().lanes().edit([&](ViewSettings &settings) {
                settings.sort = sort;
                std::erase_if(settings.order,
                              [](Lane lane) { return sectionOf(lane) == Section::Tasks; });
            });
            follow();
        });
        m_sorts.back()->setCheckable(true);
    }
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
    menu->addActions(m_resizing);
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
    for (int sort = 0; sort < m_sorts.size(); ++sort)
        m_sorts[sort]->setChecked(sort == static_cast<int>(settings.sort));

    QStringList names;
    for (const CounterId id : settings.overlays)
        names << text::from(scene.capture.counterName(id));
    constexpr int widestNames = 170;
    const QString title = names.isEmpty()
        ? tr("Counters")
        : tr("Counters: %1")
              .arg(menuText(m_counters->fontMetrics().elidedText(names.join(QStringLiteral(", ")),
                                                                 Qt::ElideRight, widestNames)));
    m_counters->setText(title + QStringLiteral(" ▾"));
    for (QAction *control : m_counterControls)
        control->setVisible(!scene.capture.allCounters().empty());
}

} // namespace cpt
