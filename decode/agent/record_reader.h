#pragma once

#include "decode/agent/dictionary.h"

namespace cpt::agent {

/// Reads the records whose meaning does not depend on what runs on the core.
class RecordReader {
public:
    RecordReader(Dictionary &dictionary, DecodeContext &context)
        : m_dictionary(dictionary), m_names(dictionary.names()), m_context(context)
    {
    }

    /// Fills in `event`, which has its time. Returns false, and leaves it a Tick, if the record's
    /// kind is unknown. `block` holds the record.
    bool describe(const Record &record, const Block &block, TickScale scale, EventHead &event);

private:
    bool describeTask(EventKind kind, std::uint64_t id, EventHead &event);
    bool describeOperation(std::uint64_t id, std::uint64_t action, EventHead &event);
    bool describeTransfer(const Record &record, FieldReader list, EventHead &event);
    bool describeExpiry(const Record &record, TickScale scale, EventHead &event);
    bool describeWait(const Record &record, TickScale scale, EventHead &event);
    bool describeRunnable(const Record &record, EventHead &event);
    bool takeRetired(FieldReader arguments);

    Dictionary &m_dictionary;
    Names &m_names;
    DecodeContext &m_context;
};

} // namespace cpt::agent
