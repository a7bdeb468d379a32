#include "decode/systemview/translator.h"

#include "decode/systemview/message.h"
#include "decode/systemview/other_events.h"
#include "model/core/problem_kinds.h"

#include <cstdlib>
#include <utility>

namespace cpt::systemview {
namespace {

constexpr std::size_t kMaxTimerDepth = 64;
constexpr std::uint32_t kPartsOfError = 1000;

EventHead entryOf(EntityId runnable)
{
    return {.entity = runnable, .kind = EventKind::RunnableEnter, .entry = EntryKind::Start};
}

EventHead exitOf(EntityId runnable)
{
    return {.entity = runnable, .kind = EventKind::RunnableExit, .leave = LeaveReason::Finished};
}

} // namespace

Translator::Translator(Traits traits, DecodeContext &context)
    : m_traits(traits),
      m_context(context),
      m_names(context.names, traits.byEspressif),
      m_backlog(context.events),
      m_departures(m_backlog),
      m_calls(m_names, m_backlog, m_departures),
      m_heaps(m_names)
{
    adoptOs();
}

void Translator::translate(const Packet &packet, std::size_t number, Time time)
{
    if (packet.id == Id::Overflow) {
        const Time since = coreState(number, time).now;
        m_context.problems.report(
            Problem::lasting(ProblemKind::RecorderDropped, {m_context.inputName}, since, time));
        lose(number, time);
    }
    CoreState &core = coreState(number, time);
    core.now = time;
    m_ticksSinceUptime += packet.delta;
    if (packet.id != Id::TraceStop && std::exchange(core.stopped, false))
        emit(core, {.kind = EventKind::LossEnd});

    switch (packet.id) {
    case Id::TraceStop:
        emit(core, {.kind = EventKind::RecordingEnd});
        core.stopped = true;
        forget(core);
        break;
    case Id::TraceStart:
        m_isStarting = true;
        break;
    case Id::TimeInMicroseconds:
        readSystemTime(packet, time);
        break;
    case Id::Init:
        m_names.readInit(packet);
        break;
    case Id::Description:
        m_names.readDescription(packet.text);
        adoptOs();
        break;
    case Id::ModuleDescription:
        m_heaps.readModule(packet);
        break;
    case Id::StackInfo:
        describeStack(packet, core);
        break;
    case Id::CallEnd:
        translateReturn(packet, core);
        break;
    case Id::TaskInfo:
        describeTask(packet, core);
        break;
    case Id::ResourceName:
        m_names.nameResource(packet.numbers[0], packet.text);
        break;
    case Id::Extended:
        translateExtended(packet, core);
        break;
    case Id::Reserved:
        m_context.problems.report({ProblemKind::UnknownRecords, {}, time});
        break;
    default:
        if (packet.id > Id::Extended)
            return translateCall(packet, core);
        translateScheduling(packet, core);
        translateCode(packet, core);
    }
}

void Translator::lose(std::size_t number, Time time)
{
    CoreState &core = coreState(number, time);
    emit(core, {.kind = EventKind::LossBegin});
    core.now = time;
    emit(core, {.kind = EventKind::LossEnd});
    forget(core);
}

/// Packets that make no event still date the capture.
void Translator::finish()
{
    m_backlog.flush();
    for (const auto &[number, core] : m_cores)
        m_context.events.add({.time = core.now});
}

Translator::CoreState &Translator::coreState(std::size_t number, Time time)
{
    const auto [entry, isNew] = m_cores.try_emplace(number);
    CoreState &core = entry->second;
    if (isNew) {
        core.id = m_context.names.core("Core " + std::to_string(number));
        core.now = time;
        emit(core, {});
    }
    return core;
}

void Translator::translateCode(const Packet &packet, CoreState &core)
{
    const std::uint32_t id = packet.numbers[0];
    switch (packet.id) {
    case Id::MarkerStart:
        emit(core, entryOf(m_names.marker(id)));
        break;
    case Id::MarkerStop:
        emit(core, exitOf(m_names.marker(id)));
        break;
    case Id::TimerEnter:
        if (core.running.timers.size() == kMaxTimerDepth)
            core.running.timers.clear();
        core.running.timers.push_back(m_names.timer(id));
        emit(core, entryOf(core.running.timers.back()));
        break;
    case Id::TimerExit:
        if (!core.running.timers.empty()) {
            emit(core, exitOf(core.running.timers.back()));
            core.running.timers.pop_back();
        }
        break;
    case Id::DataSample:
        if (const auto point = m_names.sample(id, packet.numbers[1]))
            emit(core, *point);
        break;
    case Id::Print:
        emit(core,
             {.value = m_context.texts.addText(messageOf(packet)),
              .channel = m_context.names.channel({"Log", ChannelKind::Log}),
              .kind = EventKind::Point,
              .point = {.bits = 64}});
        break;
    default:
        break;
    }
}

void Translator::translateExtended(const Packet &packet, const CoreState &core)
{
    if (packet.numbers[0] > static_cast<std::uint32_t>(ExtendedId::DataName))
        return m_context.problems.report({ProblemKind::UnknownRecords, {}, core.now});
    const auto kind = static_cast<ExtendedId>(packet.numbers[0]);
    if (kind >= ExtendedId::HeapDefine && kind <= ExtendedId::HeapFree) {
        if (const std::optional<EventHead> event = m_heaps.readRecord(kind, packet.rest))
            return emitOnHeap(core, *event);
        return m_context.problems.report({ProblemKind::UnknownRecords, {}, core.now});
    }
    Fields fields = packet.rest;
    const std::uint32_t id = fields.number();
    if (kind == ExtendedId::Mark && fields.good()) {
        emit(core, {.channel = m_names.marks(id), .kind = EventKind::Point});
    } else if (kind == ExtendedId::MarkerName) {
        m_names.nameMarker(id, fields.text());
    } else if (kind == ExtendedId::DataName) {
        const std::string_view name = fields.text();
        m_names.nameData(id, name, fields.number()); // A type of 0 may be left out.
    }
}

void Translator::translateCall(const Packet &packet, CoreState &core)
{
    if (const std::optional<EventHead> event = m_heaps.readModuleEvent(packet))
        return emitOnHeap(core, *event);
    const std::optional<Arguments> arguments = Arguments::of(packet.rest);
    const Call *call = arguments
        ? findCall(m_names.os(), static_cast<std::uint32_t>(packet.id), arguments->count)
        : nullptr;
    if (call && call->role <= Call::Role::AwaitPeriod) {
        core.running.requeued = EntityId::None;
        if (m_calls.begin(*call, *arguments, siteOf(core)))
            return;
    }
    emit(core, callEvent(packet, m_names.os(), m_context));
    if (call && call->role > Call::Role::AwaitPeriod)
        actOnTask(*call, *arguments, core);
}

void Translator::translateReturn(const Packet &packet, const CoreState &core)
{
    Fields fields = packet.rest;
    const std::uint32_t number = fields.number();
    const auto value = fields.good() ? std::optional(number) : std::nullopt;
    if (const auto arguments = m_calls.end(packet.numbers[0], value, siteOf(core)))
        emit(core, returnEvent(packet.numbers[0], *arguments, value, m_names.os(), m_context));
}

/// Only some recorders measure a stack's use. Zephyr's leaves that number undefined.
void Translator::describeStack(const Packet &packet, const CoreState &core)
{
    const auto [id, base, size, used] = packet.numbers;
    const std::array<FieldView, 2> fields{{{"base", Hex{base}}, {"size", std::int64_t{size}}}};
    EventHead event{.value = used, .kind = EventKind::Point, .point = {.bits = 64}};
    if (used > 0 && used <= size && m_names.os() != Os::Zephyr)
        event.channel = m_names.stackUse(id);
    else
        event = m_context.otherEvent("Stack info", fields);
    event.entity = m_names.task(id);
    emit(core, event);
}

void Translator::describeTask(const Packet &packet, const CoreState &core)
{
    const std::uint32_t id = packet.numbers[0];
    const EntityId before = m_names.task(id);
    if (const auto change = m_names.describeTask(id, packet.numbers[1], packet.text))
        emit(core, *change);
    if (m_names.task(id) != before)
        emit(core, {.entity = m_names.task(id), .kind = EventKind::Create});
}

/// A recording starts again when the host asks, and now and then in a ring. The uptime is then
/// lower only after a reset.
void Translator::readSystemTime(const Packet &packet, Time time)
{
    const std::uint64_t uptime = std::uint64_t{packet.numbers[1]} << 32U | packet.numbers[0];
    const std::uint64_t before = std::exchange(m_uptime, uptime);
    // Some ports send the 32-bit timestamp instead, which falls as it wraps.
    const std::uint32_t ticks = std::exchange(m_ticksSinceUptime, 0);
    const auto surplus = static_cast<std::int32_t>(uptime - before - ticks);
    const bool fell = uptime < before && std::abs(std::int64_t{surplus}) > ticks / kPartsOfError;
    if (!std::exchange(m_isStarting, false) || !fell || m_cores.size() > 1)
        return;
    m_backlog.add({.time = time, .kind = EventKind::Restart});
    forget(m_cores.begin()->second);
    m_heaps.restart();
}

void Translator::adoptOs()
{
    const Os os = m_names.os();
    m_departures.traits = {.hidesWaits = os == Os::FreeRtos || os == Os::EspIdf,
                           .handsOver = os == Os::Zephyr,
                           .seesAllCores = !m_traits.isOneOfSeveral || m_names.hasOneCore()};
}

/// Gives up what the core's missing packets could have changed.
void Translator::forget(CoreState &core)
{
    core.running = {};
    m_backlog.flush();
    m_departures.forget();
    m_calls.forget();
    m_heaps.lose();
}

Site Translator::siteOf(const CoreState &core) const
{
    const bool inIsr = core.running.isrDepth > 0;
    const bool isTask = !inIsr && !m_names.catalog().isIdle(core.running.task);
    return {core.now, core.id, isTask ? core.running.task : EntityId::None, inIsr};
}

/// A block may be freed on a core that is in another file, and the bytes in use are then unknown.
void Translator::emitOnHeap(const CoreState &core, EventHead event)
{
    if (!m_departures.traits.seesAllCores) {
        event.value = kNoLevel;
        event.offset = event.operation == ObjectOperation::Free ? kNoLevel : event.offset;
    }
    emit(core, event);
}

void Translator::emit(const CoreState &core, EventHead event)
{
    event.time = core.now;
    event.core = core.id;
    m_backlog.add(event);
}

} // namespace cpt::systemview
