#include "app/config/text_file.h"

#include "model/core/destination.h"
#include "model/core/error_codes.h"

#include <algorithm>

namespace cpt::config {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kMark = "\xEF\xBB\xBF";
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
    if (bytes.size() >= 2 && bytes.size() % 2 == 0) {
        if (bytes.starts_with("\xFF\xFE") || bytes[1] == 0)
            m_encoding = Encoding::Utf16Little;
        else if (bytes.starts_with("\xFE\xFF") || bytes[0] == 0)
            m_encoding = Encoding::Utf16Big;
    }
    try {
        m_text = decoded(bytes);
    } catch (const fs::filesystem_error &error) {
        throw Failure(ErrorCode::ConfigSyntax, {path.string(), "1", error.code().message()});
    }

    m_marked = m_text.starts_with(kMark);
    m_text.erase(0, m_marked ? kMark.size() : 0);
    m_endsLinesInCr = m_text.find('\n') == m_text.npos && m_text.find('\r') != m_text.npos;
    if (m_endsLinesInCr)
        std::replace(m_text.begin(), m_text.end(), '\r', '\n');
}

void TextFile::save(const Path &path) const
{
    writeFile(path, encoded());
}

// A path is the one converter between UTF-8 and UTF-16 that the standard has not deprecated.
std::string TextFile::decoded(const std::string &bytes) const
{
    if (m_encoding == Encoding::Utf8)
        return bytes;
    const std::size_t high = m_encoding == Encoding::Utf16Little ? 1 : 0;
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); };
    std::u16string units;
    for (std::size_t at = 0; at < bytes.size(); at += 2)
        units += static_cast<char16_t>(byte(at + high) << 8U | byte(at + 1 - high));
    const std::u8string text = Path(units).u8string();
    return {text.begin(), text.end()};
}

std::string TextFile::encoded() const
{
    std::string text = std::string(m_marked ? kMark : "") + m_text;
    if (m_endsLinesInCr)
        std::replace(text.begin(), text.end(), '\n', '\r');
    if (m_encoding == Encoding::Utf8)
        return text;
    std::string bytes;
    for (const char16_t unit : Path(std::u8string(text.begin(), text.end())).u16string()) {
        const auto low = static_cast<char>(unit);
        const auto high = static_cast<char>(unit >> 8U);
        bytes +=
            m_encoding == Encoding::Utf16Little ? std::string{low, high} : std::string{high, low};
    }
    return bytes;
}

} // namespace cpt::config
