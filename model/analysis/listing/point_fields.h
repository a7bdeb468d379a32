#pragma once

#include "model/analysis/query/inspection.h"

// What tables say of a point.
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
    Content, ///< a packet's bytes as ASCII, or what else its value stands for
    Value,
    Text
};
using PointFields = std::vector<PointField>;

/// Whether it has the PC samples or watched addresses of a DWT, which read best in hexadecimal.
bool holdsAddresses(const Channel &channel);

/// Returns the fields that suit the points of a channel.
PointFields fieldsFor(const Channel &channel);

std::vector<Column> columnsOf(const PointFields &fields, TimeBase base);

/// For the item's point at `index`.
std::vector<TableValue> figuresOf(const PointFields &fields, const Capture &capture,
                                  const Inspection &item, std::size_t index = 0);

} // namespace cpt
