#include "model/analysis/explain/distinctions.h"

#include "model/analysis/query/tick.h"

#include <cmath>
#include <set>

namespace cpt {
namespace {

constexpr std::size_t kLeastUsualJobs = 4;
constexpr std::size_t kMostSuspects = 64;
constexpr double kFalseAlarms = 0.01;

/// Returns the chance that just so many of the group would have it if the group were drawn at
/// random, which is the leading term of Fisher's exact test.
double chanceOf(const Distinction &found)
{
    const auto logChoose = [](std::int64_t of, std::int64_t taken) {
        double sum = 0;
        for (std::int64_t index = 1; index <= taken; ++index)
            sum += std::log(static_cast<double>(of - taken + index) / static_cast<double>(index));
        return sum;
    };
    const std::int64_t with = found.jobs + found.usual;
    const std::int64_t all = found.jobsTried + found.usualTried;
    return std::exp(logChoose(with, found.jobs)
                    + logChoose(all - with, found.jobsTried - found.jobs)
                    - logChoose(all, found.jobsTried));
}

bool setsApart(const Distinction &found)
{
    if (found.jobs == 0 || 4 * found.usual > found.usualTried)
        return false;
    return found.jobs == found.jobsTried
        || (2 * found.jobs > found.jobsTried && chanceOf(found) < kFalseAlarms);
}

std::int64_t countFrom(const std::vector<Duration> &times, Duration least)
{
    return std::ranges::count_if(times, [&](Duration time) { return time >= least; });
}

class DistinctionFinder {
public:
    DistinctionFinder(ConfiguredStore &store, std::span<const GroupMember> members,
                      const Explanation &worst, const Habit &habit)
        : m_store(store),
          m_capture(store.capture()),
          m_members(members),
          m_worst(worst),
          m_habit(habit)
    {
    }

    std::vector<Distinction> find()
    {
        if (const EntityId rival = rivalOfAny(); rival != EntityId::None)
            keep(followed(rival));
        else if (m_worst.cause == Cause::CacheRefills || m_worst.cause == Cause::SlowerWork)
            keepUnlikeliest(neighbours());
        if (m_capture.entities[m_worst.job.entity].migrates)
            keepUnlikeliest({sameCore()});
        keepUnlikeliest(events());
        if (m_found.empty())
            keep(onPath());
        return std::move(m_found);
    }

private:
    void keep(const Distinction &found)
    {
        if (setsApart(found))
            m_found.push_back(found);
    }

    /// Among many suspects one will fit by chance, so they share the risk of a false alarm.
    void keepUnlikeliest(std::vector<Distinction> suspects)
    {
        const double level = kFalseAlarms / static_cast<double>(suspects.size() + 1);
        std::erase_if(suspects, std::not_fn(setsApart));
        if (const auto best = std::ranges::min_element(suspects, {}, chanceOf);
            best != suspects.end() && chanceOf(*best) < level)
            m_found.push_back(*best);
    }

    /// Returns who filled the shared cache before the worst job, or else before one of the others.
    EntityId rivalOfAny() const
    {
        constexpr std::size_t mostTried = 4;
        std::optional<CacheContender> rival = m_worst.rival;
        if (m_worst.cause == Cause::CacheRefills && m_worst.work.isSharedCache && m_worst.typical) {
            for (const GroupMember &member : m_members.first(std::min(m_members.size(), mostTried)))
                rival = rival
                    ? rival
                    : findRival(m_store, member.job, *m_worst.typical, m_worst.work.evidence);
        }
        return rival ? rival->entity : EntityId::None;
    }

    /// A long job meets more of everything, so each job counts as if it took the usual time.
    TimeRange leadUpTo(const Job &job) const
    {
        const auto previous = m_store.find<Job>(job.entity, job.span.start, Direction::Earlier);
        const Time from = std::min(previous ? previous->span.end : job.release(), job.release());
        return {from, job.release() + m_habit.lengths().median + kTick};
    }

    void findLeadUps()
    {
        if (!m_own.empty())
            return;
        for (const GroupMember &member : m_members)
            m_own.push_back(leadUpTo(member.job));
        for (const Job &job : m_habit.jobs())
            m_usual.push_back(leadUpTo(job));
    }

