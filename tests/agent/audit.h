#pragma once

#include "tests/agent/workload.h"
#include "tests/support/imported.h"

#include <span>

namespace cpt::test {

// Checks an imported capture against what really happened.
class Audit {
public:
    /// `cores` are the workloads of cores 0, 1 and so on.
    Audit(Imported &capture, std::span<const Workload> cores) : m_capture(capture), m_cores(cores)
    {
        checkSlices();
        checkSliceCounters();
        checkJobs();
        checkNames();
    }

    QStringList falsehoods; // The first few rows that contradict the truth.
    QStringList unnamed;
    std::size_t slices = 0;
    std::size_t deltas = 0;
    std::size_t completeJobs = 0;

private:
    // Checks rows, and returns their number. The first column is the core; `isTrue` gets the rest.
    template <typename Check>
    std::size_t checkRows(const QString &table, const QString &columns, const QString &condition,
                          Check isTrue)
    {
        const QStringList rows =
            m_capture.rows("SELECT e.kind, ifnull(e.os_id, 0), " + columns + " FROM " + table
                           + " t JOIN entity e ON e.id = t.entity_id WHERE " + condition);
        for (const QString &row : rows) {
            const QStringList cells = row.split(' ');
            const QString entity = cells[0] == "idle" ? cells[0] : cells[0] + ' ' + cells[1];
            std::vector<std::uint64_t> numbers;
            for (const QString &cell : cells.mid(2))
                numbers.push_back(cell.toULongLong());
            const Truth &truth = m_cores[numbers[0]].truth();
            if (!isTrue(truth, entity.toStdString(), std::span(numbers).subspan(1))
                && falsehoods.size() < 5)
                falsehoods << table + ": " + row;
        }
        return static_cast<std::size_t>(rows.size());
    }

    using Numbers = std::span<const std::uint64_t>;
    static inline const QString kCore = "(SELECT substr(name, 6) FROM core WHERE id = t.core_id)";

    void checkSlices()
    {
        slices = checkRows("slice", kCore + ", start_ns, end_ns", "end_ns > start_ns",
                           [](const Truth &truth, const std::string &entity, Numbers row) {
                               auto slice = truth.slices.upper_bound(row[0]);
                               return slice != truth.slices.begin()
                                   && (--slice)->second.entity == entity
                                   && row[1] <= slice->second.end;
                           });
    }

    void checkSliceCounters()
    {
        deltas = checkRows(
            "slice_counter", kCore + ", start_ns, end_ns, counter = 'cycles', delta",
            "end_ns > start_ns", [](const Truth &truth, const std::string &, Numbers row) {
                const auto counter = row[2] ? &Work::cycles : &Work::instructions;
                return truth.totals.contains(row[0]) && truth.totals.contains(row[1])
                    && truth.totals.at(row[1]).*counter - truth.totals.at(row[0]).*counter
                    == row[3];
            });
    }

    static const Truth::Job *jobOf(const Truth &truth, const std::string &entity, Numbers row)
    {
        if (!truth.jobs.contains(entity))
            return nullptr;
        const std::vector<Truth::Job> &jobs = truth.jobs.at(entity);
        const auto job = std::ranges::lower_bound(jobs, row[0], {}, &Truth::Job::start);
        return job != jobs.end() && job->start == row[0] && job->end == row[1] ? &*job : nullptr;
    }

    void checkJobs()
    {
        completeJobs = checkRows("job", "os_id / 100, start_ns, end_ns, cet_ns", "complete",
                                 [](const Truth &truth, const std::string &entity, Numbers row) {
                                     const Truth::Job *job = jobOf(truth, entity, row);
                                     return job && job->work.ticks == row[2];
                                 });
        checkRows("job_counter", "os_id / 100, start_ns, end_ns, counter = 'cycles', delta", "1",
                  [](const Truth &truth, const std::string &entity, Numbers row) {
                      const Truth::Job *job = jobOf(truth, entity, row);
                      return job && (row[2] ? job->work.cycles : job->work.instructions) == row[3];
                  });
    }

    void checkNames()
    {
        unnamed = m_capture.rows("SELECT name FROM entity WHERE kind != 'idle' AND name != '"
                                 + QString::fromStdString(Workload::nameOf(""))
                                 + "' || kind || ' ' || os_id");
    }

    Imported &m_capture;
    std::span<const Workload> m_cores;
};

} // namespace cpt::test
