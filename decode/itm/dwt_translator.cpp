#include "decode/itm/dwt_translator.h"

#include "model/core/exception_names.h"
#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::itm {
namespace {

enum Discriminator : std::uint8_t { Wraps, Exception, PcSample, PmuOverflow, FirstData = 16 };
enum Action : std::uint8_t { Entered = 1, Exited, Returned };

constexpr std::int64_t kWrap = 256;

PacketType typeOf(std::uint8_t discriminator)
{
    constexpr std::array types{PacketType::CounterWrap, PacketType::Exception, PacketType::PcSample,
                               PacketType::PmuOverflow};
    return discriminator < types.size() ? types[discriminator] : PacketType::Watch;
}

} // namespace

DwtTranslator::DwtTranslator(const Survey &survey, ports::SourcePorts &ports,
                             DecodeContext &context)
    : m_ports(ports),
      m_context(context),
      m_tracesExceptions(survey.hasExceptions),
      m_code(ports.symbols())
{
}

void DwtTranslator::countFromWraps()
{
    CatalogBuilder &names = m_context.names;
    if (names.catalog().counters.size() + 1 + m_counters.size() > kMaxCounters)
        return m_context.problems.report(
            {ProblemKind::TooManyCounters,
             {std::string(kDwtCounterNames[0]), std::to_string(kMaxCounters)}});
    if (!m_context.options.cyclesPerTick)
        m_context.problems.report({ProblemKind::CyclesFromTimestamps, {m_context.inputName, "1"}});
    m_cycles = names.counter({"cycles"});
    m_readings.taken = maskOf(indexOf(m_cycles));
    for (std::size_t flag = 0; flag < m_counters.size(); ++flag) {
        m_counters[flag] = names.counter({std::string(kDwtCounterNames[flag])});
        m_readings.taken |= maskOf(indexOf(m_counters[flag]));
    }
    m_readings.estimated = m_readings.taken;
}

void DwtTranslator::add(const Packet &packet, ports::PortPacket placed, std::uint64_t ticks)
{
    placed.traits.packet = typeOf(packet.source);
    m_ports.addToTransport(std::nullopt, placed);
    if (m_cycles != CounterId::None)
        m_readings.values[indexOf(m_cycles)] = ticks * m_context.options.cyclesPerTick.value_or(1);

    const auto value = static_cast<std::int64_t>(packet.value);
    switch (packet.source) {
    case Wraps:
        return addWraps(placed);
    case Exception:
        if (!placed.traits.undated)
            addException(placed);
        else if ((packet.value >> 12U & 3U) == Entered)
            addPoint("exceptions entered", ChannelKind::Mark, placed, value & 0x1FF);
        return;
    case PcSample:
        if (packet.bytes == 1)
            return addPoint("asleep", ChannelKind::Mark, placed, std::nullopt);
        addSample(placed);
        return addAddress("PC samples", placed);
    case PmuOverflow:
        return addPoint("PMU overflows", ChannelKind::Mark, placed, value);
    default:
        return addWatch(packet.source, placed);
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

void DwtTranslator::addException(const ports::PortPacket &packet)
{
    const std::uint64_t number = packet.value & 0x1FFU;
    const std::uint64_t action = packet.value >> 12U & 3U;
    EventHead event{.time = packet.time};
    if (action == Returned && number == 0) {
        event.kind = EventKind::Switch;
        event.entry = EntryKind::Resume;
        event.entity = m_context.names.entity(m_ports.name() + " thread", {.name = "Thread mode"});
    } else if (action == Entered && number != 0) {
        m_active[number] = true;
        event.kind = EventKind::IsrEnter;
        event.entry = EntryKind::Start;
        event.entity = isr(number);
    } else if (action == Exited && std::exchange(m_active[number], false)) {
        event.kind = EventKind::IsrExit;
        event.leave = LeaveReason::Finished;
        event.entity = isr(number);
    }
    emit(event);
}

/// Each flag says that an 8-bit counter has gained another 256. The last flag is for a period of
/// cycles that the capture does not give, so those periods are only counted.
void DwtTranslator::addWraps(const ports::PortPacket &packet)
{
    for (std::size_t flag = 0; flag < m_wrapTotals.size(); ++flag) {
        if (!(packet.value >> flag & 1U))
            continue;
        const bool isCounter = flag < m_counters.size();
        std::optional<std::int64_t> &total = m_wrapTotals[flag];
        total = total ? *total + (isCounter ? kWrap : 1) : 0;
        addPoint(isCounter ? kDwtCounterNames[flag] : "cycle periods", ChannelKind::Counter, packet,
                 total);
        if (isCounter && m_cycles != CounterId::None)
            m_readings.values[indexOf(m_counters[flag])] += kWrap;
    }
    if (m_cycles == CounterId::None || packet.traits.undated)
        return;
    EventHead event{.time = packet.time, .entry = EntryKind::Resume};
    if (!m_tracesExceptions) {
        event.kind = EventKind::Switch;
        event.entity = m_context.names.entity(m_ports.name() + " code", {.name = "All code"});
    }
    emit(event);
}

void DwtTranslator::addSample(const ports::PortPacket &packet)
{
    if (m_samples == ChannelId::None)
        m_samples = m_context.names.samples("DWT");
    EventHead event{.time = packet.time, .channel = m_samples, .kind = EventKind::Sample};
    event.setStack(m_code.stackOf(std::array{packet.value}, m_context.stacks));
    m_context.events.add(event);
}

/// With symbols, a second lane names the function.
void DwtTranslator::addAddress(std::string_view name, const ports::PortPacket &packet)
{
    addPoint(name, ChannelKind::Mark, packet, static_cast<std::int64_t>(packet.value));
    if (const Symbols::Function *function = m_ports.symbols().functionAt(packet.value)) {
        const auto [text, isNew] = m_functionTexts.try_emplace(function->start);
        if (isNew)
            text->second = m_context.texts.addText(function->name);
        addPoint(std::string(name) + ", by function", ChannelKind::Log, packet, text->second);
    }
}

void DwtTranslator::addWatch(unsigned discriminator, const ports::PortPacket &packet)
{
    const std::string name = "watch " + std::to_string(discriminator >> 1U & 3U);
    const bool second = (discriminator & 1U) != 0;
    const auto value = static_cast<std::int64_t>(packet.value);
    if (discriminator >= FirstData)
        addPoint(name + (second ? " written" : " read"), ChannelKind::Value, packet, value);
    else if (second)
        addPoint(name + " address", ChannelKind::Mark, packet, value);
    else
        addAddress(name + " PC", packet);
}

void DwtTranslator::addPoint(std::string_view name, ChannelKind kind,
                             const ports::PortPacket &packet, std::optional<std::int64_t> value)
{
    auto channel = m_channels.find(name);
    if (channel == m_channels.end())
        channel = m_channels.emplace(name, m_ports.ownChannel(name, kind)).first;
    EventHead event = packet.meaning(channel->second, value.value_or(0));
    event.point.bits = value ? event.point.bits : 0;
    m_context.events.add(event);
}

void DwtTranslator::emit(EventHead event)
{
    if (m_core == CoreId::None)
        m_core = m_context.names.core(m_ports.name() + " core");
    event.core = m_core;
    m_context.events.add(event, m_readings);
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
