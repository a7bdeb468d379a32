#pragma once

#include "decode/common/encoding.h"
#include "model/core/progress.h"
#include "model/platform/files.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cpt {

/// Reads a text file line by line as UTF-8, however it was saved: with or without a byte-order
/// mark, as UTF-16, and with LF, CRLF or CR.
class LineReader {
public:
    explicit LineReader(const File &file, Progress progress = {});

    /// Returns the next line without its ending, valid until the next call. A line longer than
    /// kMaxLineBytes comes in pieces.
    std::optional<std::string_view> next();

    /// Returns the number of the line last returned, counting from 1.
    std::int64_t lineNumber() const { return m_lineNumber; }

    std::uint64_t bytesRead() const { return m_offset; }

    static constexpr std::size_t kMaxLineBytes = std::size_t{1} << 16;

private:
    bool refill();

    const File &m_file;
    Progress m_progress;
    std::optional<Transcoder> m_transcoder; ///< Set when the first piece is read.
    char m_lineEnd = '\n';
    std::uint64_t m_offset = 0;
    std::vector<std::uint8_t> m_raw;
    std::string m_text;
    std::size_t m_at = 0;
    std::int64_t m_lineNumber = 0;
};

} // namespace cpt
