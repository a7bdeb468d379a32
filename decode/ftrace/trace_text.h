#pragma once

#include "decode/common/line_reader.h"

namespace cpt::ftrace {

/// Reads the lines of a trace, without what a systrace page or a spreadsheet puts around them.
class TraceText {
public:
    explicit TraceText(const File &file, const Progress &progress = {}) : m_lines(file, progress) {}

    /// Returns the next line, trimmed and without tabs. It is empty if it is not part of the trace.
    std::optional<std::string_view> next();

    const LineReader &lines() const { return m_lines; }
    bool isPage() const { return m_place == TextPosition::Page || m_place == TextPosition::Script; }

private:
    enum class TextPosition : std::uint8_t {
        Start,
        PlainText,
        Page,
        Script ///< A part of the page that holds trace data.
    };

    std::string_view fromPage(std::string_view line);
    std::string_view fromCells(std::string_view line);

    LineReader m_lines;
    TextPosition m_place = TextPosition::Start;
    bool m_scriptIsFtrace = false;
    std::string m_line;
};

} // namespace cpt::ftrace
