#include "decode/common/line_reader.h"

#include "model/core/text.h"

#include <algorithm>
#include <array>

namespace cpt {

LineReader::LineReader(const File &file) : m_file(file), m_raw(4 * kMaxLineBytes)
{
    std::array<std::uint8_t, 4> head{1, 1, 1, 1};
    file.read(0, head);
    const bool littleMark = head[0] == 0xFF && head[1] == 0xFE;
    const bool bigMark = head[0] == 0xFE && head[1] == 0xFF;
    if (littleMark || (head[0] != 0 && head[1] == 0 && head[3] == 0))
        m_encoding = Encoding::Utf16Little;
    else if (bigMark || (head[0] == 0 && head[1] != 0 && head[2] == 0))
        m_encoding = Encoding::Utf16Big;

    if (littleMark || bigMark)
        m_offset = 2;
    else if (head[0] == 0xEF && head[1] == 0xBB && head[2] == 0xBF)
        m_offset = 3;

    refill();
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

double LineReader::progress() const
{
    return static_cast<double>(m_offset) / static_cast<double>(m_file.size());
}

bool LineReader::refill()
{
    const Bytes bytes = Bytes(m_raw).first(m_file.read(m_offset, m_raw));
    m_offset += bytes.size();
    m_text.erase(0, m_at);
    m_at = 0;
    if (m_encoding == Encoding::Utf8)
        m_text.append(reinterpret_cast<const char *>(bytes.data()), bytes.size());
    else
        appendUtf16(bytes);
    return !bytes.empty();
}

void LineReader::appendUtf16(Bytes bytes)
{
    const std::size_t high = m_encoding == Encoding::Utf16Little ? 1 : 0;
    for (; bytes.size() >= 2; bytes = bytes.subspan(2)) {
        const char32_t unit = char32_t{bytes[high]} << 8U | bytes[1 - high];
        if ((unit & 0xFC00U) == 0xD800U)
            m_highSurrogate = unit & 0x3FFU;
        else if ((unit & 0xFC00U) == 0xDC00U)
            appendUtf8(m_text, 0x10000U + (m_highSurrogate << 10U | (unit & 0x3FFU)));
        else
            appendUtf8(m_text, unit);
    }
}

} // namespace cpt
