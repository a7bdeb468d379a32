#include "widgets/panels/events_panel.h"

#include "model/analysis/listing/event_listing.h"
#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"

#include <QComboBox>
#include <QSignalBlocker>

namespace cpt {
namespace {

template <typename Id>
Id chosenIn(const QComboBox &box)
{
    return box.currentIndex() > 0 ? static_cast<Id>(box.currentData().toUInt()) : Id::None;
}

} // namespace

EventsPanel::EventsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : ListingPanel(tr("Events"), queries, selection, parent)
{
    const std::shared_ptr<const Capture> capture = queries.capture();
    QComboBox *tasks = addFilter(tr("Task"), tr("All tasks"));
    const IdVector<EntityId, std::string> labels = entityLabels(*capture);
    for (const EntityId id : entityDisplayOrder(*capture))
        tasks->addItem(text::from(labels[id]), static_cast<uint>(id));
    QComboBox *cores = addFilter(tr("Core"), tr("All cores"));
    for (const CoreId id : coreDisplayOrder(*capture))
        cores->addItem(text::from(capture->cores[id].name), static_cast<uint>(id));

    // Both at once could mean a scan of the whole capture for each page.
    for (QComboBox *box : {tasks, cores}) {
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, tasks, cores, capture] {
            QComboBox *other = box == tasks ? cores : tasks;
            const QSignalBlocker quiet(other);
            other->setCurrentIndex(0);
            setListing(
                eventListing(*capture, {chosenIn<EntityId>(*tasks), chosenIn<CoreId>(*cores)}));
        });
    }
    setListing(eventListing(*capture));
}

QComboBox *EventsPanel::addFilter(const QString &accessibleName, const QString &everything)
{
    auto *box = new QComboBox;
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(14);
    box->setMaxVisibleItems(20);
    box->setFocusPolicy(Qt::TabFocus);
    box->addItem(everything);
    addControl(box);
    return box;
}

} // namespace cpt
