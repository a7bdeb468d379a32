#pragma once

#include "app/record/record.h"
#include "model/core/files.h"

namespace cpt::record {

/// Keeps records on disk until there is time for them.
class Spool {
public:
    explicit Spool(const Path &path) : m_file(File::create(path)) {}

    void add(const Record &record);
    void replay(const RecordSink &sink);

private:
    void put(const void *data, std::size_t size);
    void get(void *data, std::size_t size);

    File m_file;
    std::vector<std::uint8_t> m_buffer;
    std::uint64_t m_records = 0;
    std::uint64_t m_bufferEnd = 0; ///< in the file, while replaying
    std::size_t m_taken = 0;       ///< of the buffer
};

} // namespace cpt::record
