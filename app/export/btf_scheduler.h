#pragma once

#include "app/export/btf_meter.h"
#include "app/export/btf_starts.h"

#include <deque>
#include <map>

namespace cpt {

/// Turns slices, jobs and waits back into the events that give them.
///
/// A job can start, block or end where it has no slice, as when a switch waits for an ISR to end.
/// It then gets the core for no time at all, which leaves no slice either.
class BtfScheduler {
public:
    BtfScheduler(const Capture &capture, BtfRows &rows) : m_capture(capture), m_rows(rows) {}

    /// Later than anything if nothing is under way.
    Time nextEnd() const { return m_due.empty() ? Time::max() : m_due.begin()->first; }

    void activate(const Job &job);
    /// For a job that is refused, or does not start in the range.
    void activateInVain(const Job &job);
    void release(const Wait &wait);
    void lose(CoreId core) { m_cores.ensure(core).meter.lose(); }

    // Both are for the rows' present instant, and take what they use from `starts`.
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
        bool isCut = false; ///< at `end`, instead of finishing
        std::optional<Run> run;
    };

    /// A job that is still under way when the next of its task starts.
    struct Overtaken {
        std::int64_t instance = 0;
        std::optional<Time> end;
        bool isCut = false;
        std::int64_t slicesLeft = 0;
    };

    /// A task, an ISR on one core, or with no entity the unknown code on a core.
    struct Process {
        EntityId entity = EntityId::None;
        CoreId core = CoreId::None; ///< where it ran last
        std::int64_t instance = 0;
        bool begun = false; ///< a reader takes it to be in some job
        bool isJob = false; ///< and that is one which is written
        std::optional<Time> end;
        bool isCut = false;
        /// Those of no length at its end must still be written before that.
        std::int64_t slicesLeft = 0;
        std::vector<Overtaken> overtaken;
        std::optional<Run> run;
        std::vector<Call> calls;
    };

    struct CoreState {
        BtfMeter meter;
        Process *running = nullptr;
    };

    Process &processOf(EntityId entity, CoreId core);
    std::int64_t instanceOf(const Job &job);
    void write(const Process &process, std::string_view event);
    void write(const Process &process, const Call &call, std::string_view event);
    void beginJob(Process &process, const Job &job);
    void writeStart(const Process &process, const Call *call, const Job &job);
    bool endsNow(const Process &process, const BtfStarts &starts) const;
    void endOffCore(Process &process);
    void endJob(Process &process);
    void enter(const Slice &slice, const Job *job, BtfStarts &starts);
    void leave(Process &process, BtfStarts &starts);
    void startCalls(Process &process, BtfStarts &starts, bool lastAtThisInstant);
    void startCall(Process &process, const Slice *slice, const Job *job);
    void endCalls(Process &process);
    void visitCore(const Process &process, std::string_view leaving);

    const Capture &m_capture;
    BtfRows &m_rows;
    std::map<std::pair<EntityId, CoreId>, Process> m_processes;
    IdVector<CoreId, CoreState> m_cores;
    IdVector<EntityId, std::int64_t> m_instances;
    std::map<std::tuple<EntityId, Time, CoreId>, std::deque<std::int64_t>>
        m_activated; ///< by start
    std::multimap<Time, Process *> m_due;
};

} // namespace cpt
