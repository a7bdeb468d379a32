#include "decode/ctf/dialect.h"
#include "decode/linux/translator.h"
#include "model/core/problem_kinds.h"

namespace cpt::ctf {
namespace {

using kernel::State;

/// LTTng takes this off the kernel's priorities. In wake-ups only some versions do.
constexpr std::int64_t kPriorityOffset = 100;
constexpr std::string_view kVectorPrefix = "x86_irq_vectors_";

enum class LttngMeaning : std::uint8_t {
    None,
    Mark,
    Switch,
    Wake,
    Fork,
    Name,
    EnterIrq,
    EnterSoftirq,
    EnterVector,
    ExitInterrupt
};

constexpr std::array<std::pair<std::string_view, LttngMeaning>, 12> kMeanings{
    {{"sched_switch", LttngMeaning::Switch},
     {"sched_wakeup", LttngMeaning::Wake},
     {"sched_wakeup_new", LttngMeaning::Wake},
     {"sched_waking", LttngMeaning::Wake}, // the first of the two counts
     {"sched_process_fork", LttngMeaning::Fork},
     {"lttng_statedump_process_state", LttngMeaning::Name},
     {"irq_handler_entry", LttngMeaning::EnterIrq},
     {"irq_handler_exit", LttngMeaning::ExitInterrupt},
     {"softirq_entry", LttngMeaning::EnterSoftirq},
     {"softirq_exit", LttngMeaning::ExitInterrupt},
     {"irq_softirq_entry", LttngMeaning::EnterSoftirq},
     {"irq_softirq_exit", LttngMeaning::ExitInterrupt}}};

LttngMeaning meaningOf(std::string_view name, const Stream &stream)
{
    if (const auto known =
            std::ranges::find(kMeanings, name, [](const auto &each) { return each.first; });
        known != kMeanings.end())
        return known->second;
    if (name.starts_with(kVectorPrefix) && name.ends_with("_entry"))
        return LttngMeaning::EnterVector;
    if (name.starts_with(kVectorPrefix) && name.ends_with("_exit"))
        return LttngMeaning::ExitInterrupt;
    return stream.declares("sched_switch") ? LttngMeaning::None : LttngMeaning::Mark;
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

/// The bits above 32 have changed their meaning over the years. The highest, alone, is preemption.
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

/// Empty unless `field` is a running total of its CPU.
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
        if (plan.meaning != LttngMeaning::None)
            readCounters(plan, event);

        switch (plan.meaning) {
        case LttngMeaning::None:
            return m_kernel.pass(at);
        case LttngMeaning::Mark:
            return m_kernel.emit(at, {.channel = plan.marks, .kind = EventKind::Point});
        case LttngMeaning::Switch:
            return m_kernel.switchThreads(at, threadOf(event, plan.previous),
                                          plan.state ? stateOf(event.bits(plan.state), plan.version)
                                                     : State::Unknown,
                                          threadOf(event, plan.thread));
        case LttngMeaning::Wake:
            return m_kernel.wake(at, threadOf(event, plan.thread));
        case LttngMeaning::Fork:
            return m_kernel.create(at, threadOf(event, plan.thread));
        case LttngMeaning::Name: // most of these threads never run, so they get no lane yet
            m_dumpedNames[event.number(plan.thread.id)] = event.text(plan.name);
            return m_kernel.pass(at);
        case LttngMeaning::EnterIrq:
            return m_kernel.enterIrq(at, event.number(plan.vector), event.text(plan.name));
        case LttngMeaning::EnterSoftirq:
            return m_kernel.enterSoftirq(at, event.number(plan.vector));
        case LttngMeaning::EnterVector:
            return m_kernel.enterVector(at, plan.vectorName);
        case LttngMeaning::ExitInterrupt:
            return m_kernel.exitInterrupt(at);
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
    };

    struct Plan {
        LttngMeaning meaning = LttngMeaning::None;
        ThreadSlots thread;
        ThreadSlots previous;
        Slot state;
        Slot vector;
        Slot name;
        Version version;
        std::string vectorName;
        ChannelId marks = ChannelId::None;
        std::vector<std::pair<std::size_t, CounterId>> counters;
    };

    Plan planOf(const Record &event)
    {
        const EventType &type = *event.type;
        Plan plan{meaningOf(type.name, *event.stream),
                  {type.find({"next_tid", "child_tid", "tid"}),
                   type.find({"next_comm", "child_comm", "comm"}), type.find({"next_prio"})},
                  {type.find({"prev_tid"}), type.find({"prev_comm"}), type.find({"prev_prio"})},
                  type.find({"prev_state"}),
                  type.find({"irq", "vec"}),
                  type.find({"name"}),
                  versionOf(event.stream->kernelRelease)};
        if (plan.meaning >= LttngMeaning::Switch && plan.meaning <= LttngMeaning::Name
            && !plan.thread.id)
            plan.meaning = LttngMeaning::Mark;
        if (plan.meaning == LttngMeaning::Mark)
            plan.marks = m_context.names.channel({type.name, ChannelKind::Mark});
        if (plan.meaning == LttngMeaning::EnterVector)
            plan.vectorName =
                type.name.substr(kVectorPrefix.size(), type.name.rfind('_') - kVectorPrefix.size());
        for (std::size_t slot = 0; plan.meaning != LttngMeaning::None && slot < type.fields.size();
             ++slot) {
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
    std::unordered_map<std::int64_t, std::string> m_dumpedNames;
    std::unordered_map<CounterId, std::uint64_t> m_counterChannels;
};

} // namespace

std::unique_ptr<Dialect> makeLttngKernel(DecodeContext &context)
{
    return std::make_unique<LttngKernel>(context);
}

} // namespace cpt::ctf
