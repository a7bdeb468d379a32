#include "model/analysis/preemption.h"

#include "model/analysis/figures.h"
#include "model/analysis/lineup.h"
#include "model/analysis/preemption_survey.h"

#include <utility>

namespace cpt {
namespace {

Figure nameOf(EntityId entity, const IdVector<EntityId, std::string> &labels)
{
    return entity == EntityId::None ? figure(kUnknownEntity) : linked(labels[entity], {entity});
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

    constexpr std::size_t usualMost = 8;
    std::vector<Preemptor> preemptors;
    std::vector<Duration> inThisAbsence;
    preemptors.reserve(usualMost);
    inThisAbsence.reserve(usualMost);
    const EntityId thread = threadOf(schedule, job);
    const auto charge = [&](EntityId entity, TimeRange span) {
        if (entity == thread) {
            if (!inThisAbsence.empty() && !schedule.isGlitch(entity, span))
                std::fill(inThisAbsence.begin(), inThisAbsence.end(), Duration::zero());
            return;
        }
        // Instances of one task that overlap share their lanes, and could claim too much.
        const Duration taken = std::min(span.length(), unexplained);
        if (taken == Duration::zero())
            return;
        unexplained -= taken;

        std::size_t index = 0;
        while (index < preemptors.size() && preemptors[index].entity != entity)
            ++index;
        if (index == preemptors.size()) {
            preemptors.push_back({entity});
            inThisAbsence.emplace_back();
        }
        Preemptor &own = preemptors[index];
        own.time += taken;
        own.count += inThisAbsence[index] == Duration::zero() ? 1 : 0;
        own.longest = std::max(own.longest, inThisAbsence[index] += taken);
        own.longestSlice = span.length() > own.longestSlice.length() ? span : own.longestSlice;
    };
    if (thread != EntityId::None)
        schedule.forEachOnCoreOf(thread, job.core, job.span, std::ref(charge));
    if (unexplained > Duration::zero())
        preemptors.push_back({EntityId::None, unexplained, 1, unexplained});
    return preemptors;
}

ResultTable preemptionTable(Subject &subject)
{
    ResultTable table;
    table.columns = {{"name"},
                     {"preemptor"},
                     {"preemptions", Unit::Amount},
                     {"jobs_preempted", Unit::Amount},
                     {"preempted_ns", Unit::Nanoseconds},
                     {"longest_ns", Unit::Nanoseconds}};
    const auto labels = entityLabels(subject.capture());
    for (const EntityId victim : entityLineup(subject.capture())) {
        const auto &harms = subject.preemptions().victims[victim].byPreemptor;
        std::vector<std::pair<EntityId, Preemptions::Harm>> own(harms.begin(), harms.end());
        std::ranges::stable_sort(own, std::greater(),
                                 [](const auto &each) { return each.second.time; });
        for (const auto &[preemptor, sum] : own) {
            // How the unknown time fell into absences is unknown too.
            const bool known = preemptor != EntityId::None;
            append(table.rows.emplace_back(), nameOf(victim, labels), nameOf(preemptor, labels),
                   known ? figure(sum.count) : Figure{}, sum.jobs, sum.time,
                   known ? linked(sum.longest, Link::toJob(victim, sum.longestIn)) : Figure{});
        }
    }
    return table;
}

ResultTable preemptionCostTable(Subject &subject)
{
    const Capture &capture = subject.capture();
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
    for (const EntityId victim : entityLineup(capture)) {
        const Preemptions::Victim &own = subject.preemptions().victims[victim];
        const auto addRow = [&](const Figure &preemptor, const JobGroup &group) {
            const bool compares = own.undisturbed.jobs > 0 && &group != &own.undisturbed;
            std::vector<Figure> &row = table.rows.emplace_back();
            append(row, nameOf(victim, labels), preemptor, group.jobs, meanCet(group),
                   compares ? figure(*meanCet(group) - *meanCet(own.undisturbed)) : Figure{});
            for (const Metric counter : counters)
                row.push_back(counter.figure(meanOf(group, counter.counter(), capture), capture));
        };
        bool isFirst = true;
        for (const auto &[preemptor, harm] : own.byPreemptor) {
            if (harm.comparable.jobs == 0)
                continue;
            if (std::exchange(isFirst, false))
                addRow(figure(kNoEntity), own.undisturbed);
            addRow(nameOf(preemptor, labels), harm.comparable);
        }
    }
    return table;
}

} // namespace cpt
