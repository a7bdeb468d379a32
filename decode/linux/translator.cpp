#include "decode/linux/translator.h"

#include "model/core/faults.h"
#include "model/core/troubles.h"

#include <fmt/format.h>

#include <utility>

namespace cpt::kernel {
namespace {

constexpr std::array<std::string_view, 10> kSoftirqNames{
    "HI", "TIMER", "NET_TX", "NET_RX", "BLOCK", "IRQ_POLL", "TASKLET", "SCHED", "HRTIMER", "RCU"};

/// Less the kernel's number, this gives chrt's for a real-time thread, and below 0 for the others.
constexpr std::int64_t kLeastRealTime = 99;
constexpr std::size_t kMaxOpenMarkers = 256;

std::string_view takeField(std::string_view &text)
{
    const std::string_view field = text.substr(0, text.find('|'));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

} // namespace

Translator::Translator(std::string inputName, DecodeContext &context)
    : m_inputName(std::move(inputName)), m_context(context)
{
}

void Translator::switchThreads(Moment at, const Thread &previous, State state, const Thread &next)
{
    const Leave leave = leaveOf(previous, state);
    emit(at, {.entity = entityOf(next), .kind = EventKind::Switch, .leave = leave});
}

void Translator::switchIn(Moment at, const Thread &next)
{
    emit(at, {.entity = entityOf(next), .kind = EventKind::Switch});
}

void Translator::switchOut(Moment at, const Thread &previous, State state)
{
    emit(at, {.kind = EventKind::Switch, .leave = leaveOf(previous, state)});
}

void Translator::create(Moment at, const Thread &thread)
{
    if (const auto earlier = m_threads.find(thread.id);
        earlier != m_threads.end() && earlier->second.dead)
        earlier->second = {.life = earlier->second.life + 1};
    emit(at, {.entity = entityOf(thread), .kind = EventKind::Create});
}

void Translator::wake(Moment at, const Thread &thread)
{
    if (thread.id == 0)
        return pass(at);
    emit(at, {.entity = entityOf(thread), .kind = EventKind::Wake});
}

void Translator::enterIrq(Moment at, std::int64_t number, std::string_view name)
{
    const auto [entry, isNew] = m_irqs.try_emplace(number);
    if (isNew)
        entry->second = isr(trimmed(fmt::format("irq {} {}", number, name)), number);
    enterInterrupt(at, entry->second);
}

void Translator::enterSoftirq(Moment at, std::int64_t vector)
{
    const auto [entry, isNew] = m_softirqs.try_emplace(vector);
    const auto index = static_cast<std::size_t>(vector);
    if (isNew)
        entry->second =
            isr(index < kSoftirqNames.size() ? fmt::format("softirq {}", kSoftirqNames[index])
                                             : fmt::format("softirq {}", vector),
                vector);
    enterInterrupt(at, entry->second);
}

void Translator::enterVector(Moment at, std::string_view name)
{
    enterInterrupt(at, isr(name, std::nullopt));
}

void Translator::enterInterrupt(Moment at, EntityId isr)
{
    Cpu &cpu = cpuState(at.cpu);
    ++cpu.interrupts;
    cpu.sawEntry = true;
    emit(at, {.entity = isr, .kind = EventKind::IsrEnter, .entry = Entry::Start});
}

void Translator::exitInterrupt(Moment at)
{
    Cpu &cpu = cpuState(at.cpu);
    if (!cpu.sawEntry)
        return pass(at); // tracing began inside it
    cpu.interrupts -= cpu.interrupts > 0 ? 1 : 0;
    emit(at, {.kind = EventKind::IsrExit, .leave = Leave::Finished});
}

void Translator::marker(Moment at, const Thread &writer, std::string_view text)
{
    text = trimmed(text);
    std::string_view rest = text;
    const std::string_view phase = takeField(rest);
    const bool hasProcess = parseInteger(takeField(rest)).has_value();
    KnownThread &thread = known(writer);
    EventHead event{.other = thread.entity, .entry = Entry::Start, .leave = Leave::Finished};

    if (phase == "B" && hasProcess && thread.markers.size() < kMaxOpenMarkers) {
        event.kind = EventKind::RunnableEnter;
        event.entity = thread.markers.emplace_back(m_context.names.entity(
            fmt::format("linux marker {}", rest), {std::string(rest), EntityKind::Runnable}));
        return emit(at, event);
    }
    if (phase == "E" && thread.markers.empty())
        return pass(at); // tracing began inside it
    if (phase == "E") {
        event.kind = EventKind::RunnableExit;
        event.entity = thread.markers.back();
        thread.markers.pop_back();
        return emit(at, event);
    }
    const std::string_view name = takeField(rest);
    if (const auto value = parseInteger(trimmed(takeField(rest))); phase == "C" && value)
        return addPoint(at, name, ChannelKind::Value, *value);
    addPoint(at, "trace_marker", ChannelKind::Log, m_context.texts.addText(text));
}

void Translator::setFrequency(Moment at, std::int64_t cpu, std::int64_t kilohertz)
{
    addPoint(at, fmt::format("CPU {} frequency (kHz)", cpu), ChannelKind::Value, kilohertz);
}

void Translator::setIdleState(Moment at, std::int64_t cpu, std::int64_t state)
{
    // Waking is -1, which the kernel prints as unsigned.
    addPoint(at, fmt::format("CPU {} idle state", cpu), ChannelKind::Value,
             static_cast<std::int32_t>(state));
}

void Translator::lose(Moment at)
{
    Cpu &cpu = cpuState(at.cpu);
    const Time since = std::min(cpu.latest.value_or(m_span ? m_span->start : at.time), at.time);
    m_context.problems.report({Trouble::KernelDropped, {m_inputName}, since});
    m_context.events.add({.time = since, .core = cpu.core, .kind = EventKind::LossBegin});
    m_context.events.add({.time = at.time, .core = cpu.core, .kind = EventKind::LossEnd});
    cpu.interrupts = 0;
    cpu.sawEntry = false;
    cpu.latest = at.time;
}

void Translator::pass(Moment at)
{
    if (cpuState(at.cpu).readings.taken != 0)
        return emit(at, {});
    cpuState(at.cpu).latest = at.time;
    m_span = m_span ? TimeRange{std::min(m_span->start, at.time), std::max(m_span->end, at.time)}
                    : TimeRange{at.time, at.time};
}

void Translator::emit(Moment at, EventHead event)
{
    Cpu &cpu = cpuState(at.cpu);
    event.time = at.time;
    event.core = cpu.core;
    m_context.events.add(event, cpu.readings);
    cpu.readings.taken = cpu.readings.unsure = 0;
    cpu.latest = at.time;
    m_span = m_span ? TimeRange{std::min(m_span->start, at.time), std::max(m_span->end, at.time)}
                    : TimeRange{at.time, at.time};
}

EntityId Translator::entityOf(const Thread &thread)
{
    return thread.id == 0 ? m_context.names.idle() : known(thread).entity;
}

void Translator::finish()
{
    if (m_span) {
        m_context.events.add({.time = m_span->start});
        m_context.events.add({.time = m_span->end});
    }
}

Translator::Cpu &Translator::cpuState(std::uint64_t number)
{
    if (number >= kMaxCores)
        throw Failure(Fault::TooManyCores, {std::to_string(kMaxCores)});
    if (number >= m_cpus.size())
        m_cpus.resize(number + 1);
    Cpu &cpu = m_cpus[number];
    if (cpu.core == CoreId::None)
        cpu.core = m_context.names.core(fmt::format("CPU {}", number));
    return cpu;
}

Translator::KnownThread &Translator::known(const Thread &thread)
{
    KnownThread &state = m_threads[thread.id];
    if (thread.id == 0)
        return state;
    if (state.entity == EntityId::None)
        state.entity = m_context.names.entity(
            fmt::format("linux {} {}", thread.id, state.life),
            {.name = fmt::format("Thread {}", thread.id), .osId = thread.id});
    Entity &entity = m_context.names.catalog().entities[state.entity];
    // A thread takes a new name at exec, and the last says most.
    if (!thread.name.empty() && thread.name != state.name && thread.name != "<...>")
        entity.name = cleanName(state.name = thread.name);
    if (thread.priority && *thread.priority >= -1)
        entity.priority = kLeastRealTime - *thread.priority;
    return state;
}

Leave Translator::leaveOf(const Thread &thread, State state)
{
    constexpr std::array leaves{Leave::Unstated, Leave::Preempted, Leave::Finished, Leave::Blocked,
                                Leave::Finished};
    known(thread).dead = state == State::Dead;
    return thread.id == 0 ? Leave::Preempted : leaves[indexOf(state)];
}

EntityId Translator::isr(std::string_view name, std::optional<std::int64_t> number)
{
    return m_context.names.entity(fmt::format("linux isr {}", name),
                                  {std::string(name), EntityKind::Isr, number});
}

void Translator::addPoint(Moment at, std::string_view name, ChannelKind kind, std::int64_t value)
{
    emit(at,
         {.value = value,
          .channel = m_context.names.channel({std::string(name), kind}),
          .kind = EventKind::Point,
          .point = {.bits = 64}});
}

} // namespace cpt::kernel
