#include "app/gui/import/port_table.h"

#include "app/gui/import/wording.h"
#include "decode/ports/port_map.h"
#include "model/text/numbers.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QWheelEvent>

#include <map>

namespace cpt {
namespace {

/// Ignores the wheel, so that it scrolls the table and does not change the box under the pointer.
class KindBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

auto keyOf(const StimulusPort &address)
{
    return std::tuple(address.traceId, address.master, address.channel);
}

template <typename Narrow>
void assign(std::optional<Narrow> &part, std::optional<std::int64_t> value)
{
    part = value ? std::optional(static_cast<Narrow>(*value)) : std::nullopt;
}

ChannelOption placedAt(ChannelOption option, const StimulusPort &address)
{
    assign(option.traceId, address.traceId);
    assign(option.master, address.master);
    assign(option.number, address.channel);
    return option;
}

} // namespace

PortTable::PortTable(std::vector<ChannelOption> initial, QWidget *parent)
    : QTableWidget(0, FieldCount, parent), m_initial{.channels = std::move(initial)}
{
    setAccessibleName(tr("Channels"));
    setHorizontalHeaderLabels({tr("Channel"), tr("Name"), tr("Kind"), tr("Packets"), tr("First")});
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->setDefaultSectionSize(QLineEdit().sizeHint().height() + 2);
    const int letter = fontMetrics().horizontalAdvance(u'0');
    for (const auto &[field, letters] :
         {std::pair(Address, 20), {Name, 24}, {Kind, 26}, {Packets, 11}})
        setColumnWidth(field, letters * letter);
}

void PortTable::setPreview(const Preview &preview)
{
    std::map<decltype(keyOf({})), Preview::Port> ports;
    for (const Preview::Port &port : preview.ports)
        ports.emplace(keyOf(port.address), port);
    // The agent's channels have no packets of their own, but need a row so that they can be edited.
    for (const ChannelOption &option : options()) {
        const StimulusPort address{option.traceId, option.master, option.number};
        if (option.number && (option.kind == PortKind::Agent || lastWithAddress(m_edits, option)))
            ports.emplace(keyOf(address), Preview::Port{address, PortKind::Guess});
    }
    while (ports.size() > kMostRows)
        ports.erase(std::prev(ports.end()));

    // The rows are rebuilt only if the ports differ, since the user may be typing in a row.
    if (!std::equal(ports.begin(), ports.end(), m_addresses.begin(), m_addresses.end(),
                    [](const auto &port, const StimulusPort &shown) {
                        return port.first == keyOf(shown);
                    })) {
        setRowCount(0);
        m_addresses.clear();
        for (const auto &[key, port] : ports)
            addPort(port.address);
        setMaximumHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length()
                         + 2 * frameWidth());
    }

    int row = 0;
    for (const auto &[key, port] : ports) {
        auto *kind = static_cast<QComboBox *>(cellWidget(row, Kind));
        const bool isGuessed = kind->currentIndex() == 0 && port.kind != PortKind::Guess;
        kind->setItemText(0,
                          isGuessed ? tr("%1 (guessed)").arg(ImportWording::kindName(port.kind))
                                    : ImportWording::kindName(PortKind::Guess));
        item(row, Packets)
            ->setText(port.packets > 0 ? text::amount(port.packets) : text::unknown());
        item(row++, First)
            ->setText(port.first ? ImportWording::content(*port.first, preview.catalog)
                                 : QString());
    }
}

std::vector<ChannelOption> PortTable::options() const
{
    std::vector<ChannelOption> all = m_initial.channels;
    for (const ChannelOption &edited : m_edits) {
        const ChannelOption before = inherited({edited.traceId, edited.master, edited.number});
        if (const auto index = lastWithAddress(all, edited))
            all[*index] = edited;
        else if (edited.name != before.name || edited.kind != before.kind)
            all.push_back(edited);
    }
    return all;
}

void PortTable::addPort(const StimulusPort &address)
{
    const int row = rowCount();
    insertRow(row);
    m_addresses.push_back(address);
    setItem(row, Address, new QTableWidgetItem(ImportWording::address(address)));
    setItem(row, Packets, new QTableWidgetItem);
    setItem(row, First, new QTableWidgetItem);

    const auto edited = lastWithAddress(m_edits, placedAt({}, address));
    const ChannelOption option = edited ? m_edits[*edited] : inherited(address);
    auto *name = new QLineEdit(text::from(option.name));
    name->setPlaceholderText(tr("Unnamed"));
    name->setAccessibleName(tr("Name of %1").arg(ImportWording::address(address)));
    auto *kind = new KindBox;
    for (std::size_t index = 0; index < kPortKindNames.size(); ++index)
        kind->addItem(ImportWording::kindName(static_cast<PortKind>(index)));
    kind->setCurrentIndex(static_cast<int>(option.kind));
    kind->setFocusPolicy(Qt::StrongFocus);
    kind->setAccessibleName(tr("Kind of %1").arg(ImportWording::address(address)));
    setCellWidget(row, Name, name);
    setCellWidget(row, Kind, kind);
    connect(name, &QLineEdit::textChanged, this, [this, row] { readRow(row); });
    connect(kind, &QComboBox::currentIndexChanged, this, [this, row] { readRow(row); });
}

ChannelOption PortTable::inherited(const StimulusPort &address) const
{
    return placedAt(ports::PortMap(m_initial).channel(address), address);
}

void PortTable::readRow(int row)
{
    ChannelOption option = inherited(m_addresses[static_cast<std::size_t>(row)]);
    option.name = static_cast<QLineEdit *>(cellWidget(row, Name))->text().trimmed().toStdString();
    option.kind =
        static_cast<PortKind>(static_cast<QComboBox *>(cellWidget(row, Kind))->currentIndex());
    if (const auto index = lastWithAddress(m_edits, option))
        m_edits[*index] = std::move(option);
    else
        m_edits.push_back(std::move(option));
    emit changed();
}

} // namespace cpt
