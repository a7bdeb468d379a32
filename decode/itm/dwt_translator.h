#pragma once

#include "decode/itm/dwt_counters.h"
#include "decode/itm/survey.h"
#include "decode/ports/source_ports.h"
#include "decode/symbols/address_space.h"

#include <map>

namespace cpt::itm {

/// Turns the DWT's packets into events: exceptions into ISRs, counter wraps into readings, and the
/// rest into points.
class DwtTranslator {
public:
    DwtTranslator(const Survey &survey, ports::SourcePorts &ports, DecodeContext &context);

    /// From here on, each scheduling event gets the counters' totals so far. A wrap's 256 counts
    /// thus go to whatever ran when it came, which is right on average.
    void countFromWraps();

    /// `ticks` is the timestamp before scaling. An undated exception becomes only a point, since a
    /// slice needs a length.
    void add(const Packet &packet, ports::PortPacket placed, std::uint64_t ticks);

    /// Notes that packets are missing somewhere in `span`.
    void lose(TimeRange span);

private:
    void addException(const ports::PortPacket &packet);
    void addWraps(const ports::PortPacket &packet);
    void addSample(const ports::PortPacket &packet);
    void addAddress(std::string_view name, const ports::PortPacket &packet);
    void addWatch(unsigned discriminator, const ports::PortPacket &packet);
    void addPoint(std::string_view name, ChannelKind kind, const ports::PortPacket &packet,
                  std::optional<std::int64_t> value);
    void emit(EventHead event);
    EntityId isr(std::uint64_t number);

    ports::SourcePorts &m_ports;
    DecodeContext &m_context;
    bool m_tracesExceptions;
    AddressSpace m_code;
    ChannelId m_samples = ChannelId::None;
    CoreId m_core = CoreId::None;
    std::map<std::uint64_t, EntityId> m_isrs;
    std::map<std::uint64_t, bool> m_active;
    std::array<std::optional<std::int64_t>, kDwtCounterNames.size() + 1> m_wrapTotals;
    StringMap<ChannelId> m_channels;
    std::map<std::uint64_t, std::int64_t> m_functionTexts; ///< By the function's start.

    Readings m_readings;
    CounterId m_cycles = CounterId::None;
    std::array<CounterId, kDwtCounterNames.size()> m_counters{};
};

} // namespace cpt::itm
