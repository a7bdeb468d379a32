#include "app/export/btf_starts.h"

#include <utility>

namespace cpt {

void BtfStarts::addSlice(const Slice &slice)
{
    m_slices.push_back(slice);
    m_firstOn.emplace(slice.core, slice.entity);
    m_sliced.emplace(slice.entity, slice.core);
    if (slice.span.length() > Duration::zero())
        m_lasting.insert(slice.entity);
}

void BtfStarts::addJob(const Job &job, EntityKind kind)
{
    if (kind == EntityKind::Runnable)
        return m_runnableJobs[{job.core, job.entity}].push_back(job);
    m_unsorted.push_back(job);
    m_beginners.insert(job.entity);
}

bool BtfStarts::hasSliceOf(EntityId entity) const
{
    const auto first = m_sliced.lower_bound({entity, CoreId{}});
    return first != m_sliced.end() && first->first == entity;
}

std::vector<Job> BtfStarts::takeJobsWithoutSlices()
{
    std::vector<Job> taken;
    for (const Job &job : std::exchange(m_unsorted, {})) {
        if (job.slices > 0 && m_sliced.contains({job.entity, job.core}))
            m_jobs[{job.core, job.entity}].push_back(job);
        else
            taken.push_back(job);
    }
    return taken;
}

std::optional<Job> BtfStarts::takeJobOf(const Slice &slice)
{
    for (auto *jobs : {&m_jobs, &m_runnableJobs}) {
        const auto own = jobs->find({slice.core, slice.entity});
        if (own == jobs->end())
            continue;
        const auto first =
            std::ranges::find_if(own->second, [](const Job &job) { return job.slices > 0; });
        if (first == own->second.end())
            continue;
        const Job job = *first;
        own->second.erase(first);
        if (own->second.empty())
            jobs->erase(own);
        return job;
    }
    return std::nullopt;
}

std::vector<Job> BtfStarts::takeRunnableJobs(CoreId core)
{
    std::vector<Job> taken;
    for (auto own = m_runnableJobs.lower_bound({core, EntityId{}});
         own != m_runnableJobs.end() && own->first.first == core; own = m_runnableJobs.erase(own))
        taken.insert(taken.end(), own->second.begin(), own->second.end());
    return taken;
}

std::vector<Slice> BtfStarts::takeRunnableSlices(CoreId core, bool onlyEmpty)
{
    std::vector<Slice> taken;
    if (auto own = m_runnableSlices.extract(core)) {
        for (const Slice &slice : own.mapped()) {
            if (onlyEmpty && slice.span.length() > Duration::zero())
                addRunnableSlice(slice);
            else
                taken.push_back(slice);
        }
    }
    return taken;
}

std::optional<Wait> BtfStarts::takeWait(EntityId task)
{
    const auto wait = m_waits.extract(task);
    return wait ? std::optional(wait.mapped()) : std::nullopt;
}

std::optional<Wait> BtfStarts::takeWaitWithoutSlice()
{
    for (auto wait = m_waits.lower_bound(m_waitsSeenUpTo); wait != m_waits.end(); ++wait) {
        m_waitsSeenUpTo = wait->first;
        if (!hasSliceOf(wait->first))
            return m_waits.extract(wait).mapped();
    }
    return std::nullopt;
}

CoreId BtfStarts::coreWithRunnables() const
{
    if (!m_runnableJobs.empty())
        return m_runnableJobs.begin()->first.first;
    return m_runnableSlices.empty() ? CoreId::None : m_runnableSlices.begin()->first;
}

} // namespace cpt
