#include "decode/linux/interrupts.h"

#include "decode/linux/translator.h"
#include "model/core/error_codes.h"
#include "model/core/stand_ins.h"

#include <fmt/format.h>

namespace cpt::kernel {
namespace {

constexpr std::array<std::string_view, 10> kSoftirqNames{
    "HI", "TIMER", "NET_TX", "NET_RX", "BLOCK", "IRQ_POLL", "TASKLET", "SCHED", "HRTIMER", "RCU"};

constexpr std::size_t kMaxNestedInterrupts = 32;

} // namespace

void Interrupts::enterIrq(Moment at, std::int64_t number, std::string_view name)
{
    const auto [entry, isNew] = m_irqs.try_emplace(number);
    if (isNew)
        entry->second = isr(trimmed(fmt::format("irq {} {}", number, name)), number);
    enter(at, {entry->second});
}

void Interrupts::enterSoftirq(Moment at, std::int64_t vector)
{
    const auto [entry, isNew] = m_softirqs.try_emplace(vector);
    const auto index = static_cast<std::size_t>(vector);
    if (isNew)
        entry->second =
            isr(index < kSoftirqNames.size() ? fmt::format("softirq {}", kSoftirqNames[index])
                                             : fmt::format("softirq {}", vector),
                vector);
    enter(at, {entry->second, true});
}

void Interrupts::enterVector(Moment at, std::string_view name)
{
    enter(at, {isr(name.empty() ? "IPI" : name)});
}

void Interrupts::enter(Moment at, Open interrupt, EntryKind entry)
{
    // No interrupt nests in itself. Ingest reports the missing exit.
    std::vector<Open> &open = stateOf(at.cpu).open;
    open.erase(std::ranges::find(open, interrupt.entity, &Open::entity), open.end());
    interrupt.since = at.time;
    if (open.size() < kMaxNestedInterrupts)
        open.push_back(interrupt);
    m_recordsIrqs |= !interrupt.isSoft;
    m_kernel.emit(at, {.entity = interrupt.entity, .kind = EventKind::IsrEnter, .entry = entry});
}

void Interrupts::exit(Moment at)
{
    if (std::vector<Open> &open = stateOf(at.cpu).open; !open.empty()) {
        m_softirqsExit |= open.back().isSoft;
        if (!open.back().isSoft)
            stateOf(at.cpu).latest = TimeRange{open.back().since, at.time};
        open.pop_back();
    }
    m_kernel.emit(at, {.kind = EventKind::IsrExit, .leave = LeaveReason::Finished});
}

void Interrupts::readEvent(Moment at, std::string_view name)
{
    if (name == "hrtimer_expire_entry") {
        stateOf(at.cpu).inTimer = m_timersExit;
    } else if (name == "hrtimer_expire_exit") {
        stateOf(at.cpu).inTimer = false;
        m_timersExit = true;
    }
}

EntityId Interrupts::suspendSoftirq(Moment at)
{
    Cpu &cpu = stateOf(at.cpu);
    cpu.inTimer = false;
    if (cpu.open.size() != 1 || !cpu.open.back().isSoft || !m_softirqsExit)
        return EntityId::None;
    const EntityId softirq = cpu.open.back().entity;
    cpu.open.clear();
    m_kernel.emit(at, {.kind = EventKind::IsrExit, .leave = LeaveReason::Preempted});
    return softirq;
}

void Interrupts::resumeSoftirq(Moment at, EntityId softirq)
{
    enter(at, {softirq, true}, EntryKind::Resume);
}

EntityId Interrupts::innermost(std::uint64_t cpu)
{
    const std::vector<Open> &open = stateOf(cpu).open;
    return open.empty() ? EntityId::None : open.back().entity;
}

bool Interrupts::isUnderWay(Moment at)
{
    const Cpu &cpu = stateOf(at.cpu);
    switch (at.context) {
    case Context::Irq:
    case Context::Nmi:
        return true;
    case Context::Softirq: // Before Linux 4.11, a thread that holds softirqs off has this flag too.
        return !cpu.open.empty() || !m_softirqsExit;
    case Context::Thread:
        return !cpu.open.empty();
    default:
        return !cpu.open.empty() || cpu.inTimer;
    }
}

EntityId Interrupts::writer(Moment at)
{
    const std::vector<Open> &open = stateOf(at.cpu).open;
    if (at.context == Context::Nmi)
        return isr(kUnnamedNmi);
    if (!open.empty() && (!open.back().isSoft || at.context != Context::Irq))
        return open.back().entity;
    return isr(at.context == Context::Softirq ? kUnnamedSoftirq : kUnnamedInterrupt);
}

Interrupts::Cpu &Interrupts::stateOf(std::uint64_t cpu)
{
    if (cpu >= kMaxCores)
        throw Failure(ErrorCode::TooManyCores, {std::to_string(kMaxCores)});
    if (cpu >= m_cpus.size())
        m_cpus.resize(cpu + 1);
    return m_cpus[cpu];
}

EntityId Interrupts::isr(std::string_view name, std::optional<std::int64_t> number)
{
    if (const auto found = m_named.find(name); found != m_named.end())
        return found->second;
    const EntityId entity = m_kernel.context().names.entity(
        fmt::format("linux isr {}", name), {std::string(name), EntityKind::Isr, number});
    return m_named.emplace(name, entity).first->second;
}

} // namespace cpt::kernel
