#include "decode/ftrace/trace_text.h"

#include "decode/ftrace/row.h"

namespace cpt::ftrace {
namespace {

std::string_view withoutPadding(std::string_view line)
{
    constexpr std::string_view padding = ",; \t";
    line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
    return line.substr(0, line.find_last_not_of(padding) + 1);
}

} // namespace

std::optional<std::string_view> TraceText::next()
{
    const std::optional<std::string_view> raw = m_lines.next();
    if (!raw)
        return std::nullopt;
    const std::string_view line = trimmed(*raw);
    if (m_place == TextPosition::Start && !line.empty()) {
        const bool html =
            startsWithIgnoringCase(line, "<!doctype html") || startsWithIgnoringCase(line, "<html");
        m_place = html ? TextPosition::Page : TextPosition::PlainText;
    }
    return isPage() ? fromPage(line) : fromCells(line);
}

std::string_view TraceText::fromPage(std::string_view line)
{
    if (m_place == TextPosition::Page) {
        if (line.find("<script class=\"trace-data\"") != kNowhere
            || line.starts_with("var linuxPerfData")) {
            m_place = TextPosition::Script;
            m_scriptIsFtrace = false;
        }
        return {};
    }
    if (const std::size_t end = line.find("</script>"); end != kNowhere) {
        m_place = TextPosition::Page;
        line = line.substr(0, end);
    }
    // Older pages hold the trace as a JavaScript string.
    for (const std::string_view ending : {"\\n\\", "\\n\";", "\";"}) {
        if (line.ends_with(ending))
            line.remove_suffix(ending.size());
    }
    // Other scripts of the same class hold JSON or a list of processes.
    m_scriptIsFtrace = m_scriptIsFtrace || line.starts_with("# tracer:")
        || (!line.starts_with('{') && parseRow(line));
    return m_scriptIsFtrace ? fromCells(line) : std::string_view();
}

std::string_view TraceText::fromCells(std::string_view line)
{
    line = withoutPadding(line);
    const bool quoted = line.starts_with('"');
    if (!quoted && line.find('\t') == kNowhere)
        return line;

    m_line.clear();
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool isQuote = quoted && line[at] == '"';
        if (isQuote && (at == 0 || !line.substr(at).starts_with("\"\"")))
            continue;
        m_line += line[at] == '\t' ? ' ' : line[at];
        at += isQuote ? 1 : 0;
    }
    return withoutPadding(m_line);
}

} // namespace cpt::ftrace
