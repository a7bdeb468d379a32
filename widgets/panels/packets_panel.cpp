#include "widgets/panels/packets_panel.h"

#include "model/analysis/listing/point_listings.h"
#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"

namespace cpt {

PacketsPanel::PacketsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : ListingPanel(tr("Packets"), queries, selection, parent),
      m_channels(new Picker(tr("Channel"), 24))
{
    m_channels->setFocusPolicy(Qt::TabFocus);
    addControl(m_channels);
    connect(m_channels, &QComboBox::currentIndexChanged, this,
            [this] { setListing(packetListing(capture(), m_channels->chosen<ChannelId>())); });
    followCapture({});
}

void PacketsPanel::followCapture(const CaptureChange &change)
{
    QList<Picker::Item> items{{tr("All channels"), Picker::keyOf(ChannelId::None)}};
    for (const ChannelId id : packetChannels(capture()))
        items << Picker::Item{text::from(capture().channels[id].name), Picker::keyOf(id)};
    m_channels->setItems(items, Picker::keyOf(change.find(m_channels->chosen<ChannelId>())));
    carryOver(change, packetListing(capture(), m_channels->chosen<ChannelId>()));
}

} // namespace cpt
