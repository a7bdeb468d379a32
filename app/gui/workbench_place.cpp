// The parts of Workbench that carry the user's place over a reload, or to the next run.
#include "app/gui/preferences.h"
#include "app/gui/workbench.h"
#include "model/analysis/query/display_order.h"
#include "widgets/panels/statistics_panel.h"
#include "widgets/timeline/layout_json.h"
#include "widgets/timeline/timeline_view.h"

#include <QScrollBar>
#include <QSplitter>
#include <QTabWidget>

namespace cpt {
namespace {

constexpr QLatin1String kDrawerHeightKey("drawerHeight");
constexpr QLatin1String kDrawerTabKey("drawerTab");

/// Unlike a tab's index or its title, these are the same in every version and language.
constexpr std::array kTabKeys{"details", "charts", "statistics", "events",  "problems",
                              "sql",     "log",    "packets",    "profile", "comparison"};
static_assert(kTabKeys.size() == Workbench::Comparison + 1);

QString keyOf(int tab)
{
    return QLatin1String(kTabKeys.at(static_cast<std::size_t>(tab)));
}

/// Ids can differ from one import to the next, so things are found again by name.
EntityId sameEntity(EntityId id, const Capture &before, const Capture &now)
{
    if (id == EntityId::None)
        return id;
    const std::string label = entityLabels(before)[id];
    const auto labels = entityLabels(now);
    for (const EntityId each : now.entities.ids()) {
        if (labels[each] == label)
            return each;
    }
    return EntityId::None;
}

Inspection findAgain(Store &store, const Inspection &item, const Capture &before)
{
    const Capture &now = store.capture();
    for (const ChannelId id : now.channels.ids()) {
        if (!item.points.empty()
            && now.channels[id].name == before.channels[item.points.front().channel].name)
            return inspectAt(store, Lane::pointsOf(id), item.points.front().time, {});
    }
    const EntityId entity = sameEntity(item.entity, before, now);
    Inspection found;
    if (entity != EntityId::None && item.slice)
        found = inspectAt(store, Lane::slicesOf(entity),
                          item.slice->span.start + item.slice->span.length() / 2, {});
    else if (entity != EntityId::None && item.job)
        found = inspectJob(store, entity, item.job->span.start);
    return found.empty() ? Inspection{.entity = entity} : found;
}

} // namespace

void Workbench::takePlaceOf(Workbench &earlier)
{
    const std::shared_ptr<const Capture> before = earlier.m_session.capture();
    const TimelineView &old = *earlier.m_timeline;
    ViewSettings view = layoutFromJson(layoutToJson(old.settings(), *before), *m_session.capture());
    view.filter = old.settings().filter;
    view.filter.found.reset(); // they are found again when the statistics come

    if (earlier.m_baseline)
        setBaseline(std::move(earlier.m_baseline));
    m_splitter->setSizes(earlier.m_splitter->sizes());
    m_timeline->setSettings(std::move(view));
    m_timeline->setVisibleRange(old.visibleRange());
    m_timeline->verticalScrollBar()->setValue(old.verticalScrollBar()->value());
    m_statistics->showAnalysis(earlier.m_statistics->shownAnalysis());
    if (earlier.m_selection.hasRange())
        m_selection.selectRange(earlier.m_selection.range());
    if (const auto tab = static_cast<Tab>(earlier.m_drawer->currentIndex()); hasTab(tab))
        showTab(tab);

    m_session.ask(
        {&m_selection},
        [before, item = earlier.m_selection.item()](Store &store) {
            return findAgain(store, item, *before);
        },
        [this](Inspection item) {
            const int tab = m_drawer->currentIndex();
            m_selection.select(std::move(item));
            m_drawer->setCurrentIndex(tab);
        });
}

void Workbench::rememberDrawer() const
{
    preferences().setValue(kDrawerHeightKey, m_splitter->sizes().back());
    preferences().setValue(kDrawerTabKey, keyOf(m_drawer->currentIndex()));
}

void Workbench::restoreDrawer()
{
    // A drawer that was shut opens again, as nothing would show that it is there.
    const int whole = m_splitter->height() - m_splitter->handleWidth();
    if (const int height = std::min(preferences().value(kDrawerHeightKey).toInt(), whole * 4 / 5);
        height > 0)
        m_splitter->setSizes({whole - height, height});

    // Errors, and a capture with no tasks, have a better claim to the first look.
    const QString remembered = preferences().value(kDrawerTabKey).toString();
    for (int tab = 0; firstTab() == Statistics && tab < m_drawer->count(); ++tab) {
        if (keyOf(tab) == remembered && m_drawer->isTabVisible(tab))
            m_drawer->setCurrentIndex(tab);
    }
}

} // namespace cpt
