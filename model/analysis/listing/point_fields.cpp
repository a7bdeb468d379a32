#include "model/analysis/listing/point_fields.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/query/table_values.h"
#include "model/core/exception_names.h"

namespace cpt {
namespace {

Column columnOf(PointField field, TimeBase base)
{
    // These are in the order of PointField.
    static const std::array<Column, indexOf(PointField::Text) + 1> columns{
        {{"ts_ns", Unit::Instant},
         {"offset", Unit::Amount},
         {"trace_id", Unit::Hexadecimal},
         {"master", Unit::Amount},
         {"channel", Unit::Amount},
         {"name"},
         {"packet"},
         {"bits", Unit::Amount},
         {"value", Unit::Hexadecimal},
         {"marked"},
         {"content"},
         {"value", Unit::Word},
         {"text"}}};
    if (field == PointField::When && base == TimeBase::Order)
        return {"order", Unit::Instant};
    return columns[indexOf(field)];
}

std::string packetKey(const Point &point)
{
    constexpr std::array actions{"", "-entered", "-exited", "-returned"};
    std::string key(kPacketTypeNames[indexOf(point.traits.packet)]);
    if (point.traits.packet == PacketType::Exception)
        key += actions[static_cast<std::size_t>(point.value >> 12 & 3)];
    return key;
}

/// Returns the value's bytes as ASCII, lowest first, or an empty string if none is printable.
std::string asciiOf(const Point &point)
{
    std::string ascii;
    bool readable = false;
    for (unsigned shift = 0; shift + 8 <= std::min<unsigned>(point.traits.bits, 64); shift += 8) {
        const auto letter = static_cast<char>(point.value >> shift);
        const bool shown = letter >= ' ' && letter <= '~';
        ascii += shown ? letter : '.';
        readable |= shown;
    }
    return readable ? ascii : std::string();
}

std::string contentOf(const Point &point)
{
    switch (point.traits.packet) {
    case PacketType::Data:
        return asciiOf(point);
    case PacketType::Exception:
        return exceptionName(static_cast<std::uint64_t>(point.value) & 0x1FF);
    case PacketType::Frequency:
        return std::to_string(point.value) + " Hz";
    default:
        return {};
    }
}

TableValue figureIf(bool known, std::int64_t number)
{
    return known ? TableValue{number} : TableValue{};
}

TableValue figureOf(PointField field, const Capture &capture, const Inspection &item,
                    std::size_t index)
{
    const Point &point = item.points[index];
    const Channel &channel = capture.channels[point.channel];
    switch (field) {
    case PointField::When:
        return figureIf(!point.traits.undated || capture.timeBase == TimeBase::Order,
                        toNs(point.time));
    case PointField::Offset:
        return figureIf(point.offset != kNoOffset, point.offset);
    case PointField::TraceId:
        return tableValue(channel.port.traceId);
    case PointField::Master:
        return tableValue(channel.port.master);
    case PointField::Port:
        return tableValue(channel.port.channel);
    case PointField::ChannelName:
        return {channel.name};
    case PointField::Packet:
        return {packetKey(point)};
    case PointField::Bits:
        return figureIf(point.traits.bits > 0, point.traits.bits);
    case PointField::Marked:
        return {std::string(point.traits.marked ? "yes" : "")};
    case PointField::Content:
        return {contentOf(point)};
    case PointField::Text:
        return index < item.texts.size() ? TableValue{item.texts[index]} : TableValue{};
    default:
        return figureIf(point.traits.bits > 0, point.value);
    }
}

} // namespace

bool holdsAddresses(const Channel &channel)
{
    return channel.kind == ChannelKind::Mark
        && (channel.name.ends_with("PC samples") || matchesPattern(channel.name, "*watch ? PC")
            || matchesPattern(channel.name, "*watch ? address"));
}

PointFields fieldsFor(const Channel &channel)
{
    using Field = PointField;
    if (holdsPackets(channel))
        return {Field::When, Field::Offset, Field::Packet, Field::Bits,
                Field::Data, Field::Marked, Field::Content};
    if (holdsAddresses(channel))
        return {Field::When, Field::Data};
    return {Field::When, channel.kind == ChannelKind::Log ? Field::Text : Field::Value};
}

std::vector<Column> columnsOf(const PointFields &fields, TimeBase base)
{
    std::vector<Column> columns;
    columns.reserve(fields.size());
    for (const PointField field : fields)
        columns.push_back(columnOf(field, base));
    return columns;
}

std::vector<TableValue> figuresOf(const PointFields &fields, const Capture &capture,
                                  const Inspection &item, std::size_t index)
{
    std::vector<TableValue> figures;
    figures.reserve(fields.size());
    for (const PointField field : fields)
        figures.push_back(figureOf(field, capture, item, index));
    return figures;
}

} // namespace cpt
