#include "decode/perf/strangers.h"

#include "model/core/stand_ins.h"

#include <fmt/format.h>

#include <utility>

namespace cpt::perf {
namespace {

constexpr std::size_t kMaxStandInNames = 500;

} // namespace

Strangers::Strangers(const Input &input, const Survey &survey, kernel::Translator &translator)
    : m_translator(translator), m_arrivals(input, survey)
{
}

void Strangers::see(kernel::Moment at, const kernel::Thread &stranger)
{
    Cpu &cpu = m_cpus[at.cpu];
    const bool isSame = cpu.seen && cpu.seen->id == stranger.id;
    if (!isSame)
        hide(at);
    std::string name(stranger.name);
    if (name.empty())
        name = isSame ? cpu.seen->name : fmt::format("Thread {}", stranger.id);
    cpu.seen = {at.time, stranger.id, std::move(name)};
    show(at);
}

void Strangers::wake(Time time, std::int64_t tid, std::uint64_t likelyCpu)
{
    if (m_running.contains(tid) || m_awaited.contains(tid))
        return;
    // The wake-up names the CPU that the thread last ran on, and the kernel may then choose
    // another.
    const Arrival *arrival =
        m_arrivals.firstAfter(m_lineNumber, [&](const Arrival &each) { return each.tid == tid; });
    const kernel::Moment at{time, arrival ? arrival->cpu : likelyCpu};
    startWaiting(at, tid);
    show(at);
}

void Strangers::enter(kernel::Moment at, std::int64_t tid)
{
    hide(at);
    Cpu &cpu = m_cpus[at.cpu];
    if (cpu.recorded)
        m_running.erase(*cpu.recorded);
    cpu.recorded = tid;
    cpu.seen.reset();
    m_running.insert(tid);
    if (const auto awaited = m_awaited.extract(tid);
        awaited && --m_cpus[awaited.mapped()].waiters == 0)
        hide({at.time, awaited.mapped()});
}

void Strangers::leave(kernel::Moment at, std::int64_t tid, bool isReady, const kernel::Thread *next)
{
    m_cpus[at.cpu].recorded.reset();
    m_running.erase(tid);
    if (isReady)
        startWaiting(at, tid);
    if (next)
        see(at, *next);
}

void Strangers::lose(kernel::Moment at)
{
    for (auto &[number, cpu] : m_cpus) {
        if (number != at.cpu)
            hide({at.time, number});
        cpu.waiters = 0;
    }
    m_awaited.clear();
    const Cpu blind = std::exchange(m_cpus[at.cpu], {});
    m_shown.erase(blind.standIn);
    if (blind.recorded)
        m_running.erase(*blind.recorded);
}

void Strangers::startWaiting(kernel::Moment at, std::int64_t tid)
{
    m_awaited[tid] = at.cpu;
    if (Cpu &cpu = m_cpus[at.cpu]; cpu.waiters++ == 0)
        cpu.awaitedSince = at.time;
}

/// Names a stand-in after the strangers at both ends of its time, if one is due and either is
/// known.
void Strangers::show(kernel::Moment at)
{
    Cpu &cpu = m_cpus[at.cpu];
    if (cpu.recorded || cpu.waiters == 0 || cpu.standIn != EntityId::None)
        return;
    const Arrival *end = m_arrivals.firstAfter(m_lineNumber, [&](const Arrival &each) {
        const auto awaited = m_awaited.find(each.tid);
        return each.cpu == at.cpu || (awaited != m_awaited.end() && awaited->second == at.cpu);
    });
    const bool knowsFirst = cpu.seen && cpu.seen->time == at.time;
    const bool knowsLast = end && end->cpu == at.cpu && end->strangerId;
    if (!knowsFirst && !knowsLast)
        return;
    if (!knowsFirst)
        cpu.seen.reset();

    const bool isOne = knowsFirst && knowsLast && cpu.seen->id == end->strangerId;
    std::string names = knowsFirst && cpu.seen->id != 0 && !isOne ? cpu.seen->name : "";
    if (knowsLast && end->strangerId != 0 && end->strangerName != names)
        names += (names.empty() ? "" : ", ") + end->strangerName;
    const bool isIdle = (!knowsFirst || cpu.seen->id == 0) && (!knowsLast || end->strangerId == 0);
    cpu.standIn = isIdle ? freeStandIn("Idle or others", EntityKind::Idle)
                         : freeStandIn(names + std::string(kOrOthers), EntityKind::Task);
    m_translator.emit(inOrder({std::max(at.time, cpu.awaitedSince), at.cpu}),
                      {.entity = cpu.standIn,
                       .kind = EventKind::Switch,
                       .entry = EntryKind::Visit,
                       .leave = LeaveReason::Preempted});
}

void Strangers::hide(kernel::Moment at)
{
    const EntityId standIn = std::exchange(m_cpus[at.cpu].standIn, EntityId::None);
    if (standIn == EntityId::None)
        return;
    m_shown.erase(standIn);
    m_translator.emit(inOrder(at), {.kind = EventKind::Switch, .leave = LeaveReason::Preempted});
}

/// A task can be on only one CPU at a time, while idleness can be on all.
EntityId Strangers::freeStandIn(std::string name, EntityKind kind)
{
    if (kind == EntityKind::Task && m_standIns.size() >= kMaxStandInNames
        && !m_standIns.contains(name))
        name = "Another thread or others";
    std::vector<EntityId> &copies = m_standIns[name];
    auto free =
        std::ranges::find_if(copies, [&](EntityId each) { return !m_shown.contains(each); });
    if (free == copies.end())
        free = copies.insert(
            free,
            m_translator.context().names.entity(
                fmt::format("linux stand-in {} {}", copies.size(), name), {name, kind}));
    if (kind == EntityKind::Task)
        m_shown.insert(*free);
    return *free;
}

kernel::Moment Strangers::inOrder(kernel::Moment at) const
{
    return {std::max(at.time, m_translator.latestOn(at.cpu).value_or(at.time)), at.cpu};
}

} // namespace cpt::perf