    Distinction followed(EntityId entity)
    {
        findLeadUps();
        const auto timesIn = [&](const std::vector<TimeRange> &leadUps) {
            std::vector<Duration> times;
            times.reserve(leadUps.size());
            for (const TimeRange span : leadUps)
                times.push_back(m_store.totals(Lane::slicesOf(entity), span).time());
            return times;
        };
        std::vector<Duration> own = timesIn(m_own);
        std::ranges::sort(own);
        // The bar is low, so that it is not fitted to just these jobs.
        const Duration marked = own[own.size() / 2] / 2;
        if (marked == Duration::zero())
            return {.jobsTried = std::ssize(own)};
        const std::vector<Duration> usual = timesIn(m_usual);
        const bool isAnyRunRare = countFrom(usual, kTick) == countFrom(usual, marked);
        const Duration least = isAnyRunRare ? kTick : marked;
        return {.kind = Distinction::Kind::Followed,
                .end = {entity},
                .least = least,
                .jobs = countFrom(own, least),
                .jobsTried = std::ssize(own),
                .usual = countFrom(usual, least),
                .usualTried = std::ssize(usual)};
    }

    /// What ran on the job's core could have cost it its inner caches.
    std::vector<Distinction> neighbours()
    {
        std::set<EntityId> entities;
        for (const Slice &slice :
             m_store.scan<Slice>(m_worst.job.core, leadUpTo(m_worst.job), ScanColumns::Main)) {
            if (slice.entity != m_worst.job.entity && !m_capture.isIdle(slice.entity))
                entities.insert(slice.entity);
            if (entities.size() == kMostSuspects)
                break;
        }
        std::vector<Distinction> suspects;
        suspects.reserve(entities.size());
        for (const EntityId entity : entities)
            suspects.push_back(followed(entity));
        return suspects;
    }

    Distinction sameCore() const
    {
        const CoreId core = m_worst.job.core;
        return {.kind = Distinction::Kind::Core,
                .core = core,
                .jobs = std::ranges::count(m_members, core,
                                           [](const GroupMember &each) { return each.job.core; }),
                .jobsTried = std::ssize(m_members),
                .usual = std::ranges::count(m_habit.jobs(), core, &Job::core),
                .usualTried = std::ssize(m_habit.jobs())};
    }

    std::vector<Distinction> events()
    {
        std::vector<Distinction> suspects;
        const TimeRange beforeWorst = leadUpTo(m_worst.job);
        for (const ChannelId id : m_capture.channels.ids()) {
            const auto hasPoint = [&](TimeRange span) {
                return m_store.hasRows(Lane::pointsOf(id), span);
            };
            if (m_capture.channels[id].kind != ChannelKind::Mark || suspects.size() == kMostSuspects
                || !hasPoint(beforeWorst))
                continue;
            findLeadUps();
            suspects.push_back({.kind = Distinction::Kind::Event,
                                .channel = id,
                                .jobs = std::ranges::count_if(m_own, hasPoint),
                                .jobsTried = std::ssize(m_own),
                                .usual = std::ranges::count_if(m_usual, hasPoint),
                                .usualTried = std::ssize(m_usual)});
        }
        return suspects;
    }

    Distinction onPath() const
    {
        const PathEnd end = m_worst.findings.front().end;
        std::vector<Duration> own;
        for (const GroupMember &member : m_members) {
            if (member.end == end && member.time > Duration::zero())
                own.push_back(member.time);
        }
        // A backlog's time is not that of any one end.
        if (own.empty() || end.activity == Activity::EarlierJob || end.entity == EntityId::None)
            return {.jobsTried = 1};
        const Duration least = *std::ranges::min_element(own);
        const std::vector<Duration> usual = m_habit.timesOf(end);
        return {.end = end,
                .least = least,
                .jobs = std::ssize(own),
                .jobsTried = std::ssize(m_members),
                .usual = countFrom(usual, least),
                .usualTried = std::ssize(usual)};
    }

    ConfiguredStore &m_store;
    const Capture &m_capture;
    std::span<const GroupMember> m_members;
    const Explanation &m_worst;
    const Habit &m_habit;
    std::vector<TimeRange> m_own; ///< The lead-up to each member.
    std::vector<TimeRange> m_usual;
    std::vector<Distinction> m_found;
};

} // namespace

std::vector<Distinction> findDistinctions(ConfiguredStore &store,
                                          std::span<const GroupMember> members,
                                          const Explanation &worst, const Habit &habit)
{
    const std::optional<Duration> deadline = store.capture().entities[worst.job.entity].deadline;
    if (members.empty() || worst.findings.empty() || !worst.typical
        || worst.job.core == CoreId::None || worst.typical->misses(deadline)
        || habit.jobs().size() < kLeastUsualJobs)
        return {};
    return DistinctionFinder(store, members, worst, habit).find();
}

} // namespace cpt
