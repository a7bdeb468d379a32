#include "decode/common/format.h"
#include "decode/ftrace/latency_header.h"
#include "decode/ftrace/row.h"
#include "decode/ftrace/trace_text.h"
#include "decode/linux/payload.h"
#include "decode/linux/probes.h"
#include "decode/linux/tracepoints.h"
#include "decode/linux/unreadable_lines.h"
#include "model/core/error_codes.h"
#include "model/core/progress_part.h"

#include <bitset>
#include <utility>

namespace cpt::ftrace {
namespace {

/// A store keeps no more of a field.
constexpr std::size_t kMostContinuedBytes = 4096;
constexpr std::uint64_t kProbeBytes = std::uint64_t{1} << 20;
/// A systrace page starts with a whole viewer.
constexpr std::uint64_t kPageProbeBytes = std::uint64_t{32} << 20;

bool isTracerLine(std::string_view line)
{
    return startsWithIgnoringCase(line, "# tracer: ");
}

/// "atrace -z" follows its preamble with a zlib stream.
bool isDeflated(std::string_view line, bool afterPreamble)
{
    return afterPreamble && line.starts_with("\x78\x9c");
}

class Decoder {
public:
    Decoder(const Input &input, DecodeContext &context)
        : m_input(input),
          m_context(context),
          m_text(input.file(), context.progress),
          m_translator(context),
          m_unreadable(input.name(), context.problems)
    {
    }

    void run()
    {
        lookAhead();
        while (const auto line = m_text.next()) {
            if (const auto row = line->starts_with("# ") ? std::nullopt : parseRow(*line))
                readRow(*row, *line);
            else if (!line->empty())
                readOtherLine(*line);
        }
        release();
        m_header.release(m_translator, m_latest.value_or(Time()));
        if (!m_latest && m_isGraph)
            refuse("the function_graph tracer's layout is not supported; record with the nop "
                   "tracer, or open a trace.dat");
        // These CPUs had no row after their losses.
        for (std::size_t cpu = 0; m_latest && cpu < kMaxCores; ++cpu) {
            if (m_announced[cpu])
                m_translator.lose({*m_latest, cpu});
        }
        m_unreadable.finish();
        m_translator.finish();
    }

private:
    /// Holds an event whose text may go on in the lines below it.
    struct Held {
        std::optional<kernel::Moment> at;
        std::int64_t thread = 0;
        std::string threadName;
        std::string event;
        std::string payload;
        std::string more;
        bool isMarker = false; ///< Its first line has been passed on.
    };

    void lookAhead()
    {
        TraceText text(m_input.file(), partOf(m_context.progress, 0, 0));
        std::optional<std::string_view> line;
        for (std::size_t rows = 0; rows < kernel::States::kLookAhead && (line = text.next());) {
            const std::optional<Row> row = parseRow(*line);
            rows += row ? 1U : 0U;
            const bool isSwitch = row && equalsIgnoringCase(row->event, "sched_switch");
            if (const auto event =
                    isSwitch ? m_tracepoints.parseSwitch(row->payload) : std::nullopt;
                event && event->thread.id == 0)
                return;
        }
    }

    /// Returns false if the row is to be a mark. Few traces have probes, so only the first one
    /// starts the search for their pairs.
    bool readProbe(kernel::Moment at, const kernel::Thread &thread, const kernel::ProbeHit &hit)
    {
        if (!std::exchange(m_hasProbes, true)) {
            TraceText text(m_input.file(), partOf(m_context.progress, 0, 0));
            while (const auto line = text.next()) {
                const std::optional<Row> each = parseRow(*line);
                if (const auto later =
                        each ? kernel::parseProbe(each->event, each->payload) : std::nullopt)
                    m_probes.foresee(*later);
            }
        }
        return m_probes.add(at, thread, hit) && !hit.hasArguments;
    }

    void readRow(const Row &row, std::string_view line)
    {
        release();
        if (!m_latest) {
            m_inTicks = row.inTicks;
            m_scale = m_inTicks ? m_context.scaleOrTicks() : TickScale{};
        }
        const std::optional<Time> time = m_scale.timeOf(row.time);
        if (!time || row.inTicks != m_inTicks)
            return skip(line);
        if (std::exchange(m_afterHeader, false) && m_latest)
            beginAnotherTrace(*time);
        m_latest = time;

        // Some kernels leave the flags of a uprobe unset, so that they may show any context.
        const auto probe = kernel::parseProbe(row.event, row.payload);
        const kernel::Moment at{*time, row.cpu, probe ? kernel::Context::Thread : row.context};
        if (m_overrun[row.cpu])
            m_translator.overrun(at);
        m_overrun[row.cpu] = m_announced[row.cpu] = false;
        m_translator.witness(at, row.thread.id);
        if (row.thread.process)
            m_translator.threads().writer(row.thread);

        if (probe && readProbe(at, row.thread, *probe)) {
            m_mayContinue = false;
            return m_unreadable.read(m_text.lines().lineNumber(), *time);
        }
        const auto event = m_tracepoints.parse(row.thread, row.event, row.payload);
        m_mayContinue = event
            && (event->kind == kernel::Tracepoint::Other
                || (event->kind == kernel::Tracepoint::Marker && row.event != "0"));
        if (!event)
            return skip(line);
        if (event->kind != kernel::Tracepoint::Other)
            m_translator.add(at, *event);
        if (m_mayContinue)
            hold(at, row, event->kind == kernel::Tracepoint::Marker);
        m_unreadable.read(m_text.lines().lineNumber(), *time);
    }

