#include "tests/app/scheduled_run.h"

#include <QString>

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

namespace cpt::test {
namespace {

class Scheduler {
public:
    Scheduler(const std::vector<PeriodicTask> &tasks, std::uint64_t seed,
              const std::optional<Mishap> &mishap)
        : m_tasks(tasks), m_queues(tasks.size()), m_random(seed), m_mishap(mishap)
    {
    }

    ScheduledRun run(std::int64_t length)
    {
        for (m_now = 0; m_now < length; ++m_now) {
            for (std::size_t task = 0; task < m_tasks.size(); ++task)
                finish(task);
            for (std::size_t task = 0; task < m_tasks.size(); ++task)
                release(task);
            for (int core = 0; core < std::ssize(m_running); ++core)
                advance(core);
        }
        for (const std::deque<Pending> &queue : m_queues) {
            for (const Pending &job : queue)
                m_run.jobs[job.index].end = m_run.steps.back().time;
        }
        return std::move(m_run);
    }

private:
    struct Pending {
        std::size_t index;
        std::int64_t number;
        std::int64_t left;
        std::int64_t extraCycles;
        bool started = false;
    };

    void write(Step::Kind kind, std::size_t task, std::int64_t job)
    {
        const int core = m_tasks[task].core;
        m_run.steps.push_back(
            {m_now, kind, task, job, core, m_cycles[static_cast<std::size_t>(core)]});
    }

    void release(std::size_t task)
    {
        const PeriodicTask &own = m_tasks[task];
        if (m_now < own.offset || (m_now - own.offset) % own.period != 0)
            return;
        const auto most = static_cast<std::uint64_t>(own.work);
        Pending job{m_run.jobs.size(), (m_now - own.offset) / own.period,
                    static_cast<std::int64_t>(m_random.between(most / 2, most)), 0};
        if (m_mishap && m_mishap->task == task && m_mishap->job == job.number) {
            job.left = m_mishap->work;
            job.extraCycles = m_mishap->extraCycles;
        }
        m_run.jobs.push_back({task, m_now});
        m_queues[task].push_back(job);
        write(Step::Activate, task, job.number);
    }

    void finish(std::size_t task)
    {
        if (m_queues[task].empty() || m_queues[task].front().left > 0)
            return;
        m_run.jobs[m_queues[task].front().index].end = m_now;
        write(Step::Terminate, task, m_queues[task].front().number);
        m_queues[task].pop_front();
        m_running[static_cast<std::size_t>(m_tasks[task].core)].reset();
    }

    void advance(int core)
    {
        std::size_t task = 0;
        while (task < m_tasks.size() && (m_tasks[task].core != core || m_queues[task].empty()))
            ++task;
        std::int64_t gained = kCyclesPerUs;
        if (task < m_tasks.size()) {
            Pending &job = m_queues[task].front();
            std::optional<std::size_t> &running = m_running[static_cast<std::size_t>(core)];
            if (running && running != task)
                write(Step::Preempt, *running, m_queues[*running].front().number);
            if (std::exchange(running, task) != task)
                write(std::exchange(job.started, true) ? Step::Resume : Step::Start, task,
                      job.number);
            gained += std::exchange(job.extraCycles, 0);
            --job.left;
            ++m_run.jobs[job.index].cet;
            m_run.jobs[job.index].cycles += gained;
        }
        m_cycles[static_cast<std::size_t>(core)] += gained;
    }

