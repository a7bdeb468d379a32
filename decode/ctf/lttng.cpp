#include "decode/ctf/dialect.h"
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
    explicit LttngKernel(DecodeContext &context) : m_context(context), m_kernel(context) {}

    void add(const Record &event, Time time) override
    {
        const Plan &plan = m_plans.of(*event.type, [&] { return planOf(event); });
        const kernel::Moment at{time, event.cpu};
        readCounters(plan, event);
        if (plan.isFork && plan.thread.id)
            return m_kernel.create(at, threadOf(event, plan.thread));
        if (plan.isDump && plan.thread.id) // Most of these threads never run, so they get no lane.
            m_dumpedNames[event.number(plan.thread.id)] = event.text(plan.name);
        if (plan.kind == Tracepoint::Other)
            return m_kernel.add(at,
                                {.kind = plan.kind,
                                 .thread = plan.writer.id ? threadOf(event, plan.writer)
                                                          : kernel::Thread{kernel::kUnknownThread},
                                 .text = event.type->name,
                                 .fields = fieldsOf(event, m_fields)});
        if (plan.kind == Tracepoint::Switch)
            return m_kernel.switchThreads(at, threadOf(event, plan.previous),
                                          plan.state ? stateOf(event.bits(plan.state), plan.version)
                                                     : State::Unknown,
                                          threadOf(event, plan.thread));
        m_kernel.add(
            at,
            {.kind = plan.kind,
             .thread = plan.kind == Tracepoint::Wake || plan.kind == Tracepoint::Waking
                 ? threadOf(event, plan.thread)
                 : kernel::Thread(),
             .number = event.number(plan.vector),
             .text = plan.kind == Tracepoint::Vector ? plan.vectorName : event.text(plan.name)});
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
    };

    struct Plan {
        Tracepoint kind = Tracepoint::Ignored;
        ThreadSlots thread;
        ThreadSlots previous;
        Slot state;
        Slot vector;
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
                  type.find({"irq", "vec"}),
                  type.find({"name"}),
                  versionOf(event.stream->kernelRelease),
                  type.name == "sched_process_fork",
                  type.name == "lttng_statedump_process_state"};
        plan.writer = {type.findInContext("tid"), type.findInContext("procname")};
        // Where there are switches, readings at other events would add nothing.
        if (plan.kind == Tracepoint::Other && !plan.isFork && !plan.isDump
            && event.stream->declares("sched_switch"))
            return plan;
        if ((plan.kind == Tracepoint::Switch || plan.kind == Tracepoint::Wake
             || plan.kind == Tracepoint::Waking)
            && !plan.thread.id)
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
    std::unordered_map<CounterId, std::uint64_t> m_counterChannels;
};

} // namespace

std::unique_ptr<Dialect> makeLttngKernel(DecodeContext &context)
{
    return std::make_unique<LttngKernel>(context);
}

} // namespace cpt::ctf
