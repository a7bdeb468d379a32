#include "decode/ctf/dialect.h"
#include "decode/linux/system_calls.h"
#include "decode/linux/tracepoints.h"

namespace cpt::ctf {
namespace {

using kernel::State;
using kernel::Tracepoint;

/// LTTng subtracts this from the kernel's priorities. In wake-ups only some versions do.
constexpr std::int64_t kPriorityOffset = 100;
constexpr std::string_view kVectorPrefix = "x86_irq_vectors_";

/// LTTng has the kernel's tracepoints, some under other names.
Tracepoint tracepointOf(std::string_view name)
{
    if (name.starts_with(kVectorPrefix) && name.ends_with("_entry"))
        return Tracepoint::Vector;
    if (name.starts_with(kVectorPrefix) && name.ends_with("_exit"))
        return Tracepoint::InterruptExit;
    if (name.starts_with("irq_softirq_"))
        name.remove_prefix(std::string_view("irq_").size());
    if (!name.starts_with("sched_") && !name.starts_with("irq_handler_")
        && !name.starts_with("softirq_"))
        return Tracepoint::Other;
    const Tracepoint kind = kernel::tracepointNamed(name);
    return kind == Tracepoint::WakeNew ? Tracepoint::Wake : kind; // The fork has created it.
}

using Version = std::pair<std::uint64_t, std::uint64_t>;

/// A release that cannot be read counts as recent.
Version versionOf(std::string_view release)
{
    const auto take = [&] {
        const std::string_view digits = release.substr(0, release.find_first_not_of("0123456789"));
        release.remove_prefix(std::min(digits.size() + 1, release.size()));
        return parseDigits(digits).value_or(99);
    };
    return {take(), take()};
}

/// The bits above the value 32 have changed meaning over time. The highest, alone, is preemption.
State stateOf(std::uint64_t bits, Version version)
{
    constexpr std::uint64_t sleeping = 1, uninterruptible = 2, stopped = 4 | 8, exited = 16 | 32;
    constexpr std::uint64_t noLoad = 1024;
    if ((bits & sleeping) || bits == (uninterruptible | noLoad))
        return State::Sleeping;
    if (bits & (uninterruptible | stopped))
        return State::Uninterruptible;
    if ((bits & exited) || (bits == 64 && version < Version{4, 14}))
        return State::Dead;
    const bool parkedOrIdle =
        bits == 64 || bits == 128 || (bits == 512 && version >= Version{3, 9});
    return parkedOrIdle ? State::Sleeping : State::Runnable;
}

/// Returns the counter's name, which is empty unless `field` is a running total of its CPU.
std::string_view counterIn(std::string_view field)
{
    if (!field.starts_with("perf_") || field.starts_with("perf_thread_"))
        return {};
    field.remove_prefix(
        std::string_view(field.starts_with("perf_cpu_") ? "perf_cpu_" : "perf_").size());
    return field == "cpu_cycles" ? "cycles" : field;
}

class LttngKernel : public Dialect {
public:
    explicit LttngKernel(DecodeContext &context) : m_context(context), m_kernel(context)
    {
        m_kernel.setClockMonotonic();
    }

    void add(const Record &event, Time time) override
    {
        const Plan &plan = m_plans.of(*event.type, [&] { return planOf(event); });
        const kernel::Moment at{time, event.cpu};
        readCounters(plan, event);
        noteProcess(event, plan.writer);
        if ((plan.isFork || plan.isDump) && plan.thread.id)
            noteProcess(event, plan.thread);
        if (plan.isFork && plan.thread.id)
            return m_kernel.create(at, threadOf(event, plan.thread));
        if (plan.isDump && plan.thread.id)
            noteName(event, plan);
        switch (plan.kind) {
        case Tracepoint::Other:
            return addOther(at, plan, event);
        case Tracepoint::Switch:
            return m_kernel.switchThreads(at, threadOf(event, plan.previous),
                                          plan.state ? stateOf(event.bits(plan.state), plan.version)
                                                     : State::Unknown,
                                          threadOf(event, plan.thread));
        case Tracepoint::Wake:
        case Tracepoint::Waking:
            return addWakeup(at, plan, event);
        default:
            return m_kernel.add(at,
                                {.kind = plan.kind,
                                 .number = event.number(plan.number),
                                 .text = plan.kind == Tracepoint::Vector ? plan.vectorName
                                                                         : event.text(plan.name)});
        }
    }

