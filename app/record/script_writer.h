#pragma once

#include "app/record/ready_threads.h"
#include "app/record/sample_writer.h"
#include "app/record/script_file.h"

namespace cpt::record {

/// Follows the program's threads, and writes their records as `perf script` would print them.
class ScriptWriter {
public:
    ScriptWriter(File file, const Request &request, const WatchResult &watched);

    /// Records must come in order of time.
    void add(const Record &record);
    Summary finish();

private:
    /// Holds the number of switches that a set of counters has seen, and then its counts.
    using Totals = std::vector<std::uint64_t>;

    struct Thread {
        std::uint32_t pid = 0;
        std::string name;
        bool seen = false; ///< It has been seen to come to a CPU, or to leave one.
        bool running = false;
        bool counts = true;  ///< It has got its counters.
        bool whole = false;  ///< It had them when the current slice was seen to begin.
        bool read = false;   ///< The counters were read in the current slice.
        bool missed = false; ///< The counters were not read in some slice.
        /// The thread's latest reading of each group.
        std::map<std::uint32_t, Totals> readings;
    };

    struct Cpu {
        std::uint32_t tid = 0; ///< The latest thread to come, which may be any process's.
        std::string name;
        Totals reading;
    };

    void addTrace(const Record &record);
    Thread &threadOf(const RecordHead &record);
    /// Returns the thread that logged `record`, which was running even if it was not seen to come.
    Thread &runningThread(const Record &record);
    Thread *knownThread(std::uint64_t tid);
    void switchIn(const RecordHead &record, Thread &thread);
    void switchOut(const RecordHead &record, Thread &thread, bool isPreempted);
    void switchThreads(const Record &record);
    void readThread(const RecordHead &record, Thread &thread, const Totals &totals);
    void writeReading(const RecordHead &record, std::string_view name, const Totals &before,
                      const Totals &totals);
    void writeProbe(const Record &record);
    void writeSample(const Record &record, const Thread &thread);
    void fork(const Record &record, const Thread &parent);
    void rename(const Record &record);
    void exec(const Record &record);
    void exit(const Record &record, Thread &thread);
    void writeExit(const RecordHead &record, const Thread &thread);
    void forget(std::uint32_t tid);
    void lose(const Record &record);

    const WatchResult &m_watched;
    bool m_isSystem;
    bool m_isAttached;
    std::vector<std::string> m_probes;
    ScriptFile m_file;
    SampleWriter m_samples;
    ReadyThreads m_ready;
    std::unordered_map<std::uint32_t, Cpu> m_cpus;
    std::unordered_map<std::uint32_t, Thread> m_threads;            ///< Those of the program.
    std::unordered_map<std::uint32_t, std::int64_t> m_threadCounts; ///< By process.
    std::uint64_t m_latestNs = 0;
    Summary m_summary;
};

} // namespace cpt::record
