#include "decode/ctf/zephyr_calls.h"
#include "decode/ctf/zephyr_clock.h"
#include "decode/ctf/zephyr_sleeps.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

#include <bit>
#include <map>
#include <unordered_set>
#include <utility>

namespace cpt::ctf {
namespace {

using zephyr::Meaning;
using zephyr::Plan;
using Thread = ZephyrNames::Thread;

constexpr std::size_t kMaxIsrDepth = 16;

/// Returns the eight bytes with which an event names a thread: its address and its name's start.
std::uint64_t signatureOf(std::uint64_t address, std::string_view name)
{
    std::array<char, 4> start{};
    name.copy(start.data(), start.size());
    return std::uint64_t{std::bit_cast<std::uint32_t>(start)} << 32U | (address & 0xFFFF'FFFFU);
}

class Zephyr : public Dialect {
public:
    explicit Zephyr(DecodeContext &context)
        : m_context(context),
          m_names(context),
          m_clock(context.inputName, context.problems),
          m_calls(m_names, emitter()),
          m_sleeps(m_names, emitter())
    {
    }

    Plausibility credit(const Record &event) override
    {
        const Plan &plan = planOf(event);
        if (plan.meaning == Meaning::Value)
            return m_names.creditLabel(event.text(plan.name));
        if (!plan.namesThread())
            return Plausibility::Possible;
        if (plan.function && event.bits(plan.function) == 0)
            return Plausibility::Impossible; // In instrumentation, zeros parse as a call.
        return m_names.creditThread(event.bits(plan.thread), event.text(plan.name));
    }

    void add(const Record &event, Time time) override
    {
        const Plan &plan = planOf(event);
        moveTo(plan.cpu ? event.bits(plan.cpu) : event.cpu, time);
        m_clock.advance(time);
        if (plan.namesThread())
            addForThread(plan, event);
        else
            addForCpu(plan, event);
    }

    void lose(std::uint64_t cpu, Time time) override
    {
        const Time since = std::min(m_cpus[cpu].latest.value_or(time), time);
        m_context.problems.report(
            Problem::lasting(ProblemKind::RecorderDropped, {m_context.inputName}, since, time));
        moveTo(cpu, since);
        emit({.kind = EventKind::LossBegin});
        *m_cpu = {m_cpu->core, time};
        emit({.kind = EventKind::LossEnd});
        m_calls.forget();
    }

    void breakOff(std::uint64_t cpu, Time time) override
    {
        moveTo(cpu, time);
        emit({.kind = EventKind::RecordingEnd});
    }

    void expectWraps(Duration period) override { m_clock.expectWraps(period); }

    bool takeFall(TimeRange span) override
    {
        for (auto &[number, cpu] : m_cpus) {
            moveTo(number, span.start);
            emit({.kind = EventKind::RecordingEnd});
            cpu = {cpu.core, span.start};
        }
        m_calls.forget();
        m_sleeps.forget();
        m_clock.fall(span);
        return true;
    }

    /// Other memory holds threads' addresses and names too, but not one right after the other.
    bool mayGoOn(const Path &stream, const Progress &progress) const override
    {
        std::uint64_t found = 0;
        std::uint64_t window = 0;
        forEachPiece(File::open(stream), std::size_t{1} << 20U, {progress.cancellation, {}},
                     [&](Bytes piece, std::uint64_t) {
                         for (const std::uint8_t byte : piece) {
                             window = window >> 8U | std::uint64_t{byte} << 56U;
                             found += m_signatures.count(window);
                         }
                         return true;
                     });
        // One more signature may belong to an event that the end of the file cuts.
        return m_signed == 0 || found < m_signed || found > m_signed + 1;
    }

    void finish() override
    {
        m_clock.finish();
        if (m_cpu)
            emit({}); // The last event dates the capture, whatever it was.
    }

private:
    struct Cpu {
        CoreId core = CoreId::None;
        std::optional<Time> latest;
        Thread *running = nullptr;
        std::size_t isrDepth = 0;
        bool sawIsr = false;
        bool wasIdle = false; ///< Whether the CPU has idled since the last switch in.
        Thread isrs;          ///< Makes the calls that no thread does.
    };

    const Plan &planOf(const Record &event)
    {
        return m_plans.of(*event.type, [&] { return Plan(*event.type); });
    }

    void moveTo(std::uint64_t cpu, Time time)
    {
        m_cpu = &m_cpus[cpu];
        m_cpu->latest = time;
        if (m_cpu->core == CoreId::None) {
            m_cpu->core = m_context.names.core(fmt::format("CPU {}", cpu));
            emit({});
        }
    }

    void emit(EventHead event)
    {
        event.time = now();
        event.core = m_cpu->core;
        m_context.events.add(event);
    }

    std::function<void(const EventHead &)> emitter()
    {
        return [this](const EventHead &event) { emit(event); };
    }

    Time now() const { return m_cpu->latest.value_or(Time()); }
    bool inThread() const { return m_cpu->running && m_cpu->isrDepth == 0; }
    Thread &caller() { return inThread() ? *m_cpu->running : m_cpu->isrs; }

    void emitValue(ChannelId channel, std::int64_t value)
    {
        emit({.value = value, .channel = channel, .kind = EventKind::Point, .point = {.bits = 32}});
    }

    void addForThread(const Plan &plan, const Record &event)
    {
        const std::uint64_t address = event.bits(plan.thread);
        m_signatures.insert(signatureOf(address, event.text(plan.name)));
        ++m_signed;
        if (plan.meaning == Meaning::Create && m_names.lives(address) && m_clock.explainFall()) {
            m_context.events.add({.time = now(), .kind = EventKind::Restart});
            m_names.restart();
        }
        Thread &thread = plan.meaning == Meaning::Create
            ? m_names.create(address, event.text(plan.name))
            : m_names.thread(address, event.text(plan.name));
        if (plan.priority) {
            const std::int64_t urgency =
                -std::int64_t{static_cast<std::int8_t>(event.number(plan.priority))};
            if (const ChannelId changes =
                    m_names.setPriority(thread, urgency, m_calls.mayInherit(caller(), thread));
                changes != ChannelId::None)
                emitValue(changes, urgency);
        }

        switch (plan.meaning) {
        case Meaning::SwitchIn:
            return switchIn(thread, LeaveReason::Unstated);
        case Meaning::SwitchOut:
            return switchOut(thread);
        case Meaning::Ready:
            m_knowsStates = true;
            if (m_cpu->isrDepth > 0 || !runsThread())
                m_clock.wakeFromOutside(thread.entity);
            m_sleeps.wake(thread, now());
            return m_calls.wake(caller(), thread, [&] { wake(thread); });
        case Meaning::Resume: // Neither call frees a thread that has another reason to wait.
            if (std::exchange(thread.isSuspended, false) && !thread.isWaiting)
                wake(thread);
            return;
        case Meaning::Wakeup:
            thread.awaitsAbsolute = false;
            if (thread.isSleeping && !thread.isSuspended)
                wake(thread);
            return;
        case Meaning::Pend:
            m_knowsStates = true;
            thread.isWaiting = true;
            return m_calls.pend(thread);
        case Meaning::Suspend:
            return suspend(thread);
        case Meaning::Abort:
            thread.isDead = true;
            thread.leave = LeaveReason::Finished;
            return makeDormant(thread);
        case Meaning::EnterFunction:
        case Meaning::ExitFunction:
            if (m_cpu->running != &thread)
                switchIn(thread, LeaveReason::Preempted);
            return emit({.entity = m_names.function(event.bits(plan.function)),
                         .kind = plan.meaning == Meaning::EnterFunction ? EventKind::RunnableEnter
                                                                        : EventKind::RunnableExit,
                         .entry = EntryKind::Start,
                         .leave = LeaveReason::Finished});
        default:
            return;
        }
    }

    void addForCpu(const Plan &plan, const Record &event)
    {
        switch (plan.meaning) {
        case Meaning::Call:
            m_sleeps.note(plan, event);
            return m_calls.add(plan, event, caller());
        case Meaning::StartTimer:
        case Meaning::StopTimer:
            // K_NO_WAIT and K_FOREVER both mean that there is no period.
            m_clock.setTimer(event.bits(plan.object),
                             static_cast<std::int32_t>(event.number(plan.period)) > 0);
            [[fallthrough]];
        case Meaning::Sleep:
        case Meaning::AwaitTimer:
        case Meaning::LeaveTimer:
        case Meaning::EnterCallback:
        case Meaning::ExitCallback:
            return m_sleeps.add(plan, event, caller(), now());
        case Meaning::Implied:
            return;
        case Meaning::Awake:
            return makeReady(caller());
        case Meaning::EnterIsr:
            m_clock.enterIsr(runsThread());
            m_cpu->sawIsr = true;
            m_cpu->isrDepth = std::min(m_cpu->isrDepth + 1, kMaxIsrDepth);
            return emit({.entity = m_names.isr(m_cpu->isrDepth),
                         .kind = EventKind::IsrEnter,
                         .entry = EntryKind::Start});
        case Meaning::ExitIsr:
            m_cpu->isrDepth -= m_cpu->isrDepth > 0 ? 1 : 0;
            if (m_cpu->sawIsr) // Otherwise tracing began inside the ISR.
                emit({.kind = EventKind::IsrExit, .leave = LeaveReason::Finished});
            return;
        case Meaning::Idle:
            return idle();
        case Meaning::Value:
            return addValues(plan, event);
        default:
            return emit(m_context.otherEvent(event.type->name, fieldsOf(event, m_fields)));
        }
    }

    void switchIn(Thread &thread, LeaveReason previousLeaves)
    {
        if (m_cpu->wasIdle && !isIdle(thread))
            m_clock.wakeFromOutside(thread.entity);
        m_clock.dispatch();
        m_cpu->running = &thread;
        m_cpu->wasIdle = isIdle(thread);
        thread.hasRun = true;
        makeReady(thread);
        emit({.entity = thread.entity,
              .kind = EventKind::Switch,
              .entry = m_knowsStates ? EntryKind::Either : EntryKind::Resume,
              .leave = previousLeaves});
    }

    void switchOut(Thread &thread)
    {
        const LeaveReason leave =
            std::exchange(thread.leave, std::nullopt).value_or(LeaveReason::Preempted);
        // At boot, the thread that leaves is a dummy that was never switched in.
        if (!std::exchange(m_cpu->running, nullptr))
            return;
        emit({.entity = thread.entity,
              .kind = EventKind::SwitchOut,
              .leave =
                  m_knowsStates || leave == LeaveReason::Blocked ? leave : LeaveReason::Unstated});
        if (std::exchange(thread.turnsDormant, false))
            emitDormancy(thread);
    }

    bool isIdle(const Thread &thread) const
    {
        return m_context.names.catalog().isIdle(thread.entity);
    }
    bool runsThread() const { return m_cpu->running && !isIdle(*m_cpu->running); }

    /// A thread that suspends itself has finished its job. If another suspends it, the job waits.
    void suspend(Thread &thread)
    {
        const bool isOwnWish = &caller() == &thread;
        if (isOwnWish && thread.isWaiting)
            return; // Some versions sleep by suspending.
        thread.isSuspended = true;
        thread.leave =
            isOwnWish ? LeaveReason::Finished : thread.leave.value_or(LeaveReason::Blocked);
        makeDormant(thread);
    }

    void makeDormant(Thread &thread)
    {
        thread.turnsDormant = std::ranges::any_of(
            m_cpus, [&](const auto &each) { return each.second.running == &thread; });
        if (!thread.turnsDormant)
            emitDormancy(thread);
    }

    void emitDormancy(const Thread &thread)
    {
        emit({.entity = thread.entity,
              .kind = thread.isDead ? EventKind::Delete : EventKind::Dormant});
    }

    static void makeReady(Thread &thread)
    {
        thread.leave.reset();
        thread.isWaiting = thread.isSleeping = thread.isSuspended = thread.turnsDormant = false;
        thread.awaitsAbsolute = false;
    }

    void wake(Thread &thread)
    {
        makeReady(thread);
        if (!m_knowsStates || isIdle(thread))
            return;
        if (std::exchange(thread.isNew, false))
            emit({.entity = thread.entity, .kind = EventKind::Create});
        emit({.entity = thread.entity, .kind = EventKind::Wake});
    }

    /// Any thread can put the CPU to sleep, so only a thread without a name is marked as idle here.
    void idle()
    {
        m_cpu->isrDepth = 0;
        if (!m_cpu->running)
            emit({.entity = m_context.names.idle(), .kind = EventKind::Switch});
        else if (m_cpu->running->name.empty())
            m_names.markIdle(*m_cpu->running);
        m_cpu->wasIdle = !runsThread();
    }

    /// Many events have no use for the second argument, so it gets a lane once it is not 0.
    void addValues(const Plan &plan, const Record &event)
    {
        const std::string name(event.text(plan.name));
        emitValue(m_context.names.channel({name}), event.number(plan.arguments[0]));
        if (event.number(plan.arguments[1]) != 0 && !m_secondValues.contains(name))
            m_secondValues[name] = m_context.names.channel({name + " arg1"});
        if (const auto second = m_secondValues.find(name); second != m_secondValues.end())
            emitValue(second->second, event.number(plan.arguments[1]));
    }

    DecodeContext &m_context;
    ZephyrNames m_names;
    ZephyrClock m_clock;
    ZephyrCalls m_calls;
    ZephyrSleeps m_sleeps;
    Plans<Plan> m_plans;
    std::vector<FieldView> m_fields;
    std::map<std::uint64_t, Cpu> m_cpus;
    Cpu *m_cpu = nullptr; ///< The CPU of the current event.
    std::unordered_set<std::uint64_t> m_signatures;
    std::uint64_t m_signed = 0; ///< How many events have named a thread.
    StringMap<ChannelId> m_secondValues;
    /// Many versions never log that a thread is ready or pends. Preemption then looks like sleep,
    /// so there can be no jobs.
    bool m_knowsStates = false;
};

} // namespace

std::unique_ptr<Dialect> makeZephyr(DecodeContext &context)
{
    return std::make_unique<Zephyr>(context);
}

} // namespace cpt::ctf
