#include "decode/ctf/dialect.h"
#include "decode/linux/threads.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace cpt::ctf {
namespace {

constexpr std::string_view kThreadCounter = "perf_thread_";

/// Another kind of file seldom parses as this many events.
constexpr std::size_t kEventsToConvince = 16;

class Generic : public Dialect {
public:
    explicit Generic(DecodeContext &context) : m_context(context), m_threads(context.names) {}

    void expectSwitches() override { m_seesSwitches = true; }

    Plausibility credit(const Record &) override
    {
        return ++m_credited < kEventsToConvince ? Plausibility::Possible : Plausibility::Sure;
    }

    void add(const Record &event, Time time) override
    {
        const Plan &plan = m_plans.of(*event.type, [&] { return planOf(*event.type); });
        EventHead head = m_context.otherEvent(event.type->name, fieldsOf(event, m_fields));
        head.time = time;
        head.core = event.hasCpu ? coreOf(event.cpu) : CoreId::None;
        // In a container a thread has another id than the kernel's, so the switches know better.
        if (event.number(plan.writer) > 0 && !(m_seesSwitches && event.hasCpu))
            head.entity =
                m_threads.writer({event.number(plan.writer), event.text(plan.writerName)}).entity;
        m_context.events.add(head);
        m_channels.insert(head.channel);
        m_latest[event.cpu] = time;
        for (const std::size_t slot : plan.threadCounters)
            m_context.events.add(
                {.time = time,
                 .value = event.number(slot),
                 .entity = head.entity,
                 .channel = totalsOf(event.type->fields[slot].name, event.number(plan.thread)),
                 .kind = EventKind::Point,
                 .point = {.bits = 64}});
    }

    void lose(std::uint64_t cpu, Time time) override
    {
        // Any kind of event may be among those that the CPU dropped since its last.
        const Time start = std::min(m_latest.try_emplace(cpu, time).first->second, time);
        for (const ChannelId channel : m_channels)
            m_context.events.add({.time = start,
                                  .value = toNs(time - start),
                                  .channel = channel,
                                  .kind = EventKind::ChannelLoss});
        m_latest[cpu] = time;
        m_context.problems.report({ProblemKind::LogDropped, {m_context.inputName}, time});
    }

private:
    struct Plan {
        Slot thread;
        Slot writer;
        Slot writerName;
        std::vector<std::size_t> threadCounters;
    };

    static Plan planOf(const EventType &type)
    {
        const Slot kernelsId = type.findInContext("tid");
        Plan plan{type.find({"vtid", "tid"}), kernelsId ? kernelsId : type.findInContext("vtid"),
                  type.findInContext("procname")};
        for (std::size_t slot = 0; plan.thread && slot < type.fields.size(); ++slot) {
            if (type.fields[slot].name.starts_with(kThreadCounter))
                plan.threadCounters.push_back(slot);
        }
        return plan;
    }

    CoreId coreOf(std::uint64_t cpu)
    {
        const auto [entry, isNew] = m_cores.try_emplace(cpu);
        if (isNew)
            entry->second = m_context.names.core(fmt::format("CPU {}", cpu));
        return entry->second;
    }

    /// A thread's own counter follows it from CPU to CPU, so it is no reading of a core.
    ChannelId totalsOf(const std::string &field, std::int64_t thread)
    {
        const auto [entry, isNew] = m_totals.try_emplace({field, thread});
        if (isNew)
            entry->second = m_context.names.channel(
                {fmt::format("Thread {} {}", thread, field.substr(kThreadCounter.size()))});
        return entry->second;
    }

    DecodeContext &m_context;
    kernel::Threads m_threads;
    Plans<Plan> m_plans;
    std::vector<FieldView> m_fields;
    std::map<std::uint64_t, CoreId> m_cores;
    std::map<std::pair<std::string, std::int64_t>, ChannelId> m_totals;
    std::map<std::uint64_t, Time> m_latest;
    std::set<ChannelId> m_channels;
    std::size_t m_credited = 0;
    bool m_seesSwitches = false;
};

} // namespace

std::unique_ptr<Dialect> makeGeneric(DecodeContext &context)
{
    return std::make_unique<Generic>(context);
}

} // namespace cpt::ctf
