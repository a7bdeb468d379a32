#pragma once

#include "widgets/panels/listing_panel.h"

class QComboBox;

namespace cpt {

/// The scheduling events in order: all of them, or those of one task or one core.
class EventsPanel : public ListingPanel {
    Q_OBJECT

public:
    EventsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

private:
    QComboBox *addFilter(const QString &accessibleName, const QString &everything);
};

} // namespace cpt
