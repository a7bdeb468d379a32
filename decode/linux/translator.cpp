#include "decode/linux/translator.h"

#include "decode/linux/wait_readers.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

#include <utility>

namespace cpt::kernel {
namespace {

constexpr std::array<std::string_view, 10> kSoftirqNames{
    "HI", "TIMER", "NET_TX", "NET_RX", "BLOCK", "IRQ_POLL", "TASKLET", "SCHED", "HRTIMER", "RCU"};

constexpr std::size_t kMaxNestedInterrupts = 32;
constexpr std::size_t kMaxOpenMarkers = 256;

} // namespace

Translator::Translator(DecodeContext &context)
    : m_context(context), m_threads(context.names), m_waits(std::make_unique<WaitReaders>(*this))
{
}

Translator::~Translator() = default;

void Translator::add(Moment at, const Event &event)
{
    const Thread &thread = event.thread;
    switch (event.kind) {
    case Tracepoint::Ignored:
        return pass(at);
    case Tracepoint::Other:
        return mark(at, event);
    case Tracepoint::Switch:
        return switchThreads(at, thread, event.state, event.next);
    case Tracepoint::WakeNew:
        create(at, thread);
        [[fallthrough]];
    case Tracepoint::Wake:
        if (thread.id == 0)
            return pass(at);
        m_threads.update(thread);
        m_waits->beforeWake(at, thread.id, originOf(at, kUnknownThread));
        return emit(at, {.entity = entityOf(thread), .kind = EventKind::Wake});
    case Tracepoint::Irq:
        return enterIrq(at, event.number, event.text);
    case Tracepoint::Softirq:
        return enterSoftirq(at, event.number);
    case Tracepoint::Vector:
        return enterVector(at, event.text);
    case Tracepoint::InterruptExit:
        return exitInterrupt(at);
    case Tracepoint::Marker:
        return marker(at, thread, event.text);
    case Tracepoint::Frequency:
        return addPoint(at, fmt::format("CPU {} frequency (kHz)", thread.id), ChannelKind::Value,
                        event.number);
    case Tracepoint::IdleState: // Waking is -1, which the kernel prints as unsigned.
        return addPoint(at, fmt::format("CPU {} idle state", thread.id), ChannelKind::Value,
                        static_cast<std::int32_t>(event.number));
    }
}

// --- Threads ---

void Translator::switchThreads(Moment at, const Thread &previous, State state, const Thread &next)
{
    m_context.names.idle(); // Idleness would be seen, so a CPU that never idles is no problem.
    dispatch(at, next, leave(at, previous, state));
    noteEnd(at, previous, state);
}

void Translator::switchIn(Moment at, const Thread &next)
{
    dispatch(at, next, LeaveReason::Unstated);
}

void Translator::switchOut(Moment at, const Thread &previous, State state)
{
    emit(at, {.kind = EventKind::Switch, .leave = leave(at, previous, state)});
    cpuState(at.cpu).running.reset();
    noteEnd(at, previous, state);
}

LeaveReason Translator::leave(Moment at, const Thread &thread, State state)
{
    constexpr std::array leaves{LeaveReason::Unstated, LeaveReason::Preempted,
                                LeaveReason::Finished, LeaveReason::Blocked, LeaveReason::Finished};
    Threads::Known &known = m_threads.update(thread);
    known.dead = state == State::Dead;

    Cpu &cpu = cpuState(at.cpu);
    if (cpu.running && cpu.running != thread.id)
        skipUnseenSwitch(at);
    if (cpu.interrupts.size() == 1 && cpu.interrupts.back().isSoft && m_softirqsExit) {
        known.softirq = cpu.interrupts.back().entity;
        cpu.interrupts.clear();
        emit(at, {.kind = EventKind::IsrExit, .leave = LeaveReason::Preempted});
    } else if (!cpu.interrupts.empty()) {
        skipGap(at, ProblemKind::UnbalancedIsr,
                {m_context.names.catalog().entities[cpu.interrupts.back().entity].name});
    }
    cpu.leaving = thread.id;
    state = m_waits->beforeSwitchOut(at, thread.id, state);
    const LeaveReason how = thread.id == 0 ? LeaveReason::Preempted : leaves[indexOf(state)];
    // The thread was not seen to run, but this switch ends one of its jobs.
    if (!cpu.running && how == LeaveReason::Finished)
        m_context.events.add({.time = at.time,
                              .entity = known.entity,
                              .core = cpu.core,
                              .kind = EventKind::Switch,
                              .entry = EntryKind::Resume});
    return how;
}

void Translator::noteEnd(Moment at, const Thread &thread, State state)
{
    if (state != State::Dead || thread.id == 0)
        return;
    m_waits->endThread(at, thread.id);
    emit(at, {.entity = entityOf(thread), .kind = EventKind::Delete});
}

void Translator::dispatch(Moment at, const Thread &thread, LeaveReason previousLeaves)
{
    Threads::Known &known = m_threads.update(thread);
    m_waits->beforeSwitchIn(at, thread.id);
    emit(at,
         {.entity = thread.id == 0 ? m_context.names.idle() : known.entity,
          .kind = EventKind::Switch,
          .leave = previousLeaves});
    Cpu &cpu = cpuState(at.cpu);
    cpu.running = thread.id;
    if (known.softirq != EntityId::None)
        enterInterrupt(at, {std::exchange(known.softirq, EntityId::None), true}, EntryKind::Resume);
}

void Translator::create(Moment at, const Thread &thread)
{
    if (thread.id == 0)
        return pass(at);
    emit(at, {.entity = m_threads.create(thread).entity, .kind = EventKind::Create});
}

EntityId Translator::entityOf(const Thread &thread)
{
    return thread.id == 0 ? m_context.names.idle() : m_threads.update(thread).entity;
}

std::optional<std::int64_t> Translator::priorityOf(std::int64_t thread)
{
    const EntityId entity = entityOf({thread});
    return m_context.names.catalog().entities[entity].priority;
}

// --- Interrupts ---

void Translator::enterIrq(Moment at, std::int64_t number, std::string_view name)
{
    const auto [entry, isNew] = m_irqs.try_emplace(number);
    if (isNew)
        entry->second = isr(trimmed(fmt::format("irq {} {}", number, name)), number);
    enterInterrupt(at, {entry->second});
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
    enterInterrupt(at, {entry->second, true});
}

void Translator::enterVector(Moment at, std::string_view name)
{
    auto entry = m_vectors.find(name);
    if (entry == m_vectors.end())
        entry = m_vectors.emplace(name, isr(name.empty() ? "IPI" : name, std::nullopt)).first;
    enterInterrupt(at, {entry->second});
}

void Translator::enterInterrupt(Moment at, Interrupt interrupt, EntryKind entry)
{
    // No interrupt nests in itself. Ingest reports the missing exit.
    std::vector<Interrupt> &open = cpuState(at.cpu).interrupts;
    open.erase(std::ranges::find(open, interrupt.entity, &Interrupt::entity), open.end());
    if (open.size() < kMaxNestedInterrupts)
        open.push_back(interrupt);
    emit(at, {.entity = interrupt.entity, .kind = EventKind::IsrEnter, .entry = entry});
}

void Translator::exitInterrupt(Moment at)
{
    Cpu &cpu = cpuState(at.cpu);
    if (cpu.interrupts.empty() && !cpu.running)
        return pass(at); // Tracing began inside the interrupt.
    if (!cpu.interrupts.empty()) {
        m_softirqsExit |= cpu.interrupts.back().isSoft;
        cpu.interrupts.pop_back();
    }
    emit(at, {.kind = EventKind::IsrExit, .leave = LeaveReason::Finished});
}

EntityId Translator::isr(std::string_view name, std::optional<std::int64_t> number)
{
    return m_context.names.entity(fmt::format("linux isr {}", name),
                                  {std::string(name), EntityKind::Isr, number});
}

// --- Events that have no part in scheduling ---

/// "B|pid|name" and "E" bound a runnable, "C|pid|name|value" is a value, and the rest is a log.
void Translator::marker(Moment at, const Thread &writer, std::string_view text)
{
    text = trimmed(text);
    std::string_view rest = text;
    const std::string_view phase = takeField(rest, "|");
    const std::optional<std::int64_t> process = parseInteger(takeField(rest, "|"));
    if (phase != "E" && (phase != "B" || !process)) {
        std::string name(takeField(rest, "|"));
        if (process) // Each process has counters of its own.
            name += fmt::format(" ({})", *process);
        if (const auto value = parseInteger(trimmed(takeField(rest, "|"))); phase == "C" && value)
            return addPoint(at, name, ChannelKind::Value, *value, writerOf(at, writer));
        return log(at, writer, text);
    }

    Threads::Known &thread = m_threads.writer(writer);
    EventHead event{
        .other = thread.entity, .entry = EntryKind::Start, .leave = LeaveReason::Finished};
    if (phase == "B") {
        if (thread.markers.size() == kMaxOpenMarkers)
            thread.markers.erase(thread.markers.begin()); // Ingest reports the missing exit.
        event.kind = EventKind::RunnableEnter;
        event.entity = thread.markers.emplace_back(m_context.names.entity(
            fmt::format("linux marker {}", rest), {std::string(rest), EntityKind::Runnable}));
        return emit(at, event);
    }
    if (thread.markers.empty())
        return pass(at); // Tracing began inside the runnable.
    event.kind = EventKind::RunnableExit;
    event.entity = thread.markers.back();
    thread.markers.pop_back();
    emit(at, event);
}

void Translator::log(Moment at, const Thread &writer, std::string_view text)
{
    addPoint(at, "trace_marker", ChannelKind::Log, m_context.texts.addText(text),
             writerOf(at, writer));
}

void Translator::mark(Moment at, const Event &event)
{
    const bool hasCapitals =
        std::ranges::any_of(event.text, [](char letter) { return toLower(letter) != letter; });
    const std::string lowered = hasCapitals ? lowerCased(event.text) : std::string();
    const std::string_view name = hasCapitals ? lowered : event.text;
    EventHead head = m_context.otherEvent(name, event.fields);
    head.entity = writerOf(at, event.thread);
    emit(at, head);
    m_waits->read(at, originOf(at, event.thread.id), name, event.fields);
}

Origin Translator::originOf(Moment at, std::int64_t thread)
{
    const Cpu &cpu = cpuState(at.cpu);
    return {thread < 0 ? cpu.running.value_or(kUnknownThread) : thread, !cpu.interrupts.empty()};
}

/// Returns None for what runs on the CPU. The kernel logs an interrupt's events under the thread
/// that it interrupted.
EntityId Translator::writerOf(Moment at, const Thread &thread)
{
    if (thread.id < 0 || !cpuState(at.cpu).interrupts.empty())
        return EntityId::None;
    return thread.id == 0 ? m_context.names.idle() : m_threads.writer(thread).entity;
}

void Translator::addPoint(Moment at, std::string_view name, ChannelKind kind, std::int64_t value,
                          EntityId writer)
{
    emit(at,
         {.value = value,
          .entity = writer,
          .channel = m_context.names.channel({std::string(name), kind}),
          .kind = EventKind::Point,
          .point = {.bits = 64}});
}

// --- Missing events ---

void Translator::lose(Moment at)
{
    skipGap(at, ProblemKind::KernelDropped, {m_context.inputName});
}

void Translator::overrun(Moment at)
{
    if (cpuState(at.cpu).latest)
        return lose(at);
    m_context.problems.report({ProblemKind::RingWrapped, {}, at.time});
    if (!m_span || m_span->start >= at.time)
        return;
    // Other CPUs reach further back, and threads that they woke may have run here unseen.
    m_context.events.add(
        {.time = m_span->start, .core = cpuState(at.cpu).core, .kind = EventKind::LossBegin});
    emit(at, {.kind = EventKind::LossEnd});
}

void Translator::restart(Time time)
{
    finish();
    m_context.events.add({.time = time, .kind = EventKind::Restart});
    m_waits->restart();
    m_threads.restart();
    m_cpus.clear();
    m_span.reset();
}

void Translator::witness(Moment at, std::int64_t thread)
{
    Cpu &cpu = cpuState(at.cpu);
    cpu.leaverLogs = cpu.running && cpu.running != thread;
    if (cpu.running == thread) {
        cpu.vouched = at.time;
        cpu.leaving.reset();
    } else if (cpu.running && cpu.leaving != thread) {
        skipUnseenSwitch(at);
    }
}

void Translator::skipUnseenSwitch(Moment at)
{
    const EntityId vanished = entityOf({cpuState(at.cpu).running.value_or(0)});
    skipGap(at, ProblemKind::UnbalancedSwitch, {m_context.names.catalog().entities[vanished].name});
}

void Translator::skipGap(Moment at, ProblemKind kind, std::vector<std::string> arguments)
{
    Cpu &cpu = cpuState(at.cpu);
    const Time captureStart = m_span ? m_span->start : at.time;
    const Time known = cpu.running ? cpu.vouched : cpu.latest.value_or(captureStart);
    const Time since = std::min(known, at.time);
    m_context.problems.report(Problem::lasting(kind, std::move(arguments), since, at.time));
    m_context.events.add({.time = since, .core = cpu.core, .kind = EventKind::LossBegin});
    m_context.events.add({.time = at.time, .core = cpu.core, .kind = EventKind::LossEnd});
    cpu.running.reset();
    cpu.interrupts.clear();
    advance(at);
    m_waits->lose(at);
}

void Translator::endRecordings()
{
    for (const Cpu &cpu : m_cpus) {
        if (cpu.latest)
            m_context.events.add(
                {.time = *cpu.latest, .core = cpu.core, .kind = EventKind::RecordingEnd});
    }
}

// --- Any event ---

void Translator::pass(Moment at)
{
    // Ingest would have to start again if it learnt of the capture's start only at the end.
    if (!m_span || at.time < m_span->start)
        m_context.events.add({.time = at.time});
    if (advance(at).readings.taken != 0)
        emit(at, {});
}

void Translator::emit(Moment at, EventHead event)
{
    Cpu &cpu = advance(at);
    event.time = at.time;
    if (!cpu.leaverLogs || event.kind == EventKind::Switch)
        cpu.vouched = at.time;
    event.core = cpu.core;
    m_context.events.add(event, cpu.readings);
    cpu.readings.taken = cpu.readings.unsure = 0;
}

void Translator::finish()
{
    if (m_span)
        m_context.events.add({.time = m_span->end});
}

Translator::Cpu &Translator::advance(Moment at)
{
    m_span = m_span ? TimeRange{std::min(m_span->start, at.time), std::max(m_span->end, at.time)}
                    : TimeRange{at.time, at.time};
    Cpu &cpu = cpuState(at.cpu);
    cpu.latest = at.time;
    return cpu;
}

Translator::Cpu &Translator::cpuState(std::uint64_t number)
{
    if (number >= kMaxCores)
        throw Failure(ErrorCode::TooManyCores, {std::to_string(kMaxCores)});
    if (number >= m_cpus.size())
        m_cpus.resize(number + 1);
    Cpu &cpu = m_cpus[number];
    if (cpu.core == CoreId::None)
        cpu.core = m_context.names.core(fmt::format("CPU {}", number));
    return cpu;
}

} // namespace cpt::kernel
