#include "decode/perf/survey.h"

#include "decode/common/line_reader.h"
#include "decode/linux/tracepoints.h"
#include "decode/perf/line.h"
#include "decode/perf/notes.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"
#include "model/core/progress_part.h"

#include <utility>

namespace cpt::perf {
namespace {

constexpr std::size_t kMaxEvents = 256;
constexpr std::size_t kMaxNotes = 64;
constexpr std::int64_t kSwitchesToJudgeBy = 10'000;

bool comesAtSwitches(std::string_view event)
{
    const std::string_view base = event.substr(0, event.find_first_of(":/"));
    return base == "cs" || base == "context-switches" || event.starts_with(kSwitchTracepoint);
}

class Surveyor {
public:
    Surveyor(const Input &input, kernel::Probes &probes, DecodeContext &context)
        : m_input(input), m_probes(probes), m_context(context)
    {
    }

    Survey run()
    {
        LineReader lines(m_input.file(), partOf(m_context.progress, 0, Survey::kShare));
        while (const auto text = lines.next()) {
            if (const auto line = text->starts_with('\t') ? std::nullopt : parseLine(*text))
                readLine(*line);
            else if (text->starts_with('#'))
                readNote(*text);
        }
        if (m_survey.isOwn && !m_ended)
            m_context.problems.report({ProblemKind::CutShort, {m_input.name()}});
        chooseSwitches();
        chooseCounters();
        return std::move(m_survey);
    }

private:
    struct Tally {
        std::string event;
        std::string leader;
        std::int64_t lines = 0;
        std::int64_t led = 0; ///< The lines that shared thread and time with a leader before them.
    };

    struct Group {
        std::string leader;
        std::int64_t tid = 0;
        Time time;
    };

    void readNote(std::string_view text)
    {
        if (text.starts_with(kSignature)) {
            const std::string version(trimmed(text.substr(kSignature.size())));
            if (std::ranges::count(kKnownVersions, version) == 0)
                throw Failure(ErrorCode::UnknownVersion,
                              {m_input.name(), "counterpoint record", cleanName(version)});
            m_survey.isOwn = true;
            m_ended = false;
        } else if (trimmed(text) == kEndNote) {
            m_ended = true;
        } else if (text.starts_with(kEndingNote)) {
            if (auto problem = m_survey.isOwn ? parseEndingNote(text) : std::nullopt)
                m_context.problems.report(std::move(*problem));
        } else if (m_survey.isOwn && text.starts_with(kFunctionNote)) {
            text.remove_prefix(kFunctionNote.size());
            const std::string_view event = takeField(text, "\t");
            if (!trimmed(text).empty())
                m_probes.name(event, trimmed(text));
        } else if (m_survey.isOwn && text.starts_with(kScopeNote)) {
            m_isOfSystem = trimmed(text.substr(kScopeNote.size())) == kSystemScope;
        } else if (!m_survey.isOwn || text.starts_with(kModuleNote) || ++m_notes > kMaxNotes) {
            return;
        } else if (text.starts_with(kCounterNote)) {
            m_survey.counters.emplace_back(trimmed(text.substr(kCounterNote.size())));
        } else if (auto problem = parseProblemNote(text, m_input.name())) {
            if (problem->kind == ProblemKind::EventUnavailable)
                m_context.problems.reportEach(std::move(*problem));
            else
                m_context.problems.report(std::move(*problem));
        }
    }

    void readLine(const Line &line)
    {
        m_hasThreadRecords |= line.event == "PERF_RECORD_SWITCH";
        m_hasCpuRecords |= line.event == "PERF_RECORD_SWITCH_CPU_WIDE";
        if (line.event.starts_with(kSwitchTracepoint))
            followSwitch(line);
        if (const auto hit = kernel::parseProbe(line.event, line.rest))
            m_probes.foresee(*hit);
        noteRecorded(line);
        if (line.cpu && *line.cpu < kMaxCores && !line.isRecord())
            m_survey.ends[*line.cpu] = line.time;
        if (m_survey
                .isOwn) // Our own recordings name their counters, pin the group, and have flags.
            return;
        if (!line.isRecord() && !m_probeGroups.hasCount(line))
            tally(line);
        followReadings(line);
        followWakeups(line);
    }

    void noteRecorded(const Line &line)
    {
        if (!line.isRecord() || m_survey.recorded.size() >= kMaxEntities)
            return;
        // A thread of the program may never get to run.
        if (const auto subject = m_survey.isOwn ? subjectOf(line) : std::nullopt)
            m_survey.recorded.insert(subject->tid);
        if (line.event == "PERF_RECORD_SWITCH" && line.tid > 0)
            m_survey.recorded.insert(line.tid);
    }

    void followWakeups(const Line &line)
    {
        std::unordered_set<std::int64_t> &found = m_survey.wokenByInterrupts;
        if (found.size() >= kMaxEntities || m_asleep.size() >= kMaxEntities)
            return;
        if (const std::string_view name = tracepointOf(line.event); name.starts_with("sched_wak")) {
            const auto event = m_tracepoints.parse({line.tid}, name, line.rest);
            if (event && line.tid == 0 && name != "sched_wakeup_new"
                && (name == "sched_waking" || !m_hasWaking))
                found.insert(event->thread.id);
            if (event)
                m_asleep.erase(event->thread.id);
            // Another CPU's wake-up may be completed, and logged again, on an idle CPU.
            m_hasWaking |= name == "sched_waking";
        } else if (line.event == "PERF_RECORD_SWITCH" && line.rest == "OUT") {
            m_asleep.insert(line.tid);
        } else if (line.event == "PERF_RECORD_SWITCH" && m_asleep.erase(line.tid) > 0) {
            found.insert(line.tid);
        }
    }

