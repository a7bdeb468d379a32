#include "decode/perf/switches.h"

#include "model/core/problem_kinds.h"
#include "model/core/stand_ins.h"

#include <utility>

namespace cpt::perf {

using kernel::Moment;
using kernel::State;
using kernel::Thread;

Switches::Switches(const Input &input, const Survey &survey, const Processes &processes,
                   kernel::Translator &translator, kernel::UnreadableLines &unreadable,
                   DecodeContext &context)
    : m_survey(survey),
      m_processes(processes),
      m_translator(translator),
      m_unreadable(unreadable),
      m_context(context),
      m_totals(survey, translator, context),
      m_strangers(input, survey, translator)
{
    m_tracepoints.parseSwitch(survey.firstSwitchFromIdle);
}

bool Switches::take(const Line &line, std::int64_t lineNumber)
{
    if (m_survey.switches == SwitchSource::None && line.event != "PERF_RECORD_LOST")
        return line.isRecord();
    const Moment at = momentOf(line);
    if (takeCount(line))
        return true;

    const bool isSwitch = line.event.starts_with(kSwitchTracepoint);
    const bool isLeader = line.event == m_survey.leader;
    // The kernel logs a switch in this order: the tracepoint, the cs event, the records.
    if (isSwitch || !isLeader)
        release(at);
    m_reading.reset();
    m_strangers.reachLine(lineNumber);
    if (isSwitch)
        m_held.push_back({at, line.tid, std::string(line.rest), lineNumber, line.cpu.has_value()});
    if (isSwitch && isStranger(threadOf(line).id))
        release(at); // A stranger has no counters.
    else if (isSwitch && m_survey.onlySomeThreads)
        m_translator.entityOf(threadOf(line)); // This records its name.
    if (isLeader)
        beginReading(at, line);
    if (isSwitch || isLeader)
        return true;

    if (line.isRecord() && !readRecord(at, line))
        m_unreadable.skip(lineNumber, line.rest.size(), line.time);
    m_totals.noteEvent(at);
    return line.isRecord();
}

bool Switches::wake(Moment at, const kernel::Event &event)
{
    const std::int64_t woken = event.thread.id;
    release(at, woken);
    // Without its switches, a thread would seem to wait for a CPU ever after.
    if (m_survey.switches == SwitchSource::ThreadTracepoints || isStranger(woken))
        return false;
    m_translator.add(at, event);
    if (event.context == kernel::Context::Thread)
        noteActor(event.next);
    const auto likelyCpu = static_cast<std::uint64_t>(event.number);
    if (m_survey.switches == SwitchSource::ThreadRecords && m_madeUpCpus.empty())
        m_strangers.wake(at.time, woken, likelyCpu < kMaxCores ? likelyCpu : at.cpu);
    return true;
}

void Switches::noteActor(const Thread &thread)
{
    if (thread.id > 0 && isStranger(thread.id) && m_actingStrangers.size() < kMaxEntities)
        m_actingStrangers[thread.id] = m_translator.entityOf({thread.id});
}

void Switches::beginInterimReading(Moment at, const Line &line)
{
    m_totals.beginReading(at, true);
    m_reading = {at, line.tid};
}

void Switches::endInterimReading(Moment at)
{
    const bool spansLoss = m_reading && m_ranBeforeLoss.erase(m_reading->tid) > 0;
    m_totals.endInterimReading(at, !spansLoss);
    m_reading.reset();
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
    const auto [madeUp, isNew] = m_madeUpCpus.try_emplace(line.tid, m_madeUpCpus.size());
    if (isNew && !m_freeCpus.empty()) {
        madeUp->second = m_freeCpus.back();
        m_freeCpus.pop_back();
    } else if (isNew) {
        const std::string cpu = "CPU " + std::to_string(madeUp->second);
        const CoreId core = m_context.names.core(cpu);
        if (std::string &name = m_context.names.catalog().cores[core].name; name.ends_with(cpu))
            name.insert(name.size() - cpu.size(), "Unknown ");
    }
    return {line.time, madeUp->second};
}

Thread Switches::threadOf(const Line &line) const
{
    if (line.tid != Line::kReapedThread || !line.cpu)
        return m_processes.completed({line.tid, line.comm});
    const auto cpu = m_cpus.find(*line.cpu);
    return {cpu == m_cpus.end() ? line.tid : cpu->second.running.value_or(line.tid)};
}

void Switches::finish()
{
    if (m_reading)
        m_totals.cutReading(m_reading->at.cpu);
    release(std::nullopt);
    // Such a thread has no slices, which must not look as if it had never run.
    for (const auto &[tid, entity] : m_actingStrangers) {
        if (!m_survey.recorded.contains(tid))
            m_context.names.catalog().entities[entity].name += kNotRecorded;
    }
}

bool Switches::takeCount(const Line &line)
{
    return m_reading && line.period && m_reading->at.time == line.time && m_reading->tid == line.tid
        && m_totals.add(m_reading->at.cpu, line.event, *line.period);
}

bool Switches::isStranger(std::int64_t tid) const
{
    return m_survey.switches == SwitchSource::ThreadRecords
        && (!m_survey.recorded.contains(tid) || m_ended.contains(tid));
}

void Switches::beginReading(Moment at, const Line &line)
{
    // The leader's own delta tells how many switches the other deltas cover.
    const bool spansLoss = m_ranBeforeLoss.erase(line.tid) > 0;
    m_totals.beginReading(at, line.period.value_or(1) == 1 && !spansLoss);
    m_reading = {at, line.tid};
    for (Held &held : m_held)
        held.isRead |= held.at.cpu == at.cpu;
}

/// Applies the switches whose counters cannot come any more, and that of a thread that is `woken`.
void Switches::release(std::optional<Moment> now, std::optional<std::int64_t> woken)
{
    constexpr Duration longestSwitch = std::chrono::milliseconds(1);
    std::erase_if(m_held, [&](const Held &held) {
        const bool due = !now || m_survey.leader.empty() || now->cpu == held.at.cpu || held.isRead
            || held.tid == woken || now->time - held.at.time > longestSwitch;
        if (due)
            applyTracepoint(held);
        return due;
    });
}

void Switches::applyTracepoint(const Held &held)
{
    auto parsed = m_tracepoints.parseSwitch(held.payload);
    if (parsed) {
        parsed->thread = m_processes.completed(parsed->thread);
        parsed->next = m_processes.completed(parsed->next);
    }
    if (m_survey.switches == SwitchSource::Tracepoints) {
        if (parsed)
            followPerf(held.at, *parsed);
        m_totals.endSlice(held.at);
        m_translator.add(held.at, parsed.value_or(kernel::Event()));
        if (parsed)
            return;
    }
    if (!parsed)
        return m_unreadable.skip(held.lineNumber, held.payload.size(), held.at.time);
    if (m_survey.switches == SwitchSource::ThreadRecords) {
        if (held.hasCpu)
            return switchSomeThreads(held.at, *parsed);
        m_cpus[held.at.cpu].state = parsed->state;
        return;
    }
    // Most switches in are unseen, so no job is known to be whole. The next thread is often an
    // unrecorded one that is never seen to leave.
    leave(held.at, {held.tid}, State::Runnable);
    if (m_survey.leavers.contains(parsed->next.id))
        enter(held.at, {parsed->next.id});
}

/// perf moves to each CPU in turn to stop its recording, and so is never seen to leave it.
void Switches::followPerf(Moment at, const kernel::Event &event)
{
    m_perfCpus.erase(event.thread.id);
    if (event.next.name != "perf")
        return;
    const auto known = m_perfCpus.try_emplace(event.next.id, at.cpu).first;
    const std::uint64_t before = std::exchange(known->second, at.cpu);
    const auto end = m_survey.ends.find(before);
    if (before != at.cpu && end != m_survey.ends.end() && end->second < at.time)
        m_translator.emit({m_translator.latestOn(before).value_or(end->second), before},
                          {.kind = EventKind::RecordingEnd});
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
    if (kind == "SWITCH") {
        readThreadRecord(at, line, state);
    } else if (kind == "COMM" && followsThreads && line.rest.starts_with("exec")) {
        // A recording that starts at exec has no record of that first switch.
        m_ended.erase(line.tid);
        if (m_cpus[at.cpu].running != line.tid)
            enter(at, threadOf(line));
    } else if (kind == "EXIT") {
        readExit(at, line);
    } else if (kind == "LOST") {
        m_translator.lose(at);
        m_strangers.lose(at);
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
    const auto other = parseIds(line.rest.substr(slash + 1));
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
        m_translator.switchThreads(at, self, cpu.state.value_or(state),
                                   m_processes.completed({other->tid}));
    cpu = {comes ? self.id : other->tid};
    return true;
}

bool Switches::readFork(Moment at, const Line &line)
{
    const std::optional<ThreadIds> child = subjectOf(line);
    if (!child)
        return false;
    m_ended.erase(child->tid);
    m_translator.create(at, m_processes.completed({child->tid, line.comm}));
    return true;
}

void Switches::readExit(Moment at, const Line &line)
{
    // Such a thread's sleeps were passed on as preemptions, so its whole life would be one job.
    if (m_survey.switches == SwitchSource::ThreadTracepoints && line.tid > 0)
        m_translator.emit(at,
                          {.value = static_cast<std::int64_t>(JobNote::Doubtful),
                           .entity = m_translator.entityOf(threadOf(line)),
                           .kind = EventKind::Note});
    // A thread's own recording ends here, while a CPU's goes on to the switch.
    if (m_survey.onlySomeThreads) {
        if (!m_ended.contains(line.tid) || m_cpus[at.cpu].leaver != line.tid)
            leave(at, threadOf(line), State::Dead);
    } else {
        m_cpus[at.cpu].state = State::Dead;
        m_translator.pass(at);
    }
    m_ranSinceLoss.erase(line.tid);
    m_ranBeforeLoss.erase(line.tid);
    if (m_madeUpCpus.erase(line.tid) > 0)
        m_freeCpus.push_back(at.cpu);
}

} // namespace cpt::perf
