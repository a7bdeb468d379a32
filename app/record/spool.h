#pragma once

#include "app/record/record.h"
#include "model/platform/files.h"

namespace cpt::record {

/// Keeps records on disk until there is time to process them. The file has no name, so even a
/// recorder that is killed leaves nothing behind.
class Spool {
public:
    explicit Spool(const Path &folder);

    void add(const Record &record);
    void replay(const RecordSink &sink);

private:
    void put(const void *data, std::size_t size);
    void get(void *data, std::size_t size);

    Path m_folder;
    std::vector<char> m_buffer; ///< m_file's buffer, which must outlive m_file.
    OpenFile m_file;
    std::uint64_t m_records = 0;
};

} // namespace cpt::record
