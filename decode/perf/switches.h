#pragma once

#include "decode/linux/tracepoints.h"
#include "decode/linux/unreadable_lines.h"
#include "decode/perf/counter_totals.h"
#include "decode/perf/line.h"
#include "decode/perf/processes.h"
#include "decode/perf/strangers.h"

namespace cpt::perf {

/// Passes on the lines that say which thread ran, with the counters read as each thread left.
class Switches {
public:
    Switches(const Input &input, const Survey &survey, const Processes &processes,
             kernel::Translator &translator, kernel::UnreadableLines &unreadable,
             DecodeContext &context);

    /// Returns false if the caller must read `line`. The caller may then put events on its CPU.
    bool take(const Line &line, std::int64_t lineNumber);

    /// Passes on a wake-up. Returns false if the thread's switches are not recorded.
    bool wake(kernel::Moment at, const kernel::Event &event);

    /// Notes that the thread has logged a tracepoint, and so has the CPU.
    void witness(kernel::Moment at, const kernel::Thread &thread);

    /// Notes that the thread has woken another or left a mark, and so is listed even if a stranger.
    void noteActor(const kernel::Thread &thread);

    /// Begin and end the reading that follows a probe's line. takeCount() takes its lines.
    void beginInterimReading(kernel::Moment at, const Line &line);
    bool takeCount(const Line &line);
    void endInterimReading(kernel::Moment at);

    /// Notes that the next line could not be read, and may have been a counter's.
    void doubtReading();

    /// If the line has no CPU, each living thread gets a made-up CPU of its own.
    kernel::Moment momentOf(const Line &line);
    kernel::Thread threadOf(const Line &line) const;

    void finish();

private:
    struct Cpu {
        std::optional<std::int64_t> running;
        std::optional<kernel::State> state; ///< The state it will leave in, if a line has said.
        /// The thread that a sched_switch has taken off, and whose own record may yet follow.
        std::optional<std::int64_t> leaver;
        bool awaitsRecord = false; ///< The same for the thread that runs.
    };

    /// Holds a sched_switch that waits for the counters, whose lines come after it.
    struct Held {
        kernel::Moment at;
        std::int64_t tid = 0;
        std::string payload;
        std::int64_t lineNumber = 0;
        bool hasCpu = true;
        bool isRead = false; ///< Whether the reading of its counters has begun.
    };

    struct ThreadRead {
        kernel::Moment at;
        std::int64_t tid = 0;
    };

    bool isStranger(std::int64_t tid) const;
    void beginReading(kernel::Moment at, const Line &line);
    void release(std::optional<kernel::Moment> now, std::optional<std::int64_t> woken = {});
    void applyTracepoint(const Held &held);
    void followPerf(kernel::Moment at, const kernel::Event &event);
    void switchSomeThreads(kernel::Moment at, const kernel::Event &event);
    void readThreadRecord(kernel::Moment at, const Line &line, kernel::State state);
    bool readRecord(kernel::Moment at, const Line &line);
    bool readCpuRecord(kernel::Moment at, const Line &line, kernel::State state);
    bool readFork(kernel::Moment at, const Line &line);
    void readExit(kernel::Moment at, const Line &line);
    void enter(kernel::Moment at, const kernel::Thread &thread);
    void leave(kernel::Moment at, const kernel::Thread &thread, kernel::State state,
               const kernel::Thread *stranger = nullptr);
    void requireRunning(kernel::Moment at, const kernel::Thread &thread);

    const Survey &m_survey;
    const Processes &m_processes;
    kernel::Translator &m_translator;
    kernel::UnreadableLines &m_unreadable;
    DecodeContext &m_context;
    kernel::Tracepoints m_tracepoints;
    CounterTotals m_totals;
    Strangers m_strangers;
    /// Recorded threads that have ended, and whose ids may now be strangers'.
    std::unordered_set<std::int64_t> m_ended;
    std::unordered_map<std::int64_t, EntityId> m_actingStrangers;
    std::unordered_map<std::uint64_t, Cpu> m_cpus;
    std::unordered_map<std::int64_t, std::uint64_t> m_perfCpus; ///< By each running thread of perf.
    std::vector<Held> m_held;                                   ///< At most one for each CPU.
    std::optional<ThreadRead> m_reading;
    std::unordered_set<std::int64_t> m_ranSinceLoss;
    /// Threads whose next reading may hold slices that were lost.
    std::unordered_set<std::int64_t> m_ranBeforeLoss;
    std::unordered_map<std::int64_t, std::uint64_t> m_madeUpCpus; ///< By thread.
    std::vector<std::uint64_t> m_freeCpus;
};

} // namespace cpt::perf
