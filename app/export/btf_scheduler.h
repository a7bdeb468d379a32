#pragma once

#include "app/export/btf_meter.h"
#include "app/export/btf_starts.h"

#include <deque>
#include <map>

namespace cpt {

/// Turns slices, jobs and waits back into the events that give them.
///
/// A job can start, block or end where it has no slice, as when a switch waits for an ISR to end.
/// It then gets the core for no time at all, which leaves no slice either. A job rule can
/// also put a start or an end inside a slice, which is then written as two.
class BtfScheduler {
public:
    BtfScheduler(const Capture &capture, BtfRows &rows) : m_capture(capture), m_rows(rows) {}

    /// Returns the time of the next end, or Time::max() if nothing is under way.
    Time nextEnd() const { return m_due.empty() ? Time::max() : m_due.begin()->first; }

    void activate(const Job &job);
    /// Writes the activation of a job that is refused, or does not start in the range.
    void activateInVain(const Job &job);
    void release(const Wait &wait);
    void lose(CoreId core) { m_cores.ensure(core).meter.lose(); }

    // Both functions write the current instant, and remove what they use from `starts`.
    void writeEnds(BtfStarts &starts);
    void writeStarts(BtfStarts &starts);

private:
    struct Run {
        Slice slice;
        BtfMeter::Values atStart;
    };

    struct Call {
        EntityId runnable;
        std::int64_t instance = 0;
        bool isJob = false;
        std::optional<Time> end;
        bool isCut = false; ///< The call is cut off at `end`, instead of finishing.
        std::optional<Run> run;
    };

    /// Holds a job that is still under way when the next job of its task starts.
    struct Overtaken {
        std::int64_t instance = 0;
        std::optional<Time> end;
        bool isCut = false;
        std::int64_t slicesLeft = 0;
    };

    /// Stands for a task, an ISR on one core or, with no entity, the unknown code on a core.
    struct Process {
        EntityId entity = EntityId::None;
        CoreId core = CoreId::None; ///< The core where it ran last.
        std::int64_t instance = 0;
        bool begun = false; ///< A reader considers it to be in a job.
        bool isJob = false; ///< That job is one that the export writes.
        std::optional<Time> end;
        bool isCut = false;
        bool isInferred = false; ///< Such a job counts slices that touch as one.
        bool isMerged = false;
        /// Counts the job's unwritten slices. Empty ones at its end must be written before the end.
        std::int64_t slicesLeft = 0;
        std::vector<Overtaken> overtaken;
        std::optional<Run> run;
        /// The readings at the start of a slice that a job's start or end has just cut.
        std::optional<BtfMeter::Values> beforeCut;
        bool goesOn = false; ///< Its slice was split, and it has not left its core.
        std::vector<Call> calls;
    };

    struct CoreState {
        BtfMeter meter;
        Process *running = nullptr;
    };

    Process &processOf(EntityId entity, CoreId core);
    std::int64_t instanceOf(const Job &job);
    void write(const Process &process, std::string_view event, std::string_view note = {});
    void write(const Process &process, const Call &call, std::string_view event);
    void beginJob(Process &process, const Job &job);
    void writeStart(const Process &process, const Call *call, const Job &job);
    bool endsNow(const Process &process, const BtfStarts &starts) const;
    void endOffCore(Process &process);
    void endJob(Process &process);
    void cutRun(Process &process, BtfStarts &starts);
    void enter(const Slice &slice, const Job *job, BtfStarts &starts);
    void leave(Process &process, BtfStarts &starts);
    void startCalls(Process &process, BtfStarts &starts, bool lastAtThisInstant);
    void startCall(Process &process, const Slice *slice, const Job *job);
    void endCalls(Process &process);
    void visitCore(const Process &process, std::string_view leaving, std::string_view note = {});

    const Capture &m_capture;
    BtfRows &m_rows;
    std::map<std::pair<EntityId, CoreId>, Process> m_processes;
    IdVector<CoreId, CoreState> m_cores;
    IdVector<EntityId, std::int64_t> m_instances;
    std::map<std::tuple<EntityId, Time, CoreId>, std::deque<std::int64_t>>
        m_activated; ///< By entity, start and core.
    std::multimap<Time, Process *> m_due;
};

} // namespace cpt
