#include "model/analysis/explain/misses.h"

#include "model/analysis/checks/bounded_values.h"
#include "model/analysis/checks/checks.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/query/parallel.h"

namespace cpt {
namespace {

/// What sets a group apart is judged on this many of its jobs.
constexpr std::size_t kMostMembers = 64;

bool isOnSingleJobs(const Check &check)
{
    return check.entity != EntityId::None && check.metric
        && (check.statistic == Statistic::Every
            || (check.statistic == Statistic::Max && check.bounds.max
                && check.observed.value_or(Measured{}).value > check.bounds.max));
}

/// A job that never ran tells least, so it is a group's worst only if the group has no other.
auto severityOfMiss(const Job &job)
{
    return std::pair(isExplainable(job), lengthOfMiss(job));
}

struct Suspect {
    Job job;
    MissKind kind = MissKind::Deadline;
    std::optional<Parameter> focus;
};

/// Keeps the worst of one kind of an entity's misses, and counts the rest.
struct Shortlist {
    std::size_t most = 0;
    std::vector<Suspect> kept;
    std::int64_t dropped = 0;
    std::optional<Job> worstDropped;

    void add(const Suspect &suspect)
    {
        kept.push_back(suspect);
        if (kept.size() >= 2 * most)
            trim();
    }

    void trim()
    {
        if (kept.size() <= most)
            return;
        const auto cut = kept.begin() + static_cast<std::ptrdiff_t>(most);
        std::ranges::nth_element(kept, cut, std::greater(),
                                 [](const Suspect &each) { return severityOfMiss(each.job); });
        if (!worstDropped || severityOfMiss(cut->job) > severityOfMiss(*worstDropped))
            worstDropped = cut->job;
        dropped += kept.end() - cut;
        kept.erase(cut, kept.end());
    }
};

/// Finds and groups the misses of one entity after another.
class MissGrouper {
public:
    MissGrouper(ConfiguredStore &store, TimeRange range, const Statistics &statistics)
        : m_store(store),
          m_capture(store.capture()),
          m_range(range),
          m_statistics(statistics),
          m_diagnoser(store, range)
    {
        for (const auto &[lane, count] : statistics.violations)
            m_violations += count;
    }

    std::vector<MissGroup> groupsOf(EntityId entity)
    {
        m_references.clear();
        m_groups.clear();
        const auto own = m_statistics.violations.find(Lane::slicesOf(entity));
        const auto share = static_cast<std::size_t>(
            std::max(own == m_statistics.violations.end()
                         ? 0
                         : static_cast<std::int64_t>(
                             scaled(static_cast<std::uint64_t>(own->second), Misses::kMostExplained,
                                    static_cast<std::uint64_t>(m_violations))),
                     Misses::kMostOutliers));
        m_lists = {Shortlist{share}, Shortlist{share}, Shortlist{Misses::kMostOutliers}};
        collect(entity);

        std::vector<MissGroup> groups;
        for (std::size_t kind = 0; kind < m_lists.size(); ++kind) {
            Shortlist &list = m_lists[kind];
            list.trim();
            std::ranges::stable_sort(list.kept, {},
                                     [](const Suspect &each) { return each.job.span.start; });
            for (const Suspect &suspect : list.kept)
                add(suspect);
            if (list.worstDropped)
                groups.push_back({.entity = entity,
                                  .kind = static_cast<MissKind>(kind),
                                  .jobs = list.dropped,
                                  .worst = *list.worstDropped});
        }
        for (auto &[key, draft] : m_groups)
            groups.push_back(finish(std::move(draft)));
        return groups;
    }

private:
    struct Draft {
        MissGroup group;
        std::vector<GroupMember> members;
        std::int64_t stride = 1; ///< Every so many of the group's jobs is a member.
    };

    /// Returns the length beyond which a job is an outlier, if the entity has any such job.
    std::optional<Duration> fenceOf(EntityId entity, Parameter basis)
    {
        const SummaryStats &lengths = m_statistics.entities[entity][basis];
        if (m_capture.entities[entity].deadline || lengths.count == 0)
            return std::nullopt;
        const std::optional<Duration> fence = Habit(m_store, entity, basis, m_range).fence();
        return fence && lengths.greatest > static_cast<double>(toNs(*fence)) ? fence : std::nullopt;
    }

    void collect(EntityId entity)
    {
        const EntityStatistics &own = m_statistics.entities[entity];
        const std::optional<Duration> deadline = deadlineOf(m_capture, entity);
        const Parameter basis = own[Parameter::Rt].count > 0 ? Parameter::Rt : Parameter::Get;
        const std::optional<Duration> fence = fenceOf(entity, basis);
        std::vector<std::pair<Metric, Bounds>> budgets;
        for (const Check &check : m_statistics.budgets) {
            if (check.entity != entity || check.outcome != Outcome::Failed
                || !isOnSingleJobs(check))
                continue;
            budgets.emplace_back(check.metric.value_or(Parameter::Rt), check.bounds);
            // A lower bound on the maximum says nothing about single jobs.
            if (check.statistic != Statistic::Every)
                budgets.back().second.min.reset();
        }
        const auto list = [&](const Job &job, MissKind kind, std::optional<Parameter> focus = {}) {
            m_lists[indexOf(kind)].add({job, kind, focus});
        };
        const auto judgeLength = [&](const Job &job) {
            if (job.misses(deadline))
                list(job, MissKind::Deadline);
            else if (fence && basisFor(job) == basis && lengthBy(basis, job) > *fence)
                list(job, MissKind::Outlier);
        };
        const auto judge = [&](const MeasuredJob &job) {
            if (deadline && job.leastOf(Parameter::Rt, m_capture.entities[entity]) > deadline)
                return list(job, MissKind::Deadline);
            for (const auto &[metric, bounds] : budgets) {
                if (bounds.judge(jobValue(m_capture, job, metric)) == Outcome::Failed)
                    return list(job, MissKind::Budget, partBehind(metric));
            }
            if (job.measured)
                judgeLength(job);
        };
        if (!budgets.empty())
            forEachJobIn(m_store, entity, m_range, judge);
        else if (own.misses > 0 || fence)
            skimJobs(m_store, entity, m_range, judgeLength, judge);
    }

