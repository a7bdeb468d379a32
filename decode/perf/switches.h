#pragma once

#include "decode/linux/tracepoints.h"
#include "decode/linux/unreadable_lines.h"
#include "decode/perf/counter_totals.h"
#include "decode/perf/line.h"
#include "decode/perf/survey.h"

namespace cpt::perf {

/// Passes on the lines that say which thread ran, with the counters read as each thread left.
class Switches {
public:
    Switches(const Survey &survey, kernel::Translator &translator,
             kernel::UnreadableLines &unreadable, DecodeContext &context);

    /// Returns false if the caller must read `line`. The caller may then put events on its CPU.
    bool take(const Line &line, std::int64_t lineNumber);

    /// Notes that the next line could not be read, and may have been a counter's.
    void doubtReading();

    /// If the line has no CPU, each living thread gets a stand-in CPU of its own.
    kernel::Moment momentOf(const Line &line);
    kernel::Thread threadOf(const Line &line) const;

    void finish();

private:
    struct Cpu {
        std::optional<std::int64_t> running;
        std::optional<kernel::State> state; ///< The state it will leave in, if a line has said.
    };

    /// Holds a sched_switch that waits for the counters, whose lines come after it.
    struct Held {
        kernel::Moment at;
        std::int64_t tid = 0;
        std::string payload;
        std::int64_t lineNumber = 0;
    };

    struct ThreadRead {
        kernel::Moment at;
        std::int64_t tid = 0;
    };

    bool takeCount(kernel::Moment at, const Line &line);
    void beginReading(kernel::Moment at, const Line &line);
    void release(std::optional<kernel::Moment> now);
    void applyTracepoint(const Held &held);
    bool readRecord(kernel::Moment at, const Line &line);
    bool readCpuRecord(kernel::Moment at, const Line &line, kernel::State state);
    bool readFork(kernel::Moment at, const Line &line);
    void readExit(kernel::Moment at, const Line &line);
    void enter(kernel::Moment at, const kernel::Thread &thread);
    void leave(kernel::Moment at, const kernel::Thread &thread, kernel::State state);

    const Survey &m_survey;
    kernel::Translator &m_translator;
    kernel::UnreadableLines &m_unreadable;
    DecodeContext &m_context;
    kernel::Tracepoints m_tracepoints;
    CounterTotals m_totals;
    std::unordered_map<std::uint64_t, Cpu> m_cpus;
    std::vector<Held> m_held; ///< At most one for each CPU.
    std::optional<ThreadRead> m_reading;
    std::unordered_set<std::int64_t> m_ranSinceLoss;
    /// Threads whose next reading may hold slices that were lost.
    std::unordered_set<std::int64_t> m_ranBeforeLoss;
    std::unordered_map<std::int64_t, std::uint64_t> m_standIns; ///< By thread.
    std::vector<std::uint64_t> m_freeStandIns;
};

} // namespace cpt::perf