    void followReadings(const Line &line)
    {
        if (line.event == "PERF_RECORD_LOST") {
            m_unread.clear();
        } else if (line.event == "PERF_RECORD_EXIT") {
            m_unread.erase(line.tid);
        } else if (comesAtSwitches(line.event) && m_unread.size() < kMaxEntities) {
            m_unread[line.tid] = false;
        } else if (const auto thread = m_unread.find(line.tid); thread != m_unread.end()
                   && line.event.starts_with("PERF_RECORD_SWITCH")
                   && line.tid != Line::kReapedThread && line.rest.starts_with("OUT")) {
            m_survey.groupMissesSwitches |= std::exchange(thread->second, true);
        }
    }

    /// If a whole CPU is recorded, the thread that leaves is always the last that was switched in.
    void followSwitch(const Line &line)
    {
        if (m_survey.leavers.size() < kMaxEntities)
            m_survey.leavers.insert(line.tid);
        if (line.tid == 0 && m_survey.firstSwitchFromIdle.empty())
            m_survey.firstSwitchFromIdle = line.rest;
        if (++m_switches > kSwitchesToJudgeBy || line.tid == Line::kReapedThread)
            return;
        const auto parsed = m_tracepoints.parseSwitch(line.rest);
        if (!parsed)
            return;
        const auto [came, isFirst] = m_came.try_emplace(line.cpu.value_or(0));
        m_breaks += !isFirst && came->second != line.tid ? 1 : 0;
        came->second = parsed->next.id;
    }

    void tally(const Line &line)
    {
        const bool led = m_group && m_group->tid == line.tid && m_group->time == line.time;
        if (comesAtSwitches(line.event)) {
            if (!led) {
                m_group = {std::string(line.event), line.tid, line.time};
                ++m_groups;
            }
            return;
        }
        if (!line.period)
            return;
        auto known = std::ranges::find(m_tallies, line.event, &Tally::event);
        if (known == m_tallies.end()) {
            if (m_tallies.size() == kMaxEvents)
                return;
            known = m_tallies.insert(known, {std::string(line.event)});
        }
        ++known->lines;
        if (led && ++known->led == 1)
            known->leader = m_group->leader;
    }

    void chooseSwitches()
    {
        // Lost events make a few breaks too. Only recordings of whole CPUs show idleness leaving.
        const bool wholeCpus = m_survey.leavers.contains(0)
            || 20 * m_breaks <= std::min(m_switches, kSwitchesToJudgeBy);
        if (!m_isOfSystem && (m_hasThreadRecords || m_survey.isOwn))
            m_survey.switches = SwitchSource::ThreadRecords;
        else if (m_isOfSystem || (m_switches > 0 && (wholeCpus || m_hasCpuRecords)))
            m_survey.switches = SwitchSource::Tracepoints;
        else if (m_hasCpuRecords)
            m_survey.switches = SwitchSource::CpuRecords;
        else if (m_switches > 0)
            m_survey.switches = SwitchSource::ThreadTracepoints;
        m_survey.onlySomeThreads = m_survey.switches == SwitchSource::ThreadRecords
            || m_survey.switches == SwitchSource::ThreadTracepoints;
    }

    void chooseCounters()
    {
        if (m_survey.isOwn && !m_survey.counters.empty())
            m_survey.leader = kOwnLeader;
        const bool hasSlices = m_survey.switches != SwitchSource::None;
        for (const Tally &tally : m_tallies) {
            // An independent sample may fall into a switch's microsecond, but only now and then.
            if (hasSlices && 2 * tally.led > std::min(tally.lines, m_groups)) {
                m_survey.leader = tally.leader;
                m_survey.counters.push_back(tally.event);
            } else if (tracepointOf(tally.event).empty()) {
                m_survey.sampledEvents.push_back(plainName(tally.event));
            }
        }
    }

    const Input &m_input;
    kernel::Probes &m_probes;
    DecodeContext &m_context;
    kernel::Tracepoints m_tracepoints;
    ProbeGroups m_probeGroups;
    Survey m_survey;
    bool m_isOfSystem = false;
    bool m_hasWaking = false;
    std::unordered_set<std::int64_t> m_asleep;
    bool m_ended = false;
    std::size_t m_notes = 0;
    bool m_hasThreadRecords = false;
    bool m_hasCpuRecords = false;
    std::int64_t m_switches = 0;
    std::int64_t m_breaks = 0;
    std::unordered_map<std::uint64_t, std::int64_t> m_came; ///< By CPU.
    /// For each thread that has the group, whether it has left its CPU since it was last read.
    std::map<std::int64_t, bool> m_unread;
    std::optional<Group> m_group;
    std::int64_t m_groups = 0;
    std::vector<Tally> m_tallies;
};

} // namespace

Survey surveyOf(const Input &input, kernel::Probes &probes, DecodeContext &context)
{
    return Surveyor(input, probes, context).run();
}

} // namespace cpt::perf
