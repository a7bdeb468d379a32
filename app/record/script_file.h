#pragma once

#include "app/record/watch.h"

namespace cpt::record {

/// Writes the lines of a recording, between the comments of decode/perf/notes.h.
class ScriptFile {
public:
    /// `probes` are the events of `watched`'s functions.
    ScriptFile(File file, const Request &request, const WatchResult &watched,
               const std::vector<std::string> &probes);

    /// Writes `text` after the thread, CPU and time of `record`. `name` may be unknown.
    void writeLine(const RecordHead &record, std::string_view name, std::string_view text);

    /// Returns what is yet to be written, for whole lines to be appended.
    std::string &text() { return m_text; }

    /// Notes a problem, unless it is not the first of its kind.
    void report(const Problem &problem);
    void lose(const Record &record);
    void throttle();

    /// Writes the ending, and returns all problems.
    std::vector<Problem> finish(const WatchResult &watched);

private:
    void flush();

    File m_file;
    std::string m_name;
    std::string m_text;
    std::vector<Problem> m_problems;
};

} // namespace cpt::record
