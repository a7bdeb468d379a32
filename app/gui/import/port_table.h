#pragma once

#include "app/import/preview.h"

#include <QTableWidget>

namespace cpt {

/// Lists a preview's STM channels and ITM ports, and lets the user edit their names and kinds.
class PortTable : public QTableWidget {
    Q_OBJECT

public:
    explicit PortTable(std::vector<ChannelOption> initial, QWidget *parent = nullptr);

    void setPreview(const Preview &preview);

    /// Returns the initial options with the user's changes applied.
    std::vector<ChannelOption> options() const;

    enum Field : std::uint8_t { Address, Name, Kind, Packets, First, FieldCount };
    static constexpr std::size_t kMostRows = 256;

signals:
    void changed();

private:
    void addPort(const StimulusPort &address);
    ChannelOption inherited(const StimulusPort &address) const;
    void readRow(int row);

    DecodeOptions m_initial; ///< Only the channels are used.
    std::vector<StimulusPort> m_addresses;
    std::vector<ChannelOption> m_edits; ///< Each edit has a complete address.
};

} // namespace cpt
