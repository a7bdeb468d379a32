#include "model/analysis/jobs/job_assembler.h"

namespace cpt::jobs {

void RunnableAssembler::add(const Burst &burst)
{
    if (burst.opensJob && !m_isCalled) {
        m_job = jobOpenedBy(burst);
        m_isWoken = true;
    } else if (m_job) {
        extend(*m_job, burst, m_sink);
    } else {
        m_job = burst.run;
        m_job->outsideLoop = m_isWoken = false;
        // With no wait since the last call, only a period says when this one was due.
        if (burst.pause && m_lastDue && m_loop.period > Duration::zero())
            m_job->activation = std::min(*m_lastDue + m_loop.period, m_job->span.start);
    }
    m_isCalled |= burst.inRunnable;
    if (!burst.endsRunnable)
        return;
    m_job->ended = true;
    m_sink.add(*m_job);
    m_lastDue = m_job->activation;
    m_job.reset();
    m_isCalled = false;
}

void RunnableAssembler::finish(const StretchEnd &end)
{
    if (m_job && (m_isCalled || (m_isWoken && !end.pause))) {
        if (end.pause)
            addWait(*m_job, *end.pause, end.time, EntityId::None, m_sink);
        m_job->span.end = std::max(m_job->span.end, end.time);
        m_job->ended = false;
        m_sink.add(*m_job);
    }
    m_job.reset();
    m_lastDue.reset();
    m_isCalled = false;
}

} // namespace cpt::jobs
