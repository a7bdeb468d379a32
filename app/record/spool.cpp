#include "app/record/spool.h"

namespace cpt::record {
namespace {

constexpr std::size_t kSpoolBufferBytes = std::size_t{1} << 16U;

struct Header {
    RecordHead head;
    std::uint32_t values = 0;
    std::uint32_t letters = 0;
};

} // namespace

Spool::Spool(const Path &folder) : m_folder(folder), m_buffer(kSpoolBufferBytes)
{
    const TemporaryPath name(folder);
    // Unlike an fstream, this file is not inherited by the command.
    m_file.reset(std::fopen(name.path().c_str(), "w+be"));
    if (!m_file || std::setvbuf(m_file.get(), m_buffer.data(), _IOFBF, m_buffer.size()) != 0)
        throw cannotWrite(m_folder);
}

void Spool::add(const Record &record)
{
    const Header header{record, static_cast<std::uint32_t>(record.values.size()),
                        static_cast<std::uint32_t>(record.text.size())};
    put(&header, sizeof header);
    put(record.values.data(), record.values.size() * sizeof(std::uint64_t));
    put(record.text.data(), record.text.size());
    ++m_records;
}

void Spool::replay(const RecordSink &sink)
{
    if (std::fseek(m_file.get(), 0, SEEK_SET) != 0) // Seeking flushes the buffer.
        throw cannotWrite(m_folder);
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
    if (size > 0 && std::fwrite(data, size, 1, m_file.get()) != 1)
        throw cannotWrite(m_folder);
}

void Spool::get(void *data, std::size_t size)
{
    if (size > 0 && std::fread(data, size, 1, m_file.get()) != 1)
        throw cannotWrite(m_folder, std::make_error_code(std::errc::io_error));
}

} // namespace cpt::record
