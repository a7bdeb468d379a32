#pragma once

#include "decode/format.h"
#include "decode/itm/parser.h"

#include <map>

namespace cpt::itm {

/// Turns the DWT's packets into events: exceptions into ISRs, and the rest into points.
class DwtTranslator {
public:
    /// `sourceName` tells this core from those of other ITMs.
    DwtTranslator(std::string sourceName, DecodeContext &context);

    /// Without a date, an exception is only a point too, since a slice needs a length.
    void add(const Packet &packet, Time time, bool dated);

    /// Packets are missing somewhere in `span`.
    void lose(TimeRange span);

private:
    void addException(std::uint64_t payload, Time time);
    void addWraps(std::uint64_t flags, Time time, bool dated);
    void addWatch(const Packet &packet, Time time, bool dated);
    void addPoint(std::string_view name, ChannelKind kind, std::uint64_t value, Time time,
                  PointTraits traits);
    EntityId isr(std::uint64_t number);

    std::string m_sourceName;
    DecodeContext &m_context;
    CoreId m_core = CoreId::None;
    std::map<std::uint64_t, EntityId> m_isrs;
    std::map<std::uint64_t, bool> m_active;
    std::array<std::optional<std::uint64_t>, 6> m_wrapTotals;
    StringMap<ChannelId> m_channels;
};

} // namespace cpt::itm
