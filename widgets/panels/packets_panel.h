#pragma once

#include "widgets/panels/listing_panel.h"

namespace cpt {

/// The hardware's packets in order: those of all channels, or of a chosen one.
class PacketsPanel : public ListingPanel {
    Q_OBJECT

public:
    PacketsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);
};

} // namespace cpt
