#include "decode/common/format.h"
#include "decode/common/line_reader.h"
#include "decode/linux/payload.h"
#include "decode/linux/system_calls.h"
#include "decode/perf/call_chains.h"
#include "decode/perf/notes.h"
#include "decode/perf/switches.h"
#include "decode/perf/wakers.h"
#include "model/core/problem_kinds.h"
#include "model/core/progress_part.h"

#include <utility>

namespace cpt::perf {
namespace {

constexpr std::size_t kMaxFrames = 4096;

class Decoder {
public:
    Decoder(const Input &input, DecodeContext &context)
        : m_context(context),
          m_translator(context),
          m_probes(m_translator),
          m_survey(surveyOf(input, m_probes, context)),
          m_lines(input.file(), partOf(context.progress, Survey::kShare, 1)),
          m_unreadable(input.name(), context.problems),
          m_switches(input, m_survey, m_processes, m_translator, m_unreadable, context),
          m_chains(context)
    {
    }

    void run()
    {
        if (m_survey.onlySomeThreads)
            m_context.problems.report({ProblemKind::OnlySomeThreads});
        if (m_survey.isOwn)
            m_translator.setClockMonotonic();
        // A profile shows the first kind of sample, which a tracepoint's call chains must not be.
        for (const std::string &event : m_survey.sampledEvents)
            m_context.names.samples(event);
        while (const auto text = m_lines.next())
            readText(*text);
        endSample();
        endProbe();
        m_chains.finish();
        m_switches.finish();
        m_unreadable.finish();
        m_translator.finish();
    }

private:
    /// Holds a sample that waits for the call chain on the lines below it.
    struct PendingSample {
        std::string event;
        Time time;
        std::optional<std::uint64_t> cpu;
        std::optional<std::uint64_t> period;
        std::int64_t thread = 0;
        EntityId entity = EntityId::None;
        bool isTracepoint = false;
    };

    void readText(std::string_view text)
    {
        if (const auto line = text.starts_with('\t') ? std::nullopt : parseLine(text)) {
            endSample();
            readLine(*line, text);
        } else if (trimmed(text).empty() || text.starts_with('#')) {
            endSample();
            m_chains.readNote(text);
        } else if (!readDetail(text)) {
            endSample();
            m_switches.doubtReading();
            endProbe();
            m_unreadable.skip(m_lines.lineNumber(), text.size());
        }
    }

    void readLine(const Line &line, std::string_view text)
    {
        m_processes.note(line);
        // perf makes up records, dated 0, for what existed before it began.
        if (line.isRecord() && line.time == Time())
            return;
        m_hasLines = true;
        m_unreadable.read(m_lines.lineNumber(), line.time);
        if (m_probe && m_switches.takeCount(line))
            return;
        endProbe();
        const bool isProbesCount = m_probeGroups.hasCount(line);
        if (m_switches.take(line, m_lines.lineNumber()))
            return;
        const std::string_view tracepoint = tracepointOf(line.event);
        if (!tracepoint.empty() && line.cpu)
            m_switches.witness(m_switches.momentOf(line), m_switches.threadOf(line));
        if (m_survey.isOwn && kernel::parseProbe(line.event, line.rest)) {
            m_switches.beginInterimReading(m_switches.momentOf(line), line);
            m_probe = text;
            return;
        }
        if (!tracepoint.empty() && (readProbe(line) || readTracepoint(line, tracepoint)))
            return;

        m_sample = {plainName(line.event), line.time, line.cpu, line.period,
                    m_switches.threadOf(line).id};
        if (!line.cpu && m_survey.switches != SwitchSource::None)
            m_sample->cpu = m_switches.momentOf(line).cpu;
        if (const kernel::Thread thread = m_switches.threadOf(line);
            thread.id != Line::kReapedThread)
            m_sample->entity = m_translator.entityOf(thread);
        m_sample->isTracepoint = !tracepoint.empty();
        if (m_sample->isTracepoint) { // With a call chain, it is a sample as well.
            kernel::parsePayload(tracepoint, line.rest, m_fields);
            m_wakers.note(line, m_fields);
            m_switches.noteActor(m_switches.threadOf(line));
            addEvent(m_fields);
        } else if (isProbesCount) {
            // It runs from that probe's previous hit, so it says nothing of the code at this place.
            m_fields = {{"count", static_cast<std::int64_t>(line.period.value_or(0))}};
            addEvent(m_fields);
            m_sample.reset();
        } else if (auto frame = parseFrame(line.rest)) {
            m_frames.push_back(std::move(*frame));
        }
    }

    /// Returns false if the line is to be a mark.
    bool readTracepoint(const Line &line, std::string_view name)
    {
        if (line.event.starts_with("probe"))
            return false; // Its function may have the name of any tracepoint.
        const kernel::Moment at = m_switches.momentOf(line);
        auto event = m_tracepoints.parse(m_switches.threadOf(line), name, line.rest);
        if (!event) {
            m_unreadable.skip(m_lines.lineNumber(), line.rest.size());
            return true;
        }
        using kernel::Tracepoint;
        if (event->kind == Tracepoint::Waking || event->kind == Tracepoint::Wake
            || event->kind == Tracepoint::WakeNew) {
            if (event->context == kernel::Context::Unstated)
                event->context = m_wakers.contextOf(*event);
            event->thread = m_processes.completed(event->thread);
            return m_switches.wake(at, *event);
        }
        if (event->kind != Tracepoint::Other)
            m_translator.add(at, *event);
        return event->kind != Tracepoint::Other;
    }

