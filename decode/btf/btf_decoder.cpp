#include "decode/btf/btf_decoder.h"

#include "decode/btf/header.h"
#include "decode/btf/translator.h"
#include "decode/text/line_reader.h"
#include "model/core/troubles.h"

namespace cpt::btf {
namespace {

constexpr std::uint64_t kProbeBytes = std::uint64_t{1} << 20;
constexpr std::int64_t kLinesBetweenReports = 8192;

class Decoder {
public:
    Decoder(const Input &input, DecodeContext &context)
        : m_input(input), m_context(context), m_lines(input.file()), m_translator(context)
    {
    }

    void run()
    {
        updateScale();
        while (const auto line = m_lines.next()) {
            if (m_lines.lineNumber() % kLinesBetweenReports == 0)
                m_context.progress.report(m_lines.progress());
            readLine(*line);
        }
        m_translator.finish();

        if (m_span)
            m_context.events.add({.time = m_span->end});
        m_context.names.catalog().simulated |= m_header.simulated();
    }

private:
    void readLine(std::string_view line)
    {
        if (const auto parameter = RowParser::parameter(line)) {
            m_header.read(*parameter);
            m_translator.declare(*parameter);
            updateScale();
        } else if (Row *row = m_parser.parse(line)) {
            readRow(*row);
        } else if (!RowParser::isBlank(line) && (m_span || !couldBeTitle(line))) {
            reportLine(Trouble::UnreadableRows);
        }
    }

    /// A title above the first row is no damage, but a row in single quotes is.
    static bool couldBeTitle(std::string_view line)
    {
        return !isDigit(line[line.size() > 1 && line.front() == '\'' ? 1 : 0]);
    }

    void readRow(Row &row)
    {
        const std::optional<Time> time = timeOf(row.time);
        if (!time) {
            reportLine(Trouble::UnreadableRows);
            return;
        }
        if (!m_span && !m_scale)
            m_context.problems.report({Trouble::TimeUnitAssumed, {m_input.name()}});
        extendSpan(*time);
        m_latest = time;

        m_header.resolve(row);
        const Verdict verdict = m_translator.translate(row, *time);
        if (verdict == Verdict::Unreadable)
            reportLine(Trouble::UnreadableRows);
        else if (verdict == Verdict::UnknownEvent)
            reportLine(Trouble::UnknownEvents,
                       std::string(row.type) + ' ' + std::string(row.event));
    }

    /// Rows that make no event still date the capture. The start is told at once, since an early
    /// event at the end would have the whole file read again and sorted.
    void extendSpan(Time time)
    {
        if (!m_span || time < m_span->start) {
            m_span = TimeRange{time, m_span ? m_span->end : time};
            m_context.events.add({.time = time});
        }
        m_span->end = std::max(m_span->end, time);
    }

    std::optional<Time> timeOf(std::string_view text) const
    {
        const TickScale scale = m_scale.value_or(TickScale{});
        if (std::uint64_t ticks = 0; words::readShortNumber(text, ticks))
            return scale.timeOf(ticks);
        if (const auto ticks = parseDigits(text))
            return scale.timeOf(*ticks);
        const auto time = parseDecimalTime(text, scaled(1000, scale.ns, scale.ticks));
        return time ? std::optional(Time(*time)) : std::nullopt;
    }

    void updateScale()
    {
        m_scale = m_context.options.tick;
        if (const auto unit = m_header.picosecondsPerTick(); unit && !m_scale)
            m_scale = TickScale::ofUnit(*unit);
    }

    void reportLine(Trouble trouble, std::string detail = {})
    {
        m_context.problems.report(
            {trouble,
             {m_input.name(), std::to_string(m_lines.lineNumber()), std::move(detail)},
             m_latest});
    }

    const Input &m_input;
    DecodeContext &m_context;
    LineReader m_lines;
    RowParser m_parser;
    Header m_header;
    Translator m_translator;
    std::optional<TickScale> m_scale;
    std::optional<TimeRange> m_span;
    std::optional<Time> m_latest;
};

} // namespace

bool isBtf(const Input &input, const Progress &)
{
    if (input.isFolder())
        return false;
    LineReader lines(input.file());
    RowParser parser;
    Header header;
    std::optional<std::string_view> line;
    while (lines.bytesRead() < kProbeBytes && (line = lines.next())) {
        if (line->find('\0') != std::string_view::npos && lines.lineNumber() == 1)
            return false;
        if (const auto parameter = RowParser::parameter(*line)) {
            if (header.read(*parameter))
                return true;
        } else if (const Row *row = parser.parse(*line); row && Translator::knowsType(row->type)) {
            return true;
        }
    }
    return false;
}

void decodeBtf(const Input &input, DecodeContext &context)
{
    Decoder(input, context).run();
}

} // namespace cpt::btf
