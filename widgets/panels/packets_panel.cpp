#include "widgets/panels/packets_panel.h"

#include "model/analysis/listing/point_listings.h"
#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"

#include <QComboBox>

namespace cpt {

PacketsPanel::PacketsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : ListingPanel(tr("Packets"), queries, selection, parent)
{
    const std::shared_ptr<const Capture> capture = queries.capture();
    std::vector<ChannelId> choices = packetChannels(*capture);
    QStringList names{tr("All channels")};
    for (const ChannelId id : choices)
        names << text::from(capture->channels[id].name);
    choices.insert(choices.begin(), ChannelId::None);

    auto *filter = new QComboBox;
    filter->setAccessibleName(tr("Channel"));
    filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    filter->setMinimumContentsLength(24);
    filter->setFocusPolicy(Qt::TabFocus);
    filter->addItems(names);
    addControl(filter);

    connect(filter, &QComboBox::currentIndexChanged, this, [this, capture, choices](int index) {
        setListing(packetListing(*capture, choices[static_cast<std::size_t>(index)]));
    });
    setListing(packetListing(*capture));
}

} // namespace cpt
