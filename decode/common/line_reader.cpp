#include "decode/common/line_reader.h"

#include "decode/common/bytes.h"

#include <algorithm>

namespace cpt {

LineReader::LineReader(const File &file, Progress progress)
    : m_file(file), m_progress(std::move(progress)), m_raw(4 * kMaxLineBytes)
{
    refill();
    m_at = m_text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
    if (std::count(m_text.begin(), m_text.end(), '\n') < 2 && m_text.find("\r\n") == m_text.npos
        && m_text.find('\r') != m_text.npos)
        m_lineEnd = '\r';
}

std::optional<std::string_view> LineReader::next()
{
    std::size_t end = m_text.find(m_lineEnd, m_at);
    while (end == std::string::npos && m_text.size() - m_at < kMaxLineBytes && refill())
        end = m_text.find(m_lineEnd, m_at);
    if (m_at == m_text.size())
        return std::nullopt;

    std::string_view line = std::string_view(m_text).substr(m_at, end - m_at);
    m_at = std::min(m_at + line.size() + 1, m_text.size());
    ++m_lineNumber;
    while (line.ends_with('\r'))
        line.remove_suffix(1);
    return line;
}

bool LineReader::refill()
{
    m_progress.report(static_cast<double>(m_offset) / static_cast<double>(m_file.size() + 1));
    const std::string_view piece = asText(m_raw).substr(0, m_file.read(m_offset, m_raw));
    m_offset += piece.size();
    m_text.erase(0, m_at);
    m_at = 0;
    (m_transcoder ? *m_transcoder : m_transcoder.emplace(encodingOf(piece), kUtf8))
        .append(m_text, piece);
    return !piece.empty();
}

} // namespace cpt