    void hold(kernel::Moment at, const Row &row, bool isMarker)
    {
        m_held.at = at;
        m_held.thread = row.thread.id;
        m_held.threadName = row.thread.name;
        m_held.event = row.event;
        m_held.payload = row.payload;
        m_held.more.clear();
        m_held.isMarker = isMarker;
    }

    void release()
    {
        const std::optional<kernel::Moment> at = std::exchange(m_held.at, std::nullopt);
        if (!at || (m_held.isMarker && m_held.more.empty()))
            return;
        const kernel::Thread thread{m_held.thread, m_held.threadName};
        if (m_held.isMarker)
            return m_translator.log(*at, thread, m_held.more);
        kernel::parsePayload(m_held.event, m_held.payload, m_fields);
        if (!m_held.more.empty())
            m_fields.push_back({"more", m_held.more});
        m_translator.add(*at,
                         {.kind = kernel::Tracepoint::Other,
                          .thread = thread,
                          .text = m_held.event,
                          .fields = m_fields});
    }

    /// Traces were joined into one file. Nothing is known of the time between them.
    void beginAnotherTrace(Time time)
    {
        if (time < m_latest) {
            m_unreadable.finish();
            m_translator.restart(time);
            return;
        }
        for (std::size_t cpu = 0; cpu < kMaxCores; ++cpu) {
            if (m_translator.latestOn(cpu))
                m_overrun[cpu] = true;
        }
    }

    void readOtherLine(std::string_view line)
    {
        if (isDeflated(line, std::exchange(m_afterPreamble, line.ends_with("TRACE:"))))
            refuse("it is compressed by atrace -z; record without -z");
        if (const auto cpu = parseOverrun(line)) {
            m_overrun[*cpu] = m_announced[*cpu] = true;
        } else if (tellsOfOverwriting(line)) {
            m_overrun.set(); // The line does not say which CPUs overran.
        } else if (isTracerLine(line)) {
            release();
            m_header.release(m_translator, m_latest.value_or(Time()));
            m_isGraph = matchesPattern(line, "*function_graph");
            m_afterHeader = !m_text.isPage(); // The parts of a page are of one recording.
        } else if (!line.starts_with('#') && (!m_mayContinue || resemblesRow(line))) {
            skip(line);
        } else if (!line.starts_with('#') && m_held.at
                   && m_held.more.size() <= kMostContinuedBytes) {
            m_held.more.append(m_held.more.empty() ? "" : " ").append(trimmed(line));
        }
        if (line.starts_with('#')) {
            m_header.read(line);
            m_mayContinue &= !m_header.hasLatency() || m_held.at;
        }
    }

    void skip(std::string_view line)
    {
        m_unreadable.skip(m_text.lines().lineNumber(), line.size());
    }

    [[noreturn]] void refuse(const char *reason) const
    {
        throw Failure(ErrorCode::BadHeader, {m_input.name(), "ftrace text", reason});
    }

    const Input &m_input;
    DecodeContext &m_context;
    TraceText m_text;
    kernel::Translator m_translator;
    kernel::Tracepoints m_tracepoints;
    kernel::Probes m_probes{m_translator};
    kernel::UnreadableLines m_unreadable;
    LatencyHeader m_header;
    Held m_held;
    std::vector<FieldView> m_fields;
    TickScale m_scale;
    std::optional<Time> m_latest;
    std::bitset<kMaxCores> m_overrun;
    std::bitset<kMaxCores> m_announced; ///< The overruns that a line has named.
    bool m_inTicks = false;
    /// Free text is not damage in a preamble, or after an event that may print several lines.
    bool m_mayContinue = true;
    bool m_afterPreamble = false;
    bool m_afterHeader = false;
    bool m_isGraph = false;
    bool m_hasProbes = false;
};

bool isFtrace(const Input &input, const Progress &)
{
    TraceText text(input.file());
    bool afterPreamble = false;
    while (const auto line = text.next()) {
        if (isTracerLine(*line)
            || isDeflated(*line, std::exchange(afterPreamble, line->ends_with("TRACE:"))))
            return true;
        // A dump of memory may hold a kernel's log.
        if (line->find('\0') != std::string_view::npos
            || text.lines().bytesRead() > (text.isPage() ? kPageProbeBytes : kProbeBytes))
            return false;
        if (const auto row = parseRow(*line); row && !row->mayBePerf)
            return true;
    }
    return false;
}

void decodeFtrace(const Input &input, DecodeContext &context)
{
    Decoder(input, context).run();
}

} // namespace

/// Reads the text that tracefs, "trace-cmd report" and atrace write. Other texts may quote it.
extern const Format kFormat{.name = "ftrace",
                            .title = QT_TRANSLATE_NOOP("Formats", "Linux ftrace text"),
                            .confidence = 75,
                            .hasSigns = isFtrace,
                            .decode = decodeFtrace};

} // namespace cpt::ftrace
