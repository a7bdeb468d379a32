#include "decode/linux/translator.h"

#include "decode/linux/tracepoints.h"
#include "decode/linux/wait_readers.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

#include <utility>

namespace cpt::kernel {

Translator::Translator(DecodeContext &context)
    : m_context(context),
      m_threads(context.names),
      m_interrupts(*this),
      m_wakeups(*this),
      m_markers(*this),
      m_tracers(*this, m_wakeups),
      m_waits(std::make_unique<WaitReaders>(*this))
{
}

Translator::~Translator() = default;

void Translator::add(Moment at, const Event &event)
{
    const Thread &thread = event.thread;
    if (event.context != Context::Unstated)
        at.context = event.context;
    if (event.kind != Tracepoint::Other && !event.fields.empty())
        keepExtraFields(at, event);
    switch (event.kind) {
    case Tracepoint::Ignored:
        return pass(at);
    case Tracepoint::Other:
        return mark(at, thread, event.text, event.fields);
    case Tracepoint::Switch:
        return switchThreads(at, thread, event.state, event.next);
    case Tracepoint::WakeNew:
        create(at, thread);
        [[fallthrough]];
    case Tracepoint::Wake:
    case Tracepoint::Waking:
        return wake(at, event);
    case Tracepoint::Irq:
        return m_interrupts.enterIrq(at, event.number, event.text);
    case Tracepoint::Softirq:
        return m_interrupts.enterSoftirq(at, event.number);
    case Tracepoint::Vector:
        return m_interrupts.enterVector(at, event.text);
    case Tracepoint::InterruptExit:
        if (!cpuState(at.cpu).running && m_interrupts.innermost(at.cpu) == EntityId::None)
            return pass(at); // Tracing began inside the interrupt.
        return m_interrupts.exit(at);
    case Tracepoint::Marker:
        return m_markers.write(at, thread, event.text);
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
    m_threads.update(previous);
    m_threads.update(next);
    cpuState(at.cpu).incoming = next.id;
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
    showPriority(at, known);

    Cpu &cpu = cpuState(at.cpu);
    if (cpu.running && cpu.running != thread.id)
        skipUnseenSwitch(at);
    known.softirq = m_interrupts.suspendSoftirq(at);
    if (const EntityId open = m_interrupts.innermost(at.cpu); open != EntityId::None)
        skipGap(at, ProblemKind::UnbalancedIsr, {m_context.names.catalog().entities[open].name});
    cpu.leaving = thread.id;
    state = m_waits->beforeSwitchOut(at, thread.id, state);
    m_wakeups.switchOut(at, thread.id, state);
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
    showPriority(at, known);
    cpuState(at.cpu).incoming = thread.id;
    const bool isFirstJob = m_wakeups.switchIn(at, thread.id);
    m_waits->beforeSwitchIn(at, thread.id);
    emit(at,
         {.entity = thread.id == 0 ? m_context.names.idle() : known.entity,
          .kind = EventKind::Switch,
          .leave = previousLeaves});
    cpuState(at.cpu).running = thread.id;
    cpuState(at.cpu).incoming = kUnknownThread;
    if (isFirstJob)
        emit(at,
             {.value = static_cast<std::int64_t>(JobNote::Whole),
              .entity = known.entity,
              .kind = EventKind::Note});
    if (known.softirq != EntityId::None)
        m_interrupts.resumeSoftirq(at, std::exchange(known.softirq, EntityId::None));
}

void Translator::wake(Moment at, const Event &event)
{
    const Thread &thread = event.thread;
    if (thread.id <= 0)
        return pass(at);
    m_threads.update(thread);
    if (m_wakeups.completes(event))
        return pass(at);

    const Origin origin = originOf(at, event.next.id > 0 ? event.next.id : kUnknownThread);
    std::optional<EntityId> waker;
    if (origin.inInterrupt)
        waker = m_interrupts.writer(at);
    else if (!m_interrupts.mayHide(at))
        waker = origin.thread > 0 ? m_threads.writer({origin.thread, event.next.name}).entity
                                  : EntityId::None;
    m_waits->beforeWake(at, thread.id, waker ? origin : Origin{});
    m_wakeups.wake(at, event, waker);
}

void Translator::create(Moment at, const Thread &thread)
{
    if (thread.id == 0)
        return pass(at);
    m_wakeups.create(thread.id);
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

void Translator::inheritPriority(Moment at, std::int64_t thread, std::int64_t before,
                                 std::int64_t after, bool inherits)
{
    if (thread <= 0)
        return;
    Threads::Known &known = m_threads.followPriority(thread, before);
    showPriority(at, known);
    known.inherits = inherits;
    showPriority(at, m_threads.update({.id = thread, .priority = after}));
}

void Translator::showPriority(Moment at, Threads::Known &thread)
{
    if (std::optional<EventHead> change = m_threads.takePriorityChange(thread)) {
        change->time = at.time;
        change->core = cpuState(at.cpu).core;
        m_context.events.add(*change);
    }
}

// --- Events that have no part in scheduling ---

void Translator::mark(Moment at, const Thread &writer, std::string_view name,
                      std::span<const FieldView> fields)
{
    const bool hasCapitals =
        std::ranges::any_of(name, [](char letter) { return toLower(letter) != letter; });
    const std::string lowered = hasCapitals ? lowerCased(name) : std::string();
    if (hasCapitals)
        name = lowered;
    const std::string_view bare = name.substr(name.find(':') + 1);
    if (m_tracers.read(at, writer, bare, fields))
        return;

    EventHead head = m_context.otherEvent(name, fields);
    head.entity = writerOf(at, writer);
    emit(at, head);
    interpret(at, writer, name, fields);
}

void Translator::interpret(Moment at, const Thread &writer, std::string_view name,
                           std::span<const FieldView> fields)
{
    const std::string_view bare = name.substr(name.find(':') + 1);
    const Origin origin = originOf(at, writer.id);
    m_threads.readEvent(origin.thread, bare, fields);
    m_interrupts.readEvent(at, bare);
    m_waits->read(at, origin, name, fields);
}

/// Some vendors add fields to the scheduler's events. They go on a lane of the event's name.
void Translator::keepExtraFields(Moment at, const Event &event)
{
    EventHead head = m_context.otherEvent(nameOf(event.kind), event.fields);
    if (event.thread.id > 0)
        head.entity = m_threads.writer(event.thread).entity;
    // Emitting it would use up the readings of a switch, and vouch for what ran before it.
    head.time = at.time;
    head.core = cpuState(at.cpu).core;
    m_context.events.add(head);
}

Origin Translator::originOf(Moment at, std::int64_t thread)
{
    const Cpu &cpu = cpuState(at.cpu);
    return {thread < 0 ? cpu.running.value_or(kUnknownThread) : thread,
            m_interrupts.isUnderWay(at)};
}

EntityId Translator::writerOf(Moment at, const Thread &thread)
{
    if (m_interrupts.isUnderWay(at))
        return m_interrupts.writer(at);
    if (thread.id < 0)
        return EntityId::None;
    return thread.id == 0 ? m_context.names.idle() : m_threads.writer(thread).entity;
}

void Translator::addPoint(Moment at, std::string_view name, ChannelKind kind, std::int64_t value,
                          EntityId writer, std::span<const FieldView> fields)
{
    const ChannelId channel = m_context.names.channel({std::string(name), kind});
    emit(at,
         {.value = value,
          .entity = writer,
          .channel = channel,
          .kind = EventKind::Point,
          .point = {.bits = 64},
          .fields = fields.empty() ? FieldsId::None : m_context.texts.addFields(channel, fields)});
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
    m_wakeups.wrap();
    if (!m_span || m_span->start >= at.time)
        return;
    m_wakeups.lose();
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
    m_interrupts.restart();
    m_wakeups.restart();
    m_tracers.lose();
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
    m_interrupts.lose(at.cpu);
    m_wakeups.lose();
    m_tracers.lose();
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
    m_threads.processes().describe(m_context.names.catalog());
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
