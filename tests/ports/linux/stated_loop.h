#pragma once

#include "model/analysis/checks/statistics.h"
#include "model/analysis/explain/explanation.h"
#include "model/analysis/settings/settings.h"
#include "tests/support/imported.h"

namespace cpt::test {

/// Holds a capture of tests/guest/programs/agent/stated_loop.c, and the program's own log of it.
/// The only setting is the deadline of `ctrl`.
class StatedLoop {
public:
    StatedLoop(const QByteArray &capture, const QByteArray &log) : m_capture(capture)
    {
        for (const QByteArray &line : log.trimmed().split('\n').mid(1)) {
            const QList<QByteArray> fields = line.split(',');
            m_log.push_back({Time(Duration(fields[1].toLongLong())),
                             Time(Duration(fields[3].toLongLong())),
                             Duration(fields[4].toLongLong()), fields[5] == "1", fields[6]});
        }
        ConfiguredStore &store = m_capture.store();
        store.configure({.tasks = {{.pattern = "ctrl", .deadline = kPeriod, .origin = {"", 1}}}});
        for (const EntityId id : store.capture().entities.ids())
            m_task = store.capture().entities[id].name == "ctrl" ? id : m_task;
        for (const Job &job : store.scan<Job>(m_task))
            m_jobs.push_back(job);
    }

    /// Returns each way in which the jobs and the verdict differ from the log.
    QStringList differences()
    {
        // The program reads its clocks inside the hooks that bound a job.
        constexpr Duration tolerance{40'000};
        if (m_jobs.size() != m_log.size())
            return {QString("%1 jobs").arg(m_jobs.size())};
        QStringList found;
        std::int64_t late = 0;
        for (std::size_t index = 0; index < m_log.size(); ++index) {
            const Cycle &cycle = m_log[index];
            const Job &job = m_jobs[index];
            const auto compare = [&](const char *what, Duration error) {
                if (abs(error) > tolerance)
                    found << QString("%1 of %2 off by %3").arg(what).arg(index).arg(toNs(error));
            };
            late += cycle.late ? 1 : 0;
            const bool ran = cycle.end != Time();
            if (job.misses(kPeriod) != cycle.late || job.complete() != ran || job.skipped == ran)
                found << QString("verdict of %1").arg(index);
            compare("release", job.release() - cycle.release);
            if (ran) {
                compare("end", job.span.end - cycle.end);
                compare("CET", job.cet - cycle.cpuTime);
            }
        }
        const Checks checks =
            computeStatistics(m_capture.store(), TimeRange::all(), Detail::Full).deadlines;
        if (checks.size() != 1 || checks[0].outcome != cpt::Outcome::Failed
            || checks[0].violations != late)
            found << "the check";
        return found;
    }

    /// Returns the cause, and any task to blame, of the first cycle with each of these plants.
    QString causesOf(const QList<QByteArray> &plants)
    {
        ConfiguredStore &store = m_capture.store();
        const Reference reference = findReference(store, m_task, Parameter::Rt, TimeRange::all());
        QStringList causes;
        for (const QByteArray &plant : plants) {
            const auto index = std::ranges::find(m_log, plant, &Cycle::plant) - m_log.begin();
            const Explanation why =
                explain(store, m_jobs.at(static_cast<std::size_t>(index)), reference);
            QString words = kCauseNames[indexOf(why.cause)].data();
            if (why.culprit && why.culprit->party.entity != EntityId::None)
                words += (' ' + store.capture().entities[why.culprit->party.entity].name).c_str();
            causes << words;
        }
        return causes.join("; ");
    }

    QString causes()
    {
        return causesOf({"more-work", "page-faults", "mutex", "read", "preempted", "inversion",
                         "late-start", "stranger"});
    }

    Imported &capture() { return m_capture; }
    const std::vector<Job> &jobs() const { return m_jobs; }

    /// What causes() gives where the capture has the kernel's switches and counters.
    static constexpr const char *kAllCauses =
        "more-work; page-faults; mutex logger; blocked; preemption safety; mutex logger; "
        "late-start safety; preemption";
    /// What it gives where perf is forbidden.
    static constexpr const char *kCausesByTotals =
        "execution; execution; mutex logger; blocked; preemption; mutex logger; late-start; "
        "preemption";

private:
    static constexpr Duration kPeriod{1'000'000};

    struct Cycle {
        Time release;
        Time end;
        Duration cpuTime{};
        bool late = false;
        QByteArray plant;
    };

    Imported m_capture;
    std::vector<Cycle> m_log;
    EntityId m_task = EntityId::None;
    std::vector<Job> m_jobs;
};

} // namespace cpt::test
