#pragma once

#include "widgets/panels/listing_panel.h"
#include "widgets/panels/picker.h"

namespace cpt {

/// Lists the hardware's packets in order, for all channels or for a chosen channel.
class PacketsPanel final : public ListingPanel {
    Q_OBJECT

public:
    PacketsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

private:
    void followCapture(const CaptureChange &change) override;

    Picker *m_channels;
};

} // namespace cpt
