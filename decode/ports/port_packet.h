#pragma once

#include "model/core/event.h"

namespace cpt::ports {

/// Holds a packet of the STM or the ITM, once it has been given a time.
struct PortPacket {
    Time time;
    std::uint64_t value = 0;
    std::uint64_t offset = 0; ///< The position in the input.
    PointTraits traits;

    bool isData() const { return traits.packet == PacketType::Data; }
    bool endsMessage() const { return traits.marked || traits.packet == PacketType::Flag; }

    /// Calls `visit(byte)` for each byte, in the order of the target's memory.
    template <typename Visit>
    void forEachByte(Visit visit) const
    {
        for (unsigned shift = 0; shift + 8 <= traits.bits; shift += 8)
            visit(static_cast<std::uint8_t>(value >> shift));
    }

    /// Returns the packet itself, as a point of `channel`.
    EventHead asPoint(ChannelId channel) const
    {
        return {.time = time,
                .value = static_cast<std::int64_t>(value),
                .offset = static_cast<std::int64_t>(offset),
                .channel = channel,
                .kind = EventKind::Point,
                .point = traits};
    }

    /// Returns a point of `channel` that says what this packet, and perhaps some after it, mean.
    EventHead meaning(ChannelId channel, std::int64_t meant) const
    {
        EventHead event = asPoint(channel);
        event.value = meant;
        event.point = {.bits = 64, .undated = traits.undated};
        return event;
    }
};

} // namespace cpt::ports
