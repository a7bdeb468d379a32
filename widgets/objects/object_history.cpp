#include "widgets/objects/object_history.h"

#include "model/analysis/listing/object_listing.h"
#include "model/text/numbers.h"

namespace cpt {

ObjectHistory::ObjectHistory(Queries &queries, Selection &selection, QWidget *parent)
    : ListingPanel(tr("The object's history"), queries, selection, parent), m_title(makeHeading({}))
{
    m_title->setMaximumWidth(fontMetrics().averageCharWidth() * 30);
    addControl(m_title);
    connect(&selection, &Selection::itemChanged, this, &ObjectHistory::followObject);
}

void ObjectHistory::followCapture(const CaptureChange &change)
{
    m_object = change.find(m_object);
    carryOver(change, m_object == ObjectId::None ? nullptr : objectListing(capture(), m_object));
    followObject();
}

void ObjectHistory::followObject()
{
    const ObjectId object = m_selection.item().object;
    if (object == ObjectId::None || std::exchange(m_object, object) == object)
        return;
    m_title->setText(text::from(capture().objects[object].name));
    setListing(objectListing(capture(), object));
}

} // namespace cpt
