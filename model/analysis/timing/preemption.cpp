#include "model/analysis/timing/preemption.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/tables/table_values.h"
#include "model/analysis/timing/preemption_survey.h"

#include <unordered_map>
#include <utility>

namespace cpt {
namespace {

TableValue nameOf(EntityId entity, const IdVector<EntityId, std::string> &labels)
{
    return entity == EntityId::None ? tableValue(kUnknownEntity) : linked(labels[entity], {entity});
}

std::optional<Duration> meanCet(const JobGroup &group)
{
    return group.jobs > 0 ? std::optional(group.cet / group.jobs) : std::nullopt;
}

std::optional<Measured> meanOf(const JobGroup &group, CounterId id, const Capture &capture)
{
    if (group.jobs == 0)
        return std::nullopt;
    const Formula formula = isDerived(id) ? capture.derivedCounter(id).formula : Formula::of(id);
    return formula.evaluate(group.counts, group.cet, static_cast<double>(group.jobs));
}

/// Adds up what each preemptor takes of one job.
class Tally {
public:
    Tally()
    {
        m_preemptors.reserve(kUsualMost);
        m_latest.reserve(kUsualMost);
    }

    bool isEmpty() const { return m_preemptors.empty(); }
    void endAbsence() { ++m_absence; }
    std::vector<Preemptor> take() { return std::move(m_preemptors); }

    void add(EntityId entity, TimeRange slice, Duration taken)
    {
        const std::size_t index = placeOf(entity);
        Preemptor &own = m_preemptors[index];
        Share &share = m_latest[index];
        if (share.absence != m_absence) {
            share = {m_absence};
            ++own.count;
        }
        own.time += taken;
        own.longest = std::max(own.longest, share.time += taken);
        own.longestSlice = slice.length() > own.longestSlice.length() ? slice : own.longestSlice;
    }

private:
    /// What a preemptor took of the last absence that it ran in.
    struct Share {
        std::int64_t absence = -1;
        Duration time{};
    };

    /// Most jobs have only a few, which are quicker to search than to hash.
    static constexpr std::size_t kUsualMost = 16;

    std::size_t placeOf(EntityId entity)
    {
        std::size_t index = 0;
        while (index < std::min(m_preemptors.size(), kUsualMost)
               && m_preemptors[index].entity != entity)
            ++index;
        if (index == kUsualMost)
            index = m_further.try_emplace(entity, m_preemptors.size()).first->second;
        if (index == m_preemptors.size()) {
            m_preemptors.push_back({entity});
            m_latest.emplace_back();
        }
        return index;
    }

    std::vector<Preemptor> m_preemptors;
    std::vector<Share> m_latest;
    std::unordered_map<EntityId, std::size_t> m_further;
    std::int64_t m_absence = 0;
};

} // namespace

EntityId threadOf(Schedule &schedule, const Job &job)
{
    if (job.core == CoreId::None)
        return EntityId::None;
    const bool called = schedule.capture().entities[job.entity].kind == EntityKind::Runnable;
    return called ? schedule.runningAt(job.core, job.span.start) : job.entity;
}

std::vector<Preemptor> preemptorsOf(Schedule &schedule, const Job &job)
{
    Duration unexplained = job.preempted();
    if (unexplained <= Duration::zero())
        return {};

    Tally tally;
    const EntityId thread = threadOf(schedule, job);
    const auto charge = [&](EntityId entity, TimeRange span) {
        if (entity == thread) {
            if (!tally.isEmpty() && !schedule.isGlitch(entity, span))
                tally.endAbsence();
            return;
        }
        // Instances of one task that overlap share their lanes, and could claim too much.
        const Duration taken = std::min(span.length(), unexplained);
        if (taken == Duration::zero())
            return;
        unexplained -= taken;
        tally.add(entity, span, taken);
    };
    if (thread != EntityId::None)
        schedule.forEachOnCoreOf(thread, job.core, job.span, std::ref(charge));
    std::vector<Preemptor> preemptors = tally.take();
    if (unexplained > Duration::zero())
        preemptors.push_back({EntityId::None, unexplained, 1, unexplained});
    return preemptors;
}

ResultTable preemptionRows(const Preemptions &preemptions, const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"},
                     {"preemptor"},
                     {"preemptions", Unit::Amount},
                     {"jobs_preempted", Unit::Amount},
                     {"preempted_ns", Unit::Nanoseconds},
                     {"longest_ns", Unit::Nanoseconds}};
    const auto labels = entityLabels(capture);
    for (const EntityId victim : entityDisplayOrder(capture)) {
        const auto &harms = preemptions.victims[victim].byPreemptor;
        std::vector<std::pair<EntityId, Preemptions::Harm>> own(harms.begin(), harms.end());
        std::ranges::stable_sort(own, std::greater(),
                                 [](const auto &each) { return each.second.time; });
        for (const auto &[preemptor, sum] : own) {
            // How the unknown time fell into absences is unknown too.
            const bool known = preemptor != EntityId::None;
            append(table.rows.emplace_back(), nameOf(victim, labels), nameOf(preemptor, labels),
                   known ? tableValue(sum.count) : TableValue{}, sum.jobs, sum.time,
                   known ? linked(sum.longest, Link::toJob(victim, sum.longestIn)) : TableValue{});
        }
    }
    return table;
}

ResultTable preemptionCostRows(const Preemptions &preemptions, const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"},
                     {"preemptor"},
                     {"jobs_compared", Unit::Amount},
                     {"cet_mean_ns", Unit::Nanoseconds},
                     {"extra_cet_ns", Unit::Nanoseconds}};
    std::vector<Metric> counters = Metric::allOf(capture);
    std::erase_if(counters, [](Metric metric) { return metric.isTiming(); });
    for (const Metric counter : counters)
        table.columns.push_back({.key = counter.name(capture) + "_mean",
                                 .unit = counter.unit(capture),
                                 .counter = counter.name(capture)});

    const auto labels = entityLabels(capture);
    for (const EntityId victim : entityDisplayOrder(capture)) {
        const Preemptions::Victim &own = preemptions.victims[victim];
        const auto addRow = [&](const TableValue &preemptor, const JobGroup &group) {
            const bool compares = own.undisturbed.jobs > 0 && &group != &own.undisturbed;
            std::vector<TableValue> &row = table.rows.emplace_back();
            append(row, nameOf(victim, labels), preemptor, group.jobs, meanCet(group),
                   compares ? tableValue(*meanCet(group) - *meanCet(own.undisturbed))
                            : TableValue{});
            for (const Metric counter : counters)
                row.push_back(
                    counter.tableValue(meanOf(group, counter.counter(), capture), capture));
        };
        bool isFirst = true;
        for (const auto &[preemptor, harm] : own.byPreemptor) {
            if (harm.comparable.jobs == 0)
                continue;
            if (std::exchange(isFirst, false))
                addRow(tableValue(kNoEntity), own.undisturbed);
            addRow(nameOf(preemptor, labels), harm.comparable);
        }
    }
    return table;
}

ResultTable preemptionTable(AnalysisContext &context)
{
    return preemptionRows(context.preemptions(), context.capture());
}

ResultTable preemptionCostTable(AnalysisContext &context)
{
    return preemptionCostRows(context.preemptions(), context.capture());
}

} // namespace cpt