    const std::vector<PeriodicTask> &m_tasks;
    std::vector<std::deque<Pending>> m_queues;
    sim::Random m_random;
    std::optional<Mishap> m_mishap;
    std::array<std::optional<std::size_t>, 2> m_running;
    /// The counters start just short of a wrap.
    std::array<std::int64_t, 2> m_cycles{4'293'000'000, 4'291'000'000};
    std::int64_t m_now = 0;
    ScheduledRun m_run;
};

} // namespace

std::vector<PeriodicTask> randomTasks(sim::Random &random)
{
    const auto between = [&](std::int64_t low, std::int64_t high) {
        return static_cast<std::int64_t>(
            random.between(static_cast<std::uint64_t>(low), static_cast<std::uint64_t>(high)));
    };
    const std::int64_t count = between(1, 5);
    const std::int64_t cores = between(1, 2);
    std::vector<PeriodicTask> tasks;
    for (std::int64_t period = between(500, 1000); std::ssize(tasks) < count;
         period += between(0, 900))
        tasks.push_back({static_cast<int>(between(0, cores - 1)), period, between(0, period),
                         period * between(20, 60) / 100 / count});
    return tasks;
}

ScheduledRun schedule(const std::vector<PeriodicTask> &tasks, std::int64_t length,
                      std::uint64_t seed, const std::optional<Mishap> &mishap)
{
    return Scheduler(tasks, seed, mishap).run(length);
}

QByteArray asBtf(const std::vector<Step> &steps, bool numbersJobs)
{
    constexpr std::array words{"activate", "start", "preempt", "resume", "terminate"};
    const bool hasLoss = std::ranges::count(steps, Step::LossBegin, &Step::kind) > 0;
    QString text =
        QString("#version 2.3.0\n#timeScale us\n") + (hasLoss ? "#counterpoint clock ns -\n" : "");
    for (const Step &step : steps) {
        const QString head = QString("%1,Core_%2,0,").arg(step.time).arg(step.core);
        if (step.kind == Step::Garbage) {
            text += "?? ?? ??\n";
        } else if (step.kind == Step::LossBegin || step.kind == Step::LossEnd) {
            text += head
                + QString("STI,counterpoint_loss_%1,0,trigger\n")
                      .arg(step.kind == Step::LossBegin ? "begin" : "end");
        } else {
            text += head + QString("SIG,cycles,0,write,%1\n").arg(step.cycles & 0xFFFF'FFFF);
            text += (step.kind == Step::Activate ? QString("%1,Timer,0,").arg(step.time) : head)
                + QString("T,T%1,%2,%3\n")
                      .arg(step.task)
                      .arg(numbersJobs ? QString::number(step.job) : QString())
                      .arg(words.at(step.kind));
        }
    }
    return text.toUtf8();
}

QByteArray asFtrace(const std::vector<Step> &steps)
{
    const auto named = [](const char *side, std::optional<std::size_t> task) {
        return task ? QString("%1comm=T%2 %1pid=%3 %1prio=%4")
                          .arg(side)
                          .arg(*task)
                          .arg(100 + *task)
                          .arg(10 + *task)
                    : QString("%1comm=swapper %1pid=0 %1prio=120").arg(side);
    };
    QString text = "# tracer: nop\n";
    std::array<std::optional<std::size_t>, 2> running;
    for (const Step &step : steps) {
        const bool enters = step.kind == Step::Start || step.kind == Step::Resume;
        const bool leaves = step.kind == Step::Preempt || step.kind == Step::Terminate;
        std::optional<std::size_t> &current = running.at(static_cast<std::size_t>(step.core));
        if (enters || leaves)
            current = leaves ? std::optional(step.task) : std::nullopt;
        const QString thread =
            current ? QString("T%1-%2").arg(*current).arg(100 + *current) : "<idle>-0";
        const QString head = QString(" %1 [00%2] d..3 100.%3: ")
                                 .arg(thread)
                                 .arg(step.core)
                                 .arg(step.time, 6, 10, QChar('0'));
        if (enters || leaves)
            current = enters ? std::optional(step.task) : std::nullopt;
        if (step.kind == Step::Garbage)
            text += "?? ?? ??\n";
        else if (step.kind == Step::LossEnd)
            text += QString("CPU:%1 [LOST 9 EVENTS]\n").arg(step.core);
        else if (step.kind == Step::Activate)
            text += head + "sched_wakeup: " + named("", step.task)
                + QString(" target_cpu=00%1\n").arg(step.core);
        else if (step.kind != Step::LossBegin)
            text += head + "sched_switch: "
                + named("prev_", enters ? std::nullopt : std::optional(step.task))
                + (step.kind == Step::Terminate ? " prev_state=S ==> " : " prev_state=R ==> ")
                + named("next_", enters ? std::optional(step.task) : std::nullopt) + '\n';
    }
    return text.toUtf8();
}

} // namespace cpt::test
