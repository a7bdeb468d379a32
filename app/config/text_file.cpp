#include "app/config/text_file.h"

#include "model/core/error_codes.h"
#include "model/platform/destination.h"

#include <algorithm>

namespace cpt::config {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t kMostBytes = std::uint64_t{16} << 20;

std::string contentsOf(const Path &path)
{
    const File file = File::open(path);
    if (file.size() > kMostBytes)
        throw Failure(ErrorCode::CannotRead,
                      {path.string(), std::make_error_code(std::errc::file_too_large).message()});
    std::string bytes(file.size(), '\0');
    bytes.resize(file.read(0, {reinterpret_cast<std::uint8_t *>(bytes.data()), bytes.size()}));
    return bytes;
}

} // namespace

TextFile::TextFile(const Path &path)
{
    const std::string bytes = contentsOf(path);
    m_encoding = encodingOf(bytes);
    Transcoder(m_encoding, kUtf8).append(m_text, bytes);
    m_marked = m_text.starts_with(kByteOrderMark);
    m_text.erase(0, m_marked ? kByteOrderMark.size() : 0);
    m_endsLinesInCr = m_text.find('\n') == m_text.npos && m_text.find('\r') != m_text.npos;
    if (m_endsLinesInCr)
        std::replace(m_text.begin(), m_text.end(), '\r', '\n');
    if (encoded() != bytes) // The file is malformed, and saving would corrupt it.
        throw Failure(
            ErrorCode::ConfigSyntax,
            {path.string(), "1", std::make_error_code(std::errc::illegal_byte_sequence).message()});
}

void TextFile::save(const Path &path) const
{
    writeFile(path, encoded());
}

std::string TextFile::encoded() const
{
    std::string text = std::string(m_marked ? kByteOrderMark : "") + m_text;
    if (m_endsLinesInCr)
        std::replace(text.begin(), text.end(), '\n', '\r');
    std::string bytes;
    Transcoder(kUtf8, m_encoding).append(bytes, text);
    return bytes;
}

} // namespace cpt::config
