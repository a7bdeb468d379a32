#include "model/analysis/preemption.h"

#include "model/analysis/figures.h"
#include "model/analysis/lineup.h"

#include <utility>

namespace cpt {
namespace {

/// Visits the jobs of tasks and ISRs that count in statistics, with their preemptors.
void forEachVictim(Subject &subject,
                   const std::function<void(const Job &, const std::vector<Preemptor> &)> &visit)
{
    const Capture &capture = subject.capture();
    forEachStretch(subject.store(), subject.range(), [&](Schedule &schedule, TimeRange stretch) {
        for (const EntityId id : capture.entities.ids()) {
            if (capture.entities[id].kind == EntityKind::Runnable)
                continue;
            schedule.forEachJobStartingIn(id, stretch, [&](const Job &job) {
                if (job.complete() && job.span.end <= subject.range().end)
                    visit(job, preemptorsOf(schedule, job));
            });
        }
    });
}

Figure nameOf(EntityId entity, const IdVector<EntityId, std::string> &labels)
{
    return entity == EntityId::None ? figure(kUnknownEntity) : linked(labels[entity], {entity});
}

/// Sums over jobs.
struct Group {
    std::int64_t jobs = 0;
    Duration cet{};
    Counts counts{.known = kAllCounters};

    void add(const Job &job)
    {
        ++jobs;
        cet += job.cet;
        counts += job.counts;
    }

    std::optional<Duration> meanCet() const
    {
        return jobs > 0 ? std::optional(cet / jobs) : std::nullopt;
    }

    std::optional<Measured> mean(CounterId id, const Capture &capture) const
    {
        if (jobs == 0)
            return std::nullopt;
        const auto samples = static_cast<double>(jobs);
        if (isDerived(id))
            return capture.derivedCounter(id).formula.evaluate(counts, cet, samples);
        return Formula::of(id).evaluate(counts, cet, samples);
    }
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

    std::vector<Preemptor> preemptors;
    std::vector<Duration> inThisAbsence;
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
    struct Sum {
        EntityId preemptor = EntityId::None;
        std::int64_t count = 0;
        std::int64_t jobs = 0;
        Duration time{};
        Duration longest{};
        Time longestIn;
    };
    IdVector<EntityId, std::map<EntityId, Sum>> sums;
    forEachVictim(subject, [&](const Job &job, const std::vector<Preemptor> &preemptors) {
        for (const Preemptor &each : preemptors) {
            Sum &sum = sums.ensure(job.entity)[each.entity];
            sum.preemptor = each.entity;
            sum.count += each.count;
            ++sum.jobs;
            sum.time += each.time;
            if (each.longest > sum.longest) {
                sum.longest = each.longest;
                sum.longestIn = job.span.start;
            }
        }
    });

    ResultTable table;
    table.columns = {{"name"},
                     {"preemptor"},
                     {"preemptions", Unit::Amount},
                     {"jobs_preempted", Unit::Amount},
                     {"preempted_ns", Unit::Nanoseconds},
                     {"longest_ns", Unit::Nanoseconds}};
    const auto labels = entityLabels(subject.capture());
    for (const EntityId victim : entityLineup(subject.capture())) {
        std::vector<Sum> own;
        for (const auto &[preemptor, sum] : sums.ensure(victim))
            own.push_back(sum);
        std::stable_sort(own.begin(), own.end(),
                         [](const Sum &left, const Sum &right) { return left.time > right.time; });
        for (const Sum &sum : own) {
            // How the unknown time fell into absences is unknown too.
            const bool known = sum.preemptor != EntityId::None;
            append(table.rows.emplace_back(), nameOf(victim, labels), nameOf(sum.preemptor, labels),
                   known ? figure(sum.count) : Figure{}, sum.jobs, sum.time,
                   known ? linked(sum.longest, Link::toJob(victim, sum.longestIn)) : Figure{});
        }
    }
    return table;
}

ResultTable preemptionCostTable(Subject &subject)
{
    const Capture &capture = subject.capture();
    struct Groups {
        Group undisturbed;
        std::map<EntityId, Group> byPreemptor;
    };
    IdVector<EntityId, Groups> groups;
    forEachVictim(subject, [&](const Job &job, const std::vector<Preemptor> &preemptors) {
        // A job that blocked has let others at its cache, whether preempted or not.
        if (job.counts.known == 0 || job.waiting > Duration::zero())
            return;
        Groups &own = groups.ensure(job.entity);
        if (preemptors.empty())
            own.undisturbed.add(job);
        for (const Preemptor &each : preemptors)
            own.byPreemptor[each.entity].add(job);
    });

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
        const Groups &own = groups.ensure(victim);
        const auto addRow = [&](const Figure &preemptor, const Group &group) {
            const bool compares = own.undisturbed.jobs > 0 && &group != &own.undisturbed;
            std::vector<Figure> &row = table.rows.emplace_back();
            append(row, nameOf(victim, labels), preemptor, group.jobs, group.meanCet(),
                   compares ? figure(*group.meanCet() - *own.undisturbed.meanCet()) : Figure{});
            for (const Metric counter : counters)
                row.push_back(counter.figure(group.mean(counter.counter(), capture), capture));
        };
        if (!own.byPreemptor.empty())
            addRow(figure(kNoEntity), own.undisturbed);
        for (const auto &[preemptor, group] : own.byPreemptor)
            addRow(nameOf(preemptor, labels), group);
    }
    return table;
}

} // namespace cpt
