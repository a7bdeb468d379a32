#include "decode/ctf/dialect.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

#include <map>

namespace cpt::ctf {
namespace {

constexpr std::string_view kThreadCounter = "perf_thread_";

/// Another kind of file seldom parses as this many events.
constexpr std::size_t kEventsToConvince = 16;

class Generic : public Dialect {
public:
    explicit Generic(DecodeContext &context) : m_context(context) {}

    Plausibility credit(const Record &) override
    {
        return ++m_credited < kEventsToConvince ? Plausibility::Possible : Plausibility::Sure;
    }

    void add(const Record &event, Time time) override
    {
        const Plan &plan = m_plans.of(*event.type, [&] { return planOf(*event.type); });
        m_context.events.add({.time = time, .channel = plan.marks, .kind = EventKind::Point});
        for (const std::size_t slot : plan.threadCounters)
            m_context.events.add(
                {.time = time,
                 .value = event.number(slot),
                 .channel = totalsOf(event.type->fields[slot].name, event.number(plan.thread)),
                 .kind = EventKind::Point,
                 .point = {.bits = 64}});
    }

    void lose(std::uint64_t, Time time) override
    {
        m_context.problems.report({ProblemKind::LogDropped, {m_context.inputName}, time});
    }

private:
    struct Plan {
        ChannelId marks;
        Slot thread;
        std::vector<std::size_t> threadCounters;
    };

    Plan planOf(const EventType &type) const
    {
        Plan plan{m_context.names.channel({type.name, ChannelKind::Mark}),
                  type.find({"vtid", "tid"})};
        for (std::size_t slot = 0; plan.thread && slot < type.fields.size(); ++slot) {
            if (type.fields[slot].name.starts_with(kThreadCounter))
                plan.threadCounters.push_back(slot);
        }
        return plan;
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
    Plans<Plan> m_plans;
    std::map<std::pair<std::string, std::int64_t>, ChannelId> m_totals;
    std::size_t m_credited = 0;
};

} // namespace

std::unique_ptr<Dialect> makeGeneric(DecodeContext &context)
{
    return std::make_unique<Generic>(context);
}

} // namespace cpt::ctf