    void lose(std::uint64_t cpu, Time time) override { m_kernel.lose({time, cpu}); }

    void breakOff(std::uint64_t cpu, Time time) override
    {
        m_kernel.emit({time, cpu}, {.kind = EventKind::RecordingEnd});
    }

    void finish() override { m_kernel.finish(); }

private:
    struct ThreadSlots {
        Slot id;
        Slot name;
        Slot priority;
        Slot process;
    };

    struct Plan {
        Tracepoint kind = Tracepoint::Ignored;
        ThreadSlots thread;
        ThreadSlots previous;
        Slot state;
        Slot number;
        Slot name;
        Version version;
        bool isFork = false;
        bool isDump = false;
        std::string vectorName;
        ThreadSlots writer;
        std::vector<std::pair<std::size_t, CounterId>> counters;
    };

    Plan planOf(const Record &event)
    {
        const EventType &type = *event.type;
        Plan plan{tracepointOf(type.name),
                  {type.find({"next_tid", "child_tid", "tid"}),
                   type.find({"next_comm", "child_comm", "comm"}), type.find({"next_prio"})},
                  {type.find({"prev_tid"}), type.find({"prev_comm"}), type.find({"prev_prio"})},
                  type.find({"prev_state"}),
                  type.find({"irq", "vec", "target_cpu"}),
                  type.find({"name"}),
                  versionOf(event.stream->kernelRelease),
                  type.name == "sched_process_fork",
                  type.name == "lttng_statedump_process_state"};
        plan.thread.process = type.find({plan.isFork ? "child_pid" : "pid"});
        if (plan.thread.process && type.fields[*plan.thread.process].inContext)
            plan.thread.process.reset();
        plan.writer = {type.findInContext("tid"),
                       type.findInContext("procname"),
                       {},
                       type.findInContext("pid")};
        // Jobs part only at switches and system calls, so other readings would add nothing.
        if (plan.kind == Tracepoint::Other && !plan.isFork && !plan.isDump
            && !kernel::parseCall(type.name, {}) && event.stream->declares("sched_switch"))
            return plan;
        const bool needsThread = plan.kind == Tracepoint::Switch || plan.kind == Tracepoint::Wake
            || plan.kind == Tracepoint::Waking;
        if (needsThread && !plan.thread.id)
            plan.kind = Tracepoint::Other;
        if (plan.kind == Tracepoint::Vector)
            plan.vectorName =
                type.name.substr(kVectorPrefix.size(), type.name.rfind('_') - kVectorPrefix.size());
        for (std::size_t slot = 0; slot < type.fields.size(); ++slot) {
            if (const CounterId id = counterOf(type.fields[slot], *event.stream);
                id != CounterId::None)
                plan.counters.emplace_back(slot, id);
        }
        return plan;
    }

    void addWakeup(kernel::Moment at, const Plan &plan, const Record &event)
    {
        m_kernel.add(at,
                     {.kind = plan.kind,
                      .thread = threadOf(event, plan.thread),
                      .next = threadOf(event, plan.writer),
                      .number = event.number(plan.number)});
    }

    /// The mark keeps LTTng's names and numbers, while its meaning is read from the kernel's.
    void addOther(kernel::Moment at, const Plan &plan, const Record &event)
    {
        const kernel::Thread writer =
            plan.writer.id ? threadOf(event, plan.writer) : kernel::Thread{kernel::kUnknownThread};
        const std::string name = lowerCased(event.type->name);
        EventHead mark = m_context.otherEvent(name, fieldsOf(event, m_fields));
        mark.entity = m_kernel.writerOf(at, writer);
        m_kernel.emit(at, mark);

        // The fields of contexts come last, and some have the names of a payload's.
        const auto inContexts = static_cast<std::size_t>(
            std::ranges::count(event.type->fields, true, &EventType::Field::inContext));
        m_fields.resize(m_fields.size() - std::min(inContexts, m_fields.size()));
        if (const auto tid = std::ranges::find(m_fields, "tid", &FieldView::name);
            tid != m_fields.end() && name.starts_with("sched_"))
            tid->name = "pid";
        if (name == "sched_pi_setprio")
            restorePriorities();
        const std::size_t prefix = name.starts_with("timer_hrtimer_") ? name.find('_') + 1 : 0;
        m_kernel.interpret(at, writer, std::string_view(name).substr(prefix), m_fields);
    }

