#include "decode/itm/dwt_translator.h"

#include <utility>

namespace cpt::itm {
namespace {

enum Discriminator : std::uint8_t { Wraps, Exception, PcSample, PmuOverflow, FirstData = 16 };
enum Action : std::uint8_t { Entered = 1, Exited, Returned };

constexpr std::uint64_t kFirstIrq = 16;

std::string exceptionName(std::uint64_t number)
{
    constexpr std::array<std::string_view, kFirstIrq> names{
        "", "Reset", "NMI", "HardFault", "MemManage",    "BusFault", "UsageFault", "SecureFault",
        "", "",      "",    "SVCall",    "DebugMonitor", "",         "PendSV",     "SysTick"};
    if (number >= kFirstIrq)
        return "IRQ " + std::to_string(number - kFirstIrq);
    return names[number].empty() ? "Exception " + std::to_string(number)
                                 : std::string(names[number]);
}

PointTraits traitsOf(const Packet &packet, bool dated)
{
    return {.bits = static_cast<std::uint8_t>(8 * packet.bytes), .undated = !dated};
}

} // namespace

DwtTranslator::DwtTranslator(std::string sourceName, DecodeContext &context)
    : m_sourceName(std::move(sourceName)), m_context(context)
{
}

void DwtTranslator::add(const Packet &packet, Time time, bool dated)
{
    const PointTraits traits = traitsOf(packet, dated);
    switch (packet.source) {
    case Wraps:
        return addWraps(packet.value, time, dated);
    case Exception:
        if (dated)
            addException(packet.value, time);
        else if ((packet.value >> 12U & 3U) == Entered)
            addPoint("exceptions entered", ChannelKind::Mark, packet.value & 0x1FFU, time, traits);
        return;
    case PcSample:
        if (packet.bytes == 1)
            return addPoint("asleep", ChannelKind::Mark, 0, time, {.undated = !dated});
        return addPoint("PC samples", ChannelKind::Mark, packet.value, time, traits);
    case PmuOverflow:
        return addPoint("PMU overflows", ChannelKind::Mark, packet.value, time, traits);
    default:
        return addWatch(packet, time, dated);
    }
}

void DwtTranslator::lose(TimeRange span)
{
    m_active.clear();
    m_wrapTotals = {};
    if (m_core == CoreId::None)
        return;
    m_context.events.add({.time = span.start, .core = m_core, .kind = EventKind::LossBegin});
    m_context.events.add({.time = span.end, .core = m_core, .kind = EventKind::LossEnd});
}

void DwtTranslator::addException(std::uint64_t payload, Time time)
{
    if (m_core == CoreId::None)
        m_core = m_context.names.core(m_sourceName + " core");
    const std::uint64_t number = payload & 0x1FFU;
    const std::uint64_t action = payload >> 12U & 3U;
    EventHead event{.time = time, .core = m_core};

    if (action == Returned && number == 0) {
        event.kind = EventKind::Switch;
        event.entry = Entry::Resume;
        event.entity = m_context.names.entity(m_sourceName + " thread", {.name = "Thread mode"});
    } else if (action == Entered && number != 0) {
        m_active[number] = true;
        event.kind = EventKind::IsrEnter;
        event.entry = Entry::Start;
        event.entity = isr(number);
    } else if (action == Exited && std::exchange(m_active[number], false)) {
        event.kind = EventKind::IsrExit;
        event.leave = Leave::Finished;
        event.entity = isr(number);
    }
    m_context.events.add(event);
}

/// Each flag says that an 8-bit counter has gained another 256. The last is for a period of cycles
/// that the capture does not give, so those are only counted.
void DwtTranslator::addWraps(std::uint64_t flags, Time time, bool dated)
{
    constexpr std::array<std::string_view, 6> names{"dwt_cpi", "dwt_exc",  "dwt_sleep",
                                                    "dwt_lsu", "dwt_fold", "cycle periods"};
    for (std::size_t counter = 0; counter < names.size(); ++counter) {
        if (!(flags >> counter & 1U))
            continue;
        std::optional<std::uint64_t> &total = m_wrapTotals[counter];
        total = total ? *total + (counter + 1 < names.size() ? 256 : 1) : 0;
        addPoint(names[counter], ChannelKind::Counter, *total, time,
                 {.bits = 64, .undated = !dated});
    }
}

void DwtTranslator::addWatch(const Packet &packet, Time time, bool dated)
{
    constexpr std::array<std::string_view, 4> subjects{" PC", " address", " read", " written"};
    const bool isData = packet.source >= FirstData;
    const std::string name = "watch " + std::to_string(packet.source >> 1U & 3U)
        + std::string(subjects[(isData ? 2U : 0U) + (packet.source & 1U)]);
    addPoint(name, isData ? ChannelKind::Value : ChannelKind::Mark, packet.value, time,
             traitsOf(packet, dated));
}

void DwtTranslator::addPoint(std::string_view name, ChannelKind kind, std::uint64_t value,
                             Time time, PointTraits traits)
{
    auto channel = m_channels.find(name);
    if (channel == m_channels.end())
        channel =
            m_channels
                .emplace(name,
                         m_context.names.channel({m_sourceName + " / " + std::string(name), kind}))
                .first;
    m_context.events.add({.time = time,
                          .value = static_cast<std::int64_t>(value),
                          .channel = channel->second,
                          .kind = EventKind::Point,
                          .point = traits});
}

EntityId DwtTranslator::isr(std::uint64_t number)
{
    const auto [entry, isNew] = m_isrs.try_emplace(number);
    if (isNew)
        entry->second = m_context.names.entity("exception " + std::to_string(number),
                                               {.name = exceptionName(number),
                                                .kind = EntityKind::Isr,
                                                .osId = static_cast<std::int64_t>(number)});
    return entry->second;
}

} // namespace cpt::itm
