#pragma once

#include "decode/common/encoding.h"
#include "model/platform/files.h"

#include <string>

namespace cpt::config {

/// Holds a small text file as UTF-8, and saves it again in its original encoding.
class TextFile {
public:
    /// With no file, the text is empty, and is saved as plain UTF-8.
    TextFile() = default;
    explicit TextFile(const Path &path);

    /// Returns the text, whose lines end in LF or CRLF.
    const std::string &text() const { return m_text; }
    void setText(std::string text) { m_text = std::move(text); }

    /// Replaces the file whole or not at all, keeping its permissions and any link to it.
    void save(const Path &path) const;

private:
    std::string encoded() const;

    std::string m_text;
    std::string m_encoding = kUtf8;
    bool m_marked = false; ///< Whether the file has a byte-order mark.
    bool m_endsLinesInCr = false;
};

} // namespace cpt::config
