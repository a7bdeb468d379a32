#include "model/analysis/explain/habit.h"

#include "model/analysis/checks/checks.h"
#include "model/analysis/query/row_sample.h"
#include "model/analysis/timing/job_walk.h"

namespace cpt {
namespace {

/// The quartiles of fewer jobs say nothing.
constexpr std::size_t kLeastForOutliers = 8;
/// Jobs that are very long get paths only until they have this many slices together.
constexpr std::int64_t kMostSlicesFollowed = 200'000;

/// Returns a percentile by nearest rank.
Duration atPercent(const std::vector<Duration> &sorted, std::size_t percent)
{
    return sorted[(sorted.size() * percent + 99) / 100 - 1];
}

template <typename Measure>
std::vector<Duration> measureEach(const std::vector<Job> &jobs, const Measure &measure)
{
    std::vector<Duration> times;
    times.reserve(jobs.size());
    for (const Job &job : jobs)
        times.push_back(measure(job));
    return times;
}

/// Returns Tukey's far fence. Jobs that hardly vary must still be half as long again to pass it.
std::optional<Duration> fenceOf(std::vector<Duration> lengths)
{
    if (lengths.size() < kLeastForOutliers)
        return std::nullopt;
    std::ranges::sort(lengths);
    const Duration upper = atPercent(lengths, 75);
    const Duration between = std::min(upper - atPercent(lengths, 25), kNever / 4);
    const Duration median = atPercent(lengths, 50);
    return std::max(upper + 3 * between, median + median / 2);
}

template <typename Key>
std::vector<Duration> timesIn(const std::map<Key, std::vector<Duration>> &all, Key key,
                              std::size_t jobs)
{
    const auto found = all.find(key);
    std::vector<Duration> times = found == all.end() ? std::vector<Duration>() : found->second;
    times.resize(jobs);
    return times;
}

template <typename Key>
void addColumn(std::map<Key, std::vector<Duration>> &all, const std::map<Key, Duration> &times,
               std::size_t job)
{
    for (const auto &[key, time] : times) {
        std::vector<Duration> &own = all[key];
        own.resize(job);
        own.push_back(time);
    }
}

} // namespace

Parameter basisFor(const Job &job)
{
    return job.activation ? Parameter::Rt : Parameter::Get;
}

Duration lengthBy(Parameter basis, const Job &job)
{
    return basis == Parameter::Rt ? job.elapsed().value_or(job.span.length()) : job.span.length();
}

Spread Spread::of(std::vector<Duration> times)
{
    if (times.empty())
        return {};
    std::ranges::sort(times);
    Spread spread{.jobs = std::ssize(times),
                  .median = atPercent(times, 50),
                  .p90 = atPercent(times, 90),
                  .greatest = times.back()};
    Duration sum{};
    for (const Duration time : times) {
        accumulate(sum, time);
        spread.jobsWithAny += time > Duration::zero() ? 1 : 0;
    }
    spread.mean = sum / spread.jobs;
    return spread;
}

Habit::Habit(ConfiguredStore &store, EntityId entity, Parameter basis, TimeRange range,
             const std::optional<Job> &typical)
    : m_basis(basis), m_typical(typical)
{
    const Capture &capture = store.capture();
    const auto length = [&](const Job &job) { return lengthBy(basis, job); };
    RowSample<Job> sample = sampleRows<Job>(store, Lane::jobsOf(entity), range, kMostJobs);
    m_isSample = !sample.isAll;
    std::vector<Job> &all = sample.rows;
    std::vector<Duration> intervals;
    for (std::size_t index = 1; index < all.size(); ++index)
        intervals.push_back(all[index].release() - all[index - 1].release());
    m_interval = Spread::of(std::move(intervals)).median;
    std::erase_if(all, [&](const Job &job) {
        return !isMeasuredIn(job, range) || (basis == Parameter::Rt && !job.activation);
    });

    const std::optional<Duration> deadline = deadlineOf(capture, entity);
    m_fence = deadline ? std::nullopt : fenceOf(measureEach(all, length));
    const bool isBudgeted = hasBudget(capture, entity);
    std::ranges::copy_if(all, std::back_inserter(m_jobs), [&](const Job &job) {
        return !job.misses(deadline) && length(job) <= m_fence.value_or(kNever)
            && (!isBudgeted || breachesOf(store, job).empty());
    });
    // A sample can miss the few jobs that are on time.
    if (m_jobs.empty())
        m_jobs = typical && !typical->misses(deadline) && deadline && !isBudgeted
            ? std::vector{*typical}
            : all;
    measure(all.size() > 1);
}

Habit::Habit(std::vector<Job> jobs, Parameter basis) : m_basis(basis), m_jobs(std::move(jobs))
{
    measure(m_jobs.size() > 1);
}

void Habit::measure(bool hasTypical)
{
    const auto length = [&](const Job &job) { return lengthBy(m_basis, job); };
    m_lengths = Spread::of(measureEach(m_jobs, length));
    m_cets = Spread::of(measureEach(m_jobs, [](const Job &job) { return job.cet; }));
    if (!m_typical && hasTypical)
        m_typical = *std::ranges::find(m_jobs, m_lengths.median, length);
}

void Habit::addPaths(PathFinder &finder)
{
    if (m_paths > 0)
        return;
    for (std::int64_t slices = 0; m_paths < m_jobs.size() && slices < kMostSlicesFollowed;
         ++m_paths) {
        const Job &job = m_jobs[m_paths];
        const CriticalPath path =
            finder.pathOf(job, {job.span.end - lengthBy(m_basis, job), job.span.end});
        addColumn(m_byEnd, path.timeByEnd(), m_paths);
        addColumn(m_byFirstHop, path.timeByFirstHop(), m_paths);
        slices += std::max(job.slices, std::ssize(path.legs));
    }
}

Spread Habit::spreadOf(PathEnd end, const Job &job) const
{
    return spreadWithout(timesOf(end), job);
}

Spread Habit::spreadThrough(EntityId firstHop, const Job &job) const
{
    return spreadWithout(timesIn(m_byFirstHop, firstHop, m_paths), job);
}

std::vector<Duration> Habit::timesOf(PathEnd end) const
{
    return timesIn(m_byEnd, end, m_paths);
}

Spread Habit::spreadWithout(std::vector<Duration> times, const Job &job) const
{
    const auto own = std::ranges::find(m_jobs, job.span, &Job::span) - m_jobs.begin();
    if (own < std::ssize(times) && times.size() > 1)
        times.erase(times.begin() + own);
    return Spread::of(std::move(times));
}

} // namespace cpt
