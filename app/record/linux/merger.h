#pragma once

#include "app/record/record.h"

#include <map>

namespace cpt::record {

/// Puts the records of all rings in order of time, and gives each Exit the counts that follow it.
class Merger {
public:
    /// `counters` is the number of counts that follow an Exit.
    Merger(std::size_t counters, RecordSink sink) : m_counters(counters), m_sink(std::move(sink)) {}

    void add(const Record &record) { m_waiting.emplace_hint(m_waiting.end(), record.ns, record); }

    /// Passes on the records from before `ns`, which must all have been added.
    void releaseBefore(std::uint64_t ns);
    void finish();

private:
    /// Fills in the first record if it is an Exit. Returns false while some counts are missing.
    bool completeFirst();
    void releaseFirst();

    std::size_t m_counters;
    RecordSink m_sink;
    std::multimap<std::uint64_t, Record> m_waiting; ///< By time.
};

} // namespace cpt::record
