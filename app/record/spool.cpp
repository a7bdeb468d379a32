#include "app/record/spool.h"

#include "model/core/error_codes.h"

#include <algorithm>

namespace cpt::record {
namespace {

constexpr std::size_t kSpoolBufferBytes = std::size_t{1} << 16U;

struct Header {
    RecordHead head;
    std::uint32_t values = 0;
    std::uint32_t letters = 0;
};

} // namespace

void Spool::add(const Record &record)
{
    const Header header{record, static_cast<std::uint32_t>(record.values.size()),
                        static_cast<std::uint32_t>(record.text.size())};
    put(&header, sizeof header);
    put(record.values.data(), record.values.size() * sizeof(std::uint64_t));
    put(record.text.data(), record.text.size());
    ++m_records;
    if (m_buffer.size() >= kSpoolBufferBytes) {
        m_file.append(m_buffer);
        m_buffer.clear();
    }
}

void Spool::replay(const RecordSink &sink)
{
    m_file.append(m_buffer);
    m_buffer.clear();
    Record record;
    for (; m_records > 0; --m_records) {
        Header header;
        get(&header, sizeof header);
        static_cast<RecordHead &>(record) = header.head;
        record.values.resize(header.values);
        record.text.resize(header.letters);
        get(record.values.data(), record.values.size() * sizeof(std::uint64_t));
        get(record.text.data(), record.text.size());
        sink(record);
    }
}

void Spool::put(const void *data, std::size_t size)
{
    const auto *bytes = static_cast<const std::uint8_t *>(data);
    m_buffer.insert(m_buffer.end(), bytes, bytes + size);
}

void Spool::get(void *data, std::size_t size)
{
    for (auto *bytes = static_cast<std::uint8_t *>(data); size > 0;) {
        if (m_taken == m_buffer.size()) {
            m_buffer.resize(kSpoolBufferBytes);
            m_buffer.resize(m_file.read(m_bufferEnd, m_buffer));
            m_bufferEnd += m_buffer.size();
            m_taken = 0;
            if (m_buffer.empty())
                throw Failure(ErrorCode::CannotWrite,
                              {"", std::make_error_code(std::errc::io_error).message()});
        }
        const std::size_t count = std::min(size, m_buffer.size() - m_taken);
        bytes = std::copy_n(&m_buffer[m_taken], count, bytes);
        m_taken += count;
        size -= count;
    }
}

} // namespace cpt::record
