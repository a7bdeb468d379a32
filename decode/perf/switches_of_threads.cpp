#include "decode/perf/switches.h"
#include "model/core/problem_kinds.h"

#include <utility>

// The part of Switches that serves recordings of only some threads.
namespace cpt::perf {

using kernel::Moment;
using kernel::State;
using kernel::Thread;

void Switches::witness(Moment at, const Thread &thread)
{
    if (m_survey.switches != SwitchSource::ThreadRecords || !m_madeUpCpus.empty())
        return;
    const Cpu &cpu = m_cpus[at.cpu];
    if (cpu.running || cpu.leaver == thread.id || thread.id < 0)
        return;
    if (isStranger(thread.id))
        return m_strangers.see(at, thread);
    if (m_ranSinceLoss.contains(thread.id))
        return;
    // The thread had the CPU when the recording began, and its reading covers more than is seen.
    m_ranBeforeLoss.insert(thread.id);
    enter(at, thread);
}

/// The tracepoint comes a little before the threads' own records, and says more than they do.
void Switches::switchSomeThreads(Moment at, const kernel::Event &event)
{
    const bool toStranger = isStranger(event.next.id);
    if (m_actingStrangers.contains(event.thread.id))
        m_translator.entityOf(event.thread); // The wake-up may not have had its name.
    if (!isStranger(event.thread.id)) {
        requireRunning(at, event.thread);
        leave(at, event.thread, event.state, toStranger ? &event.next : nullptr);
    } else if (const std::optional<std::int64_t> vanished = m_cpus[at.cpu].running) {
        const EntityId entity = m_translator.entityOf({*vanished});
        m_translator.skipGap(at, ProblemKind::UnbalancedSwitch,
                             {m_context.names.catalog().entities[entity].name});
        m_strangers.lose(at);
        m_cpus[at.cpu] = {};
    } else if (toStranger) {
        m_strangers.see(at, event.next);
    }
    if (!toStranger) {
        enter(at, event.next);
        m_cpus[at.cpu].awaitsRecord = true;
    }
    m_cpus[at.cpu].leaver = event.thread.id;
}

void Switches::readThreadRecord(Moment at, const Line &line, State state)
{
    Cpu &cpu = m_cpus[at.cpu];
    if (line.rest.starts_with("IN")) {
        m_ended.erase(line.tid);
        cpu.leaver.reset();
        if (!std::exchange(cpu.awaitsRecord, false) || cpu.running != line.tid)
            return enter(at, threadOf(line));
    } else if (cpu.leaver != line.tid && (!cpu.leaver || line.tid != Line::kReapedThread)) {
        requireRunning(at, threadOf(line));
        return leave(at, threadOf(line), state);
    }
    m_translator.pass(at);
}

/// If the thread's earlier switches in were recorded, the record of its latest must be missing.
void Switches::requireRunning(Moment at, const Thread &thread)
{
    if (m_cpus[at.cpu].running || !m_ranSinceLoss.contains(thread.id))
        return;
    m_translator.skipGap(at, ProblemKind::UnbalancedSwitch, {std::string(thread.name)});
    m_strangers.lose(at);
}

void Switches::enter(Moment at, const Thread &thread)
{
    m_strangers.enter(at, thread.id);
    if (m_cpus[at.cpu].running)
        m_totals.endSlice(at);
    else
        m_totals.beginSlice(at);
    m_translator.switchIn(at, thread);
    m_cpus[at.cpu] = {thread.id};
    m_ranSinceLoss.insert(thread.id);
}

void Switches::leave(Moment at, const Thread &thread, State state, const Thread *stranger)
{
    m_strangers.enter(at, thread.id); // Its switch in may not have been seen.
    const Cpu cpu = std::exchange(m_cpus[at.cpu], {});
    if (cpu.running != thread.id)
        m_totals.discardReading(at.cpu);
    if (cpu.running)
        m_totals.endSlice(at);
    state = cpu.state.value_or(state);
    m_translator.switchOut(at, thread, state);
    m_totals.pause(at);
    if (state == State::Dead && m_survey.recorded.contains(thread.id))
        m_ended.insert(thread.id);
    const bool isReady = state == State::Runnable && !isStranger(thread.id) && m_madeUpCpus.empty()
        && m_survey.switches == SwitchSource::ThreadRecords;
    m_strangers.leave(at, thread.id, isReady, stranger);
}

} // namespace cpt::perf