    const Reference &referenceFor(const Job &job)
    {
        const Parameter basis = basisFor(job);
        auto known = m_references.find(basis);
        if (known == m_references.end())
            known = m_references.emplace(basis, findReference(m_store, job.entity, basis, m_range))
                        .first;
        return known->second;
    }

    void add(const Suspect &suspect)
    {
        const Job job = wholeJob(m_store, suspect.job);
        Diagnosis diagnosis = m_diagnoser.diagnose(job, referenceFor(job).habit, suspect.focus);
        Draft &draft = m_groups[{suspect.kind, diagnosis.cause, diagnosis.root()}];
        MissGroup &group = draft.group;
        const Finding &first = diagnosis.findings.front();
        group.misses.push_back(
            {job.release(), job.span.start, lengthOfMiss(job), job.complete(), first.manner});
        if (group.jobs++ % draft.stride == 0 && job.started)
            draft.members.push_back({job, first.end, first.time});
        if (draft.members.size() > kMostMembers) {
            std::erase_if(draft.members,
                          [index = 0](const GroupMember &) mutable { return index++ % 2 == 1; });
            draft.stride *= 2;
        }
        if (group.jobs > 1 && severityOfMiss(job) <= severityOfMiss(group.worst))
            return;
        group.entity = job.entity;
        group.kind = suspect.kind;
        group.cause = diagnosis.cause;
        group.root = diagnosis.root();
        group.worst = job;
        group.findings = std::move(diagnosis.findings);
    }

    MissGroup finish(Draft draft)
    {
        MissGroup &group = draft.group;
        if (isExplainable(group.worst)) {
            const Reference &reference = referenceFor(group.worst);
            group.explanation = explain(m_diagnoser, group.worst, reference);
            group.distinctions =
                findDistinctions(m_store, draft.members, *group.explanation, reference.habit);
            group.usualIsSample = reference.habit.isSample();
        }
        return std::move(group);
    }

    ConfiguredStore &m_store;
    const Capture &m_capture;
    TimeRange m_range;
    const Statistics &m_statistics;
    Diagnoser m_diagnoser;
    std::int64_t m_violations = 0;

    std::array<Shortlist, kMissKindNames.size()> m_lists;
    std::map<Parameter, Reference> m_references;
    std::map<std::tuple<MissKind, Cause, EntityId>, Draft> m_groups;
};

std::vector<EntityId> entitiesToSearch(const Capture &capture, const Statistics &statistics)
{
    std::vector<EntityId> entities = entityDisplayOrder(capture);
    // Without a rule, a capture in which only the order is known has no long jobs either.
    const bool hasLengths = capture.timeBase != TimeBase::Order && !capture.clockStandsStill;
    std::erase_if(entities, [&](EntityId id) {
        const Entity &entity = capture.entities[id];
        return !statistics.violations.contains(Lane::slicesOf(id))
            && (entity.kind != EntityKind::Task || entity.deadline || !hasLengths);
    });
    return entities;
}

} // namespace

std::optional<Duration> lengthOfMiss(const Job &job)
{
    return job.refused ? std::nullopt : std::optional(lengthBy(basisFor(job), job));
}

Misses findMisses(ConfiguredStore &store, TimeRange range, const Statistics &statistics,
                  EntityId only)
{
    const std::vector<EntityId> entities =
        only == EntityId::None ? entitiesToSearch(store.capture(), statistics) : std::vector{only};
    std::vector<std::vector<MissGroup>> byEntity(entities.size());
    std::atomic<std::size_t> next = 0;
    inParallel(store, std::min(workersFor(store), entities.size()),
               [&](ConfiguredStore &own, std::size_t) {
                   MissGrouper grouper(own, range, statistics);
                   for (std::size_t index = next++; index < entities.size(); index = next++)
                       byEntity[index] = grouper.groupsOf(entities[index]);
                   return 0;
               });

    Misses misses;
    for (std::vector<MissGroup> &groups : byEntity)
        std::ranges::move(groups, std::back_inserter(misses.groups));
    std::ranges::stable_sort(misses.groups, {}, [](const MissGroup &group) {
        return std::tuple(group.kind, !group.cause, -group.jobs,
                          -lengthOfMiss(group.worst).value_or(Duration()));
    });
    for (const Check &check : statistics.budgets) {
        if (check.outcome == Outcome::Failed && !isOnSingleJobs(check)
            && (only == EntityId::None || check.entity == only))
            misses.otherBreaches.push_back(check);
    }
    return misses;
}

} // namespace cpt
