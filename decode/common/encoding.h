#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

// This file detects and converts the encodings of text files, through ICU.
namespace cpt {

constexpr const char *kUtf8 = "UTF-8";
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Returns the name of the encoding that a text file's `start` shows. Anything but UTF-16 counts as
/// UTF-8, and printable() later deals with any stray bytes.
std::string encodingOf(std::string_view start);

/// Converts a text that may come in pieces. Malformed input becomes U+FFFD, unless the two
/// encodings are the same: then the bytes pass untouched.
class Transcoder {
public:
    Transcoder(const std::string &from, const std::string &to);

    void append(std::string &text, std::string_view piece);

private:
    using Converter = std::unique_ptr<UConverter, void (*)(UConverter *)>;

    static Converter open(const std::string &encoding);

    Converter m_from;
    Converter m_to;
    bool m_isSame;
};

} // namespace cpt
