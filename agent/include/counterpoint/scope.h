/* SPDX-License-Identifier: MIT */
/* Scope guards, for C++11 and later. */
#ifndef COUNTERPOINT_SCOPE_H
#define COUNTERPOINT_SCOPE_H

#include "agent.h"

namespace counterpoint {

/* Records the rest of the enclosing block as one call of a runnable. */
class RunnableScope {
public:
    explicit RunnableScope(cpt_id runnable) : m_runnable(runnable) { cpt_runnable_enter(runnable); }
    ~RunnableScope() { cpt_runnable_exit(m_runnable); }
    RunnableScope(const RunnableScope &) = delete;
    RunnableScope &operator=(const RunnableScope &) = delete;

private:
    cpt_id m_runnable;
};

/* Records the rest of the enclosing block as one job of the running task. */
class JobScope {
public:
    JobScope() { cpt_job_begin(); }
    ~JobScope() { cpt_job_end(); }
    JobScope(const JobScope &) = delete;
    JobScope &operator=(const JobScope &) = delete;
};

} // namespace counterpoint

#endif
