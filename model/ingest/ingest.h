#pragma once

#include "model/core/capture.h"
#include "model/ingest/clock_stall_detector.h"
#include "model/ingest/counter_stall_detector.h"
#include "model/ingest/run_splitter.h"
#include "model/ingest/sorter.h"
#include "model/ingest/tie_breaker.h"

namespace cpt {

/// Turns decoded events into rows: it sorts them by time, accumulates the counters and tracks the
/// scheduling. Memory does not grow with the capture. Any method may throw ImportRestart.
class Ingest final : public EventSink, private RowSink {
public:
    /// `catalog` is where adopt() keeps a copy of the decoders' catalog, for this and for `rows`.
    Ingest(Catalog &catalog, RowSink &rows, const IngestPlan &plan, const Path &scratchFolder);

    /// Takes a newer version of the decoders' catalog, and keeps what the events have shown so far.
    void adopt(Catalog newer);

    using EventSink::add;
    void add(const EventHead &event, const Readings &readings) override;

    /// Ends the recording of the cores that the current input had, at its last timestamp.
    void endInput();

    /// Passes on the remaining rows, and returns the span, totals and problems with the catalog.
    /// Its own problems are added to the decoders' `problems`.
    StoredCapture finish(ProblemLog problems, const Progress &progress);

    std::int64_t events() const { return m_events; }
    /// Returns the span of all events so far.
    TimeRange span() const { return {m_span.start, std::max(m_span.end, m_inputEnd)}; }

private:
    struct Ledger {
        Shares time;
        std::array<Shares, kMaxCounters> counters;
    };

    void addAny(AnyRow row) override;
    StackId addCall(StackId caller, EntityId callee) override
    {
        return m_rows.addCall(caller, callee);
    }

    void addSlice(const Slice &slice);
    void addJob(const Job &job);
    void addInRun(const EventHead &event, const Readings &readings);
    void judgeCounters(bool seesAllThreads);
    bool isRowAlready(const EventHead &event);
    void judgeCapture(bool seesAllThreads);
    std::vector<CoreTotal> totals();

    Catalog &m_catalog;
    ProblemLog m_problems;
    RowSink &m_rows;
    IngestPlan m_plan;
    InactivityTracker m_inactivities;
    ClockStallDetector m_clockStalls;
    CounterStallDetector m_counterStalls;
    SchedTracker m_tracker;
    TieBreaker m_tieBreaker;
    CounterAccumulator m_accumulator;
    Sorter m_sorter;
    RunSplitter m_runs;
    IdVector<CoreId, std::optional<Time>> m_latest; ///< Each core's latest time in this input.
    IdVector<ChannelId, std::optional<Time>> m_channelEnds;
    IdVector<CoreId, Ledger> m_ledgers;
    TimeRange m_span{Time::max(), Time::min()};
    Time m_inputEnd = Time::min();
    std::int64_t m_events = 0;
    bool m_showsJobs = false; ///< Whether any task was seen to be woken or to end a job.
};

} // namespace cpt
