#pragma once

#include "widgets/panels/listing_panel.h"
#include "widgets/panels/picker.h"

namespace cpt {

/// Lists the events in order: all of them, or those of one task or one core.
class EventsPanel final : public ListingPanel {
    Q_OBJECT

public:
    EventsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

private:
    void followCapture(const CaptureChange &change) override;
    std::shared_ptr<const Listing> chosenListing() const;

    Picker *m_tasks;
    Picker *m_cores;
};

} // namespace cpt
