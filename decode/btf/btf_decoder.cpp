#include "decode/btf/header.h"
#include "decode/btf/skipped_lines.h"
#include "decode/btf/spreadsheet.h"
#include "decode/btf/translator.h"
#include "decode/common/format.h"
#include "decode/common/line_reader.h"
#include "model/core/problem_kinds.h"

namespace cpt::btf {
namespace {

constexpr std::uint64_t kProbeBytes = std::uint64_t{1} << 20;

class Decoder {
public:
    Decoder(const Input &input, DecodeContext &context)
        : m_input(input),
          m_context(context),
          m_lines(input.file(), context.progress),
          m_translator(input, context),
          m_spreadsheet(input, context),
          m_skipped(input, context.problems)
    {
    }

    void run()
    {
        while (const auto line = m_lines.next())
            readLine(*line);
        m_translator.finish();
        m_spreadsheet.finish();
        m_skipped.finish();

        if (m_span)
            m_context.events.add({.time = m_span->end});
        m_context.names.catalog().simulated |= m_header.simulated();
    }

private:
    void readLine(std::string_view line)
    {
        const auto parameter = RowParser::parameter(line);
        if (parameter && !SkippedLines::isSpoiltRow(line)) {
            m_spreadsheet.noteParameter(line);
            readParameter(*parameter);
        } else if (Row *row = m_parser.parse(line); !row || !readRow(*row)) {
            m_skipped.addLine(line, m_lines.lineNumber());
        }
    }

    void readParameter(std::string_view parameter)
    {
        Catalog &catalog = m_context.names.catalog();
        const TimeBase base = catalog.timeBase;
        const std::size_t known = catalog.entities.size();
        m_header.read(parameter);
        m_translator.declare(parameter);
        m_scale.reset();

        // Given a rate, an export in ticks is converted to real times.
        const std::optional<TickScale> given =
            m_header.countsTicks() ? m_context.scaleOf() : std::nullopt;
        if (!given)
            return;
        catalog.timeBase = base;
        for (std::size_t index = known; index < catalog.entities.size(); ++index) {
            Entity &entity = catalog.entities[static_cast<EntityId>(index)];
            for (std::optional<Duration> *time : {&entity.period, &entity.deadline}) {
                const auto real =
                    *time ? given->timeOf(static_cast<std::uint64_t>(toNs(**time))) : std::nullopt;
                *time = real ? std::optional(real->time_since_epoch()) : std::nullopt;
            }
        }
    }

    /// Returns false if the row's time cannot be read.
    bool readRow(Row &row)
    {
        const std::optional<Time> time = timeOf(row);
        if (!time)
            return false;
        extendSpan(*time);
        m_skipped.noteTime(*time);

        m_header.resolve(row);
        if (Spreadsheet::mayHaveThousands(row.note)) [[unlikely]]
            m_spreadsheet.settleValue(row.note);
        if (Spreadsheet::mayHaveThousands(row.sourceInstance)
            || Spreadsheet::mayHaveThousands(row.targetInstance)) [[unlikely]]
            m_spreadsheet.settleInstances(row);
        const Verdict verdict = m_translator.translate(row, *time);
        if (verdict == Verdict::Unreadable)
            m_skipped.addUnreadable(row, m_lines.lineNumber());
        else if (verdict == Verdict::UnknownEvent)
            m_skipped.addUnknown(row, m_lines.lineNumber());
        return true;
    }

    /// Rows that make no event still extend the capture's span. The start is emitted at once, since
    /// an early event at the end would force the whole file to be read again and sorted.
    void extendSpan(Time time)
    {
        if (!m_span || time < m_span->start) {
            m_span = TimeRange{time, m_span ? m_span->end : time};
            m_context.events.add({.time = time});
        }
        m_span->end = std::max(m_span->end, time);
    }

    std::optional<Time> timeOf(const Row &row)
    {
        const TickScale scale = m_scale ? *m_scale : m_scale.emplace(chooseScale());
        if (std::uint64_t ticks = 0;
            !m_spreadsheet.mayBeRounded(row.time) && words::readShortNumber(row.time, ticks))
            return scale.timeOf(ticks);
        return m_spreadsheet.timeOf(row, scale, m_lines.lineNumber());
    }

    TickScale chooseScale()
    {
        const std::optional<TickScale> scale = m_context.scaleOf(m_header.scale());
        if (!scale && !m_span)
            m_context.problems.report(
                m_header.countsTicks() ? Problem{ProblemKind::ClockRateUnknown}
                                       : Problem{ProblemKind::TimeUnitAssumed, {m_input.name()}});
        return scale.value_or(TickScale{});
    }

    const Input &m_input;
    DecodeContext &m_context;
    LineReader m_lines;
    RowParser m_parser;
    Header m_header;
    Translator m_translator;
    Spreadsheet m_spreadsheet;
    SkippedLines m_skipped;
    std::optional<TickScale> m_scale; ///< Empty from a parameter until the next row.
    std::optional<TimeRange> m_span;
};

bool isBtf(const Input &input, const Progress &)
{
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

} // namespace

/// Reads Best Trace Format, which is recognised by one parameter or row in the first megabyte.
extern const Format kFormat{.name = "btf",
                            .title = QT_TRANSLATE_NOOP("Formats", "BTF"),
                            .confidence = 80,
                            .hasSigns = isBtf,
                            .decode = decodeBtf,
                            .takes = {.counters = true}};

} // namespace cpt::btf
