#pragma once

#include "app/record/sample_writer.h"
#include "app/record/watch.h"

namespace cpt::record {

/// Writes records as `perf script` would print them, with the comments of decode/perf/notes.h.
class ScriptWriter {
public:
    ScriptWriter(File file, const Request &request, const WatchResult &watched);

    /// Records must come in order of time.
    void add(const Record &record);
    Summary finish();

private:
    struct Thread {
        std::uint32_t pid = 0;
        std::string name;
        bool running = false;
        bool read = false;   ///< The counters were read in the current slice.
        bool missed = false; ///< The counters were not read in some slice.
        /// The thread's latest reading of each group.
        std::map<std::uint32_t, std::vector<std::uint64_t>> readings;
    };

    Thread &threadOf(const Record &record);
    void switchIn(const Record &record, Thread &thread);
    void switchOut(const Record &record, Thread &thread);
    void writeReading(const Record &record, Thread &thread,
                      const std::vector<std::uint64_t> &totals);
    void writeSample(const Record &record, const Thread &thread);
    void fork(const Record &record, const Thread &parent);
    void exec(const Record &record);
    void exit(const Record &record, Thread &thread);
    void lose(const Record &record);
    void writeLine(const RecordHead &record, std::string_view name, std::string_view text);
    void report(const Problem &problem);
    void flush();

    File m_file;
    std::string m_text;
    std::string m_outputName;
    const WatchResult &m_watched;
    SampleWriter m_samples;
    std::unordered_map<std::uint32_t, Thread> m_threads;
    std::unordered_map<std::uint32_t, std::int64_t> m_threadCounts; ///< By process.
    Summary m_summary;
};

} // namespace cpt::record
