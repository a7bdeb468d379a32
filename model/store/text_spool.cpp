#include "model/store/text_spool.h"

#include "model/core/text.h"

namespace cpt {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{1} << 20;

} // namespace

std::int64_t TextSpool::addText(std::string_view text)
{
    (m_lines += printable(text.substr(0, kMaxTextBytes))) += '\n';
    if (m_lines.size() >= kBufferBytes)
        spill();
    return ++m_count;
}

void TextSpool::writeTo(const sqlite::Database &database)
{
    m_fields.writeTo(database);
    if (m_count == 0)
        return;
    spill();
    sqlite::Statement insert(database, "INSERT INTO text VALUES(NULL, ?)");
    std::vector<std::uint8_t> buffer(kBufferBytes);
    for (std::uint64_t offset = 0; offset < m_file->size();) {
        std::string_view lines(reinterpret_cast<const char *>(buffer.data()),
                               m_file->read(offset, buffer));
        if (lines.find('\n') == std::string_view::npos)
            throw database.damaged("text");
        for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos;
             offset += end + 1) {
            insert.with(lines.substr(0, end)).step();
            lines.remove_prefix(end + 1);
        }
    }
}

void TextSpool::spill()
{
    if (!m_file)
        m_file = File::create(m_path.path());
    m_file->append({reinterpret_cast<const std::uint8_t *>(m_lines.data()), m_lines.size()});
    m_lines.clear();
}

} // namespace cpt
