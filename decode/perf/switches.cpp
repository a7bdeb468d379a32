#include "decode/perf/switches.h"

#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::perf {

using kernel::Moment;
using kernel::State;
using kernel::Thread;

Switches::Switches(const Survey &survey, kernel::Translator &translator,
                   kernel::UnreadableLines &unreadable, DecodeContext &context)
    : m_survey(survey),
      m_translator(translator),
      m_unreadable(unreadable),
      m_context(context),
      m_totals(survey, translator, context)
{
    m_tracepoints.parseSwitch(survey.firstSwitchFromIdle);
}

bool Switches::take(const Line &line, std::int64_t lineNumber)
{
    if (m_survey.switches == SwitchSource::None && line.event != "PERF_RECORD_LOST")
        return line.isRecord();
    const Moment at = momentOf(line);
    if (takeCount(at, line))
        return true;

    const bool isSwitch = line.event.starts_with(kSwitchTracepoint);
    const bool isLeader = line.event == m_survey.leader;
    // The kernel logs a switch in this order: the tracepoint, the cs event, the records.
    if (isSwitch || !isLeader)
        release(at);
    m_reading.reset();
    if (isLeader)
        beginReading(at, line);
    if (isSwitch && m_survey.onlySomeThreads)
        m_translator.entityOf(threadOf(line)); // This records its name.
    if (isSwitch)
        m_held.push_back({at, line.tid, std::string(line.rest), lineNumber});
    if (isSwitch || isLeader)
        return true;

    if (line.isRecord() && !readRecord(at, line))
        m_unreadable.skip(lineNumber, line.rest.size(), line.time);
    m_totals.noteEvent(at);
    return line.isRecord();
}

void Switches::doubtReading()
{
    if (m_reading)
        m_totals.discardReading(m_reading->at.cpu);
}

Moment Switches::momentOf(const Line &line)
{
    if (line.cpu) {
        if (*line.cpu >= kMaxCores)
            m_translator.pass({line.time, *line.cpu}); // This throws before any table grows.
        return {line.time, *line.cpu};
    }
    const auto [standIn, isNew] = m_standIns.try_emplace(line.tid, m_standIns.size());
    if (isNew && !m_freeStandIns.empty()) {
        standIn->second = m_freeStandIns.back();
        m_freeStandIns.pop_back();
    } else if (isNew) {
        const std::string cpu = "CPU " + std::to_string(standIn->second);
        const CoreId core = m_context.names.core(cpu);
        if (std::string &name = m_context.names.catalog().cores[core].name; name.ends_with(cpu))
            name.insert(name.size() - cpu.size(), "Unknown ");
    }
    return {line.time, standIn->second};
}

Thread Switches::threadOf(const Line &line) const
{
    if (line.tid != Line::kReapedThread || !line.cpu)
        return {line.tid, line.comm};
    const auto cpu = m_cpus.find(*line.cpu);
    return {cpu == m_cpus.end() ? line.tid : cpu->second.running.value_or(line.tid)};
}

void Switches::finish()
{
    if (m_reading)
        m_totals.cutReading(m_reading->at.cpu);
    release(std::nullopt);
}

bool Switches::takeCount(Moment at, const Line &line)
{
    return m_reading && line.period && m_reading->at.time == at.time && m_reading->tid == line.tid
        && m_totals.add(at.cpu, line.event, *line.period);
}

void Switches::beginReading(Moment at, const Line &line)
{
    // The leader's own delta tells how many switches the other deltas cover.
    const bool spansLoss = m_ranBeforeLoss.erase(line.tid) > 0;
    m_totals.beginReading(at, line.period.value_or(1) == 1 && !spansLoss);
    m_reading = {at, line.tid};
}

/// Applies the switches whose counters cannot come any more.
void Switches::release(std::optional<Moment> now)
{
    constexpr Duration longestSwitch = std::chrono::milliseconds(1);
    std::erase_if(m_held, [&](const Held &held) {
        const bool due = !now || m_survey.leader.empty() || now->cpu == held.at.cpu
            || now->time - held.at.time > longestSwitch;
        if (due)
            applyTracepoint(held);
        return due;
    });
}

void Switches::applyTracepoint(const Held &held)
{
    const auto parsed = m_tracepoints.parseSwitch(held.payload);
    if (m_survey.switches == SwitchSource::Tracepoints) {
        m_totals.endSlice(held.at);
        m_translator.add(held.at, parsed.value_or(kernel::Event()));
        if (parsed)
            return;
    }
    if (!parsed)
        return m_unreadable.skip(held.lineNumber, held.payload.size(), held.at.time);
    if (m_survey.switches == SwitchSource::ThreadRecords) {
        m_cpus[held.at.cpu].state = parsed->state;
        return;
    }
    // Most switches in are unseen, so no job is known to be whole. The next thread is often an
    // unrecorded one that is never seen to leave.
    leave(held.at, {held.tid}, State::Runnable);
    if (m_survey.leavers.contains(parsed->next.id))
        enter(held.at, {parsed->next.id});
}

