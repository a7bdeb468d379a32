#pragma once

#include "app/import/preview.h"

#include <QTableWidget>

namespace cpt {

/// The STM channels and ITM ports of a preview, each with a name and a kind that can be changed.
class PortTable : public QTableWidget {
    Q_OBJECT

public:
    explicit PortTable(std::vector<ChannelOption> initial, QWidget *parent = nullptr);

    void setPreview(const Preview &preview);

    /// The initial ones, with the user's changes.
    std::vector<ChannelOption> options() const;

    enum Field : std::uint8_t { Address, Name, Kind, Packets, First, FieldCount };
    static constexpr std::size_t kMostRows = 256;

signals:
    void changed();

private:
    void addPort(const StimulusPort &address);
    ChannelOption inherited(const StimulusPort &address) const;
    void readRow(int row);

    DecodeOptions m_initial; ///< only its channels
    std::vector<StimulusPort> m_addresses;
    std::vector<ChannelOption> m_edits; ///< each for one whole address
};

} // namespace cpt