    /// Returns false if the line is to be a mark.
    bool readProbe(const Line &line)
    {
        // Without all of its thread's switches, it is unknown for how long a call ran.
        const bool isTimed = m_survey.switches != SwitchSource::None
            && m_survey.switches != SwitchSource::ThreadTracepoints;
        const auto hit = isTimed ? kernel::parseProbe(line.event, line.rest) : std::nullopt;
        return hit && m_probes.add(m_switches.momentOf(line), m_switches.threadOf(line), *hit)
            && !hit->hasArguments;
    }

    void endProbe()
    {
        const std::optional<std::string> text = std::exchange(m_probe, std::nullopt);
        const std::optional<Line> line = text ? parseLine(*text) : std::nullopt;
        if (!line)
            return;
        const kernel::Moment at = m_switches.momentOf(*line);
        m_switches.endInterimReading(at);
        if (!readProbe(*line))
            m_translator.add(at,
                             {.kind = kernel::Tracepoint::Other,
                              .thread = m_switches.threadOf(*line),
                              .text = line->event});
    }

    void addEvent(std::span<const FieldView> fields)
    {
        const std::optional<std::uint64_t> flags = kernel::bitsIn(fields, "common_flags");
        const auto context = flags ? kernel::contextOfFlags(*flags) : kernel::Context::Unstated;
        // Without its switches in, a thread would seem never to sleep in its calls.
        if (m_sample->cpu && m_survey.switches != SwitchSource::ThreadTracepoints)
            return m_translator.add({m_sample->time, *m_sample->cpu, context},
                                    {.kind = kernel::Tracepoint::Other,
                                     .thread = {m_sample->thread},
                                     .text = m_sample->event,
                                     .fields = fields});
        EventHead event = m_context.otherEvent(m_sample->event, fields);
        event.time = m_sample->time;
        event.entity = m_sample->entity;
        if (m_sample->cpu)
            m_translator.emit({event.time, *m_sample->cpu}, event);
        else
            m_context.events.add(event);
    }

    /// Reads a frame of a call chain, or the source line of the previous frame.
    bool readDetail(std::string_view text)
    {
        // The remains of a damaged line can begin like a frame or a source line.
        if (text.front() != '\t' && text.find(": ") != std::string_view::npos)
            return false;
        const bool isSource = text.starts_with("  ") && !text.starts_with("   ");
        if (isSource) {
            if (!m_frames.empty() && m_frames.size() < kMaxFrames)
                addSourceLine(text, m_frames.back().place);
            return m_hasLines;
        }
        auto frame = text.front() == '\t' || text.front() == ' ' ? parseFrame(text) : std::nullopt;
        if (frame && m_sample && m_frames.size() < kMaxFrames)
            m_frames.push_back(std::move(*frame));
        return frame.has_value();
    }

    void endSample()
    {
        if (!m_sample)
            return;
        if ((!m_sample->period || m_sample->isTracepoint) && m_frames.empty()) {
            if (!m_sample->isTracepoint)
                addEvent({});
            return m_sample.reset();
        }
        EventHead event{.time = m_sample->time,
                        .value = static_cast<std::int64_t>(m_sample->period.value_or(0)),
                        .entity = m_sample->entity,
                        .channel = m_context.names.samples(m_sample->event),
                        .kind = EventKind::Sample};
        event.point.bits = m_sample->period ? 64 : 0;
        event.setStack(m_chains.stackOf(m_frames));
        m_frames.clear();
        if (m_sample->cpu)
            m_translator.emit({event.time, *m_sample->cpu}, event);
        else
            m_context.events.add(event);
        m_sample.reset();
    }

    DecodeContext &m_context;
    kernel::Translator m_translator;
    kernel::Probes m_probes;
    const Survey m_survey;
    LineReader m_lines;
    Processes m_processes{m_translator};
    ProbeGroups m_probeGroups;
    Wakers m_wakers{m_survey};
    kernel::Tracepoints m_tracepoints;
    kernel::UnreadableLines m_unreadable;
    Switches m_switches;
    CallChains m_chains;
    std::optional<PendingSample> m_sample;
    std::optional<std::string> m_probe; ///< The line of a probe, which waits for its counters.
    std::vector<Frame> m_frames;        ///< Innermost first.
    std::vector<FieldView> m_fields;
    bool m_hasLines = false;
};

bool isPerfScript(const Input &input, const Progress &)
{
    constexpr std::uint64_t probeBytes = std::uint64_t{1} << 20U;
    LineReader lines(input.file());
    std::optional<std::string_view> text;
    // A few lines may be perf's warnings, or the rest of a call chain.
    for (int tries = 20; tries > 0 && lines.bytesRead() < probeBytes && (text = lines.next());) {
        if (text->starts_with(kSignature))
            return true;
        if (text->starts_with('#'))
            continue;
        if (parseLine(*text))
            return true;
        --tries;
    }
    return false;
}

void decodePerfScript(const Input &input, DecodeContext &context)
{
    Decoder(input, context).run();
}

} // namespace

/// Reads the text that `perf script` prints and `counterpoint record` writes. It must be
/// recognisable from its first few lines.
extern const Format kFormat{.name = "perf-script",
                            .title = QT_TRANSLATE_NOOP("Formats", "Text of perf script or record"),
                            .confidence = 85,
                            .hasSigns = isPerfScript,
                            .decode = decodePerfScript,
                            .takes = {.symbols = true}};

} // namespace cpt::perf
