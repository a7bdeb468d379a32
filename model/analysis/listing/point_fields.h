#pragma once

#include "model/analysis/query/inspection.h"

// Names the fields that tables show for a point.
namespace cpt {

enum class PointField : std::uint8_t {
    When,
    Offset,
    TraceId,
    Master,
    Port,
    ChannelName,
    Packet,
    Bits,
    Data,
    Marked,
    Content, ///< A packet's bytes as ASCII, or whatever else its value stands for.
    Value,
    Text
};
using PointFields = std::vector<PointField>;

/// Returns whether a channel has a DWT's PC samples or watched addresses, best shown in hex.
bool holdsAddresses(const Channel &channel);

/// Returns the fields that suit the points of a channel.
PointFields fieldsFor(const Channel &channel);

std::vector<Column> columnsOf(const PointFields &fields, TimeBase base);

/// Returns the figures of the item's point at `index`.
std::vector<TableValue> figuresOf(const PointFields &fields, const Capture &capture,
                                  const Inspection &item, std::size_t index = 0);

} // namespace cpt