bool Switches::readRecord(Moment at, const Line &line)
{
    const std::string_view kind = line.event.substr(Line::kRecordPrefix.size());
    const bool followsThreads = m_survey.switches == SwitchSource::ThreadRecords;
    const bool comes = line.rest.starts_with("IN");
    const State state = line.rest.starts_with("OUT preempt") ? State::Runnable : State::Sleeping;
    if (kind.starts_with("SWITCH") && !comes && !line.rest.starts_with("OUT"))
        return false;

    if (kind == "SWITCH_CPU_WIDE" && m_survey.switches == SwitchSource::CpuRecords)
        return readCpuRecord(at, line, state);
    if (kind == "FORK")
        return readFork(at, line);
    if (kind == "SWITCH" && !comes) {
        // The thread's earlier switches in were recorded, so the record of this one is missing.
        if (!m_cpus[at.cpu].running && m_ranSinceLoss.contains(line.tid))
            m_translator.skipGap(at, ProblemKind::UnbalancedSwitch, {std::string(line.comm)});
        leave(at, threadOf(line), state);
    } else if (kind == "SWITCH"
               || (kind == "COMM" && followsThreads && line.rest.starts_with("exec"))) {
        // A recording that starts at exec has no record of that first switch.
        if (kind == "SWITCH" || m_cpus[at.cpu].running != line.tid)
            enter(at, threadOf(line));
    } else if (kind == "EXIT") {
        readExit(at, line);
    } else if (kind == "LOST") {
        m_translator.lose(at);
        m_totals.discardReading(at.cpu);
        m_cpus[at.cpu] = {};
        m_ranBeforeLoss.merge(std::exchange(m_ranSinceLoss, {}));
    } else {
        m_translator.pass(at);
    }
    return true;
}

/// Both threads log the switch, and each names the other.
bool Switches::readCpuRecord(Moment at, const Line &line, State state)
{
    const std::size_t slash = line.rest.rfind('/');
    const auto other = parseTid(line.rest.substr(slash + 1));
    if (!other)
        return false;
    Cpu &cpu = m_cpus[at.cpu];
    const Thread self = threadOf(line);
    const bool comes = line.rest.starts_with("IN");
    if (comes && cpu.running == self.id) {
        m_translator.entityOf(self); // Only now is its name known.
        m_translator.pass(at);
        return true;
    }
    m_totals.endSlice(at);
    if (comes)
        m_translator.switchIn(at, self);
    else
        m_translator.switchThreads(at, self, cpu.state.value_or(state), {*other});
    cpu = {comes ? self.id : *other};
    return true;
}

/// Reads "(pid:tid):(parent's pid:tid)".
bool Switches::readFork(Moment at, const Line &line)
{
    const std::string_view child = line.rest.substr(0, line.rest.find(')'));
    const auto tid = parseTid(child.substr(child.find(':') + 1));
    if (tid)
        m_translator.create(at, {*tid, line.comm});
    return tid.has_value();
}

void Switches::readExit(Moment at, const Line &line)
{
    // A thread's own recording ends here, while a CPU's goes on to the switch.
    if (m_survey.onlySomeThreads) {
        leave(at, threadOf(line), State::Dead);
    } else {
        m_cpus[at.cpu].state = State::Dead;
        m_translator.pass(at);
    }
    m_ranSinceLoss.erase(line.tid);
    m_ranBeforeLoss.erase(line.tid);
    if (m_standIns.erase(line.tid) > 0)
        m_freeStandIns.push_back(at.cpu);
}

void Switches::enter(Moment at, const Thread &thread)
{
    if (m_cpus[at.cpu].running)
        m_totals.endSlice(at);
    else
        m_totals.beginSlice(at);
    m_translator.switchIn(at, thread);
    m_cpus[at.cpu] = {thread.id};
    m_ranSinceLoss.insert(thread.id);
}

void Switches::leave(Moment at, const Thread &thread, State state)
{
    const Cpu cpu = std::exchange(m_cpus[at.cpu], {});
    if (cpu.running != thread.id)
        m_totals.discardReading(at.cpu);
    if (cpu.running)
        m_totals.endSlice(at);
    m_translator.switchOut(at, thread, cpu.state.value_or(state));
    m_totals.pause(at);
}

} // namespace cpt::perf