    /// Gives the fields of sched_pi_setprio the kernel's numbers. Since Linux 4.12, LTTng gives the
    /// lender's priority as the new one, or repeats the old one if there is no lender any more.
    void restorePriorities()
    {
        const auto numberIn = [&](std::string_view name) -> std::int64_t * {
            const auto field = std::ranges::find(m_fields, name, &FieldView::name);
            return field == m_fields.end() ? nullptr : std::get_if<std::int64_t>(&field->value);
        };
        const std::int64_t *thread = numberIn("pid");
        std::int64_t *before = numberIn("oldprio");
        std::int64_t *after = numberIn("newprio");
        if (!thread || !before || !after || *thread <= 0)
            return;
        *before = static_cast<std::int32_t>(*before) + kPriorityOffset;
        *after = static_cast<std::int32_t>(*after) + kPriorityOffset;
        const kernel::Threads::Known &known = m_kernel.threads().update({*thread});
        const std::optional<std::int64_t> shown = m_kernel.priorityOf(*thread);
        const std::int64_t own = known.inherits && shown ? kPriorityOffset - 1 - *shown : *before;
        *after = *after == *before ? own : std::min(*after, own);
    }

    void noteProcess(const Record &event, const ThreadSlots &slots)
    {
        const std::int64_t id = event.number(slots.id);
        if (slots.process && id > 0
            && (m_processes.size() < kMaxEntities || m_processes.contains(id)))
            m_processes[id] = event.number(slots.process);
    }

    /// Most of the dumped threads never run, so they get no lane.
    void noteName(const Record &event, const Plan &plan)
    {
        const std::int64_t id = event.number(plan.thread.id);
        m_dumpedNames[id] = event.text(plan.name);
        if (plan.thread.process && event.number(plan.thread.process) == id)
            m_kernel.nameProcess(id, event.text(plan.name));
    }

    CounterId counterOf(const EventType::Field &field, const Stream &stream)
    {
        const std::string name(counterIn(field.name));
        if (name.empty() || field.bits == 0)
            return CounterId::None;
        const CounterId id = m_context.addCounter({name});
        if (id == CounterId::None)
            return id;
        // Each channel counts from a start of its own, so only one can be followed.
        const auto owner = m_counterChannels.try_emplace(id, stream.classId).first;
        return owner->second == stream.classId ? id : CounterId::None;
    }

    void readCounters(const Plan &plan, const Record &event)
    {
        for (const auto &[slot, id] : plan.counters) {
            Readings &readings = m_kernel.readings(event.cpu);
            std::uint64_t &total = readings.values[indexOf(id)];
            // LTTng writes 0 for a counter that the kernel has taken off the CPU.
            (event.bits(slot) < total ? readings.unsure : readings.taken) |= maskOf(indexOf(id));
            if (event.bits(slot) != 0)
                total = event.bits(slot);
        }
    }

    kernel::Thread threadOf(const Record &event, const ThreadSlots &slots) const
    {
        kernel::Thread thread{event.number(slots.id), event.text(slots.name)};
        if (slots.priority)
            thread.priority =
                static_cast<std::int32_t>(event.number(slots.priority)) + kPriorityOffset;
        if (const auto known = m_processes.find(thread.id); known != m_processes.end())
            thread.process = known->second;
        if (thread.name.empty()) {
            if (const auto dumped = m_dumpedNames.find(thread.id); dumped != m_dumpedNames.end())
                thread.name = dumped->second;
        }
        return thread;
    }

    DecodeContext &m_context;
    kernel::Translator m_kernel;
    Plans<Plan> m_plans;
    std::vector<FieldView> m_fields;
    std::unordered_map<std::int64_t, std::string> m_dumpedNames;
    std::unordered_map<std::int64_t, std::int64_t> m_processes; ///< By thread.
    std::unordered_map<CounterId, std::uint64_t> m_counterChannels;
};

} // namespace

std::unique_ptr<Dialect> makeLttngKernel(DecodeContext &context)
{
    return std::make_unique<LttngKernel>(context);
}

} // namespace cpt::ctf
