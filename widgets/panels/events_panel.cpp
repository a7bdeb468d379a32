#include "widgets/panels/events_panel.h"

#include "model/analysis/listing/event_listing.h"
#include "model/analysis/query/display_order.h"
#include "model/core/short_names.h"
#include "model/text/numbers.h"

namespace cpt {

EventsPanel::EventsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : ListingPanel(tr("Events"), queries, selection, parent),
      m_tasks(new Picker(tr("Task"), 14)),
      m_cores(new Picker(tr("Core"), 14))
{
    for (Picker *picker : {m_tasks, m_cores}) {
        picker->setFocusPolicy(Qt::TabFocus);
        addControl(picker);
        connect(picker, &QComboBox::currentIndexChanged, this, [this, picker] {
            // Filtering by both task and core could scan the whole capture for each page.
            Picker *other = picker == m_tasks ? m_cores : m_tasks;
            const QSignalBlocker quiet(other);
            other->setCurrentIndex(0);
            setListing(chosenListing());
        });
    }
    connect(&selection, &Selection::filterChanged, this, [this] {
        if (m_tasks->currentIndex() == 0 && m_cores->currentIndex() == 0)
            setListing(chosenListing());
    });
    followCapture({});
}

void EventsPanel::followCapture(const CaptureChange &change)
{
    QList<Picker::Item> items{{tr("All tasks"), Picker::keyOf(EntityId::None)}};
    const IdVector<EntityId, std::string> labels = shortEntityLabels(capture());
    for (const EntityId id : actorDisplayOrder(capture()))
        items << Picker::Item{text::from(labels[id]), Picker::keyOf(id)};
    m_tasks->setItems(items, Picker::keyOf(change.find(m_tasks->chosen<EntityId>())));

    items = {{tr("All cores"), Picker::keyOf(CoreId::None)}};
    for (const CoreId id : coreDisplayOrder(capture()))
        items << Picker::Item{text::from(capture().cores[id].name), Picker::keyOf(id)};
    m_cores->setItems(items, Picker::keyOf(change.find(m_cores->chosen<CoreId>())));
    carryOver(change, chosenListing());
}

std::shared_ptr<const Listing> EventsPanel::chosenListing() const
{
    EventFilter filter{m_tasks->chosen<EntityId>(), m_cores->chosen<CoreId>()};
    if (const auto &lanes = m_selection.filter(); lanes && !filter.isSet())
        filter.lanes = std::make_shared<const std::set<Lane>>(*lanes);
    return eventListing(capture(), filter);
}

} // namespace cpt
