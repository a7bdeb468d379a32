#include "tests/simulator/activity.h"

#include <algorithm>
#include <utility>

namespace cpt::sim {
namespace {

// These costs loosely model a small in-order core.
constexpr std::uint64_t cyclesPerHundredInstructions = 85;
constexpr std::uint64_t l1RefillCycles = 14;
constexpr std::uint64_t l2RefillCycles = 130;
constexpr std::uint64_t branchMissCycles = 8;

constexpr std::uint64_t instructionsPerBranchMiss = 180;
/// Even warm code misses the L1 now and then.
constexpr std::uint64_t instructionsPerConflictMiss = 900;
// This sets how fast code walks its working set, and so how fast a cold cache warms.
constexpr std::uint64_t instructionsPerLine = 25;

} // namespace

Activity::Activity(std::size_t entity, Program program, const MemoryUse &memory)
    : m_entity(entity), m_program(std::move(program)), m_memory(memory)
{
    for (std::size_t step = 0; step < m_program.size(); ++step) {
        if (m_program[step].isStartUp)
            m_loopStart = step + 1;
    }
}

Ticks Activity::plan(Ticks now, const Caches &caches, Random &random)
{
    if (m_instructionsLeft == 0)
        m_instructionsLeft = drawInstructions(random);

    const std::uint64_t instructions = m_instructionsLeft;
    const std::uint64_t touched = instructions / instructionsPerLine;
    const std::uint64_t streamed = instructions * m_memory.streamedPerThousand / 1000;
    const std::uint64_t workingSet = m_memory.workingSetLines;

    m_plan.instructions = instructions;
    m_plan.branchMisses = instructions / instructionsPerBranchMiss;
    m_plan.l1Kept = std::min(touched, caches.l1.missingLines(m_inL1, workingSet));
    m_plan.l2Kept = std::min(touched, caches.l2.missingLines(m_inL2, workingSet));
    m_plan.l2Refills = m_plan.l2Kept + streamed;
    // Whatever misses the L2 has missed the L1 first.
    m_plan.l1Refills = std::max(m_plan.l1Kept, m_plan.l2Kept) + streamed
        + instructions / instructionsPerConflictMiss;

    const std::uint64_t cycles = instructions * cyclesPerHundredInstructions / 100
        + m_plan.l1Refills * l1RefillCycles + m_plan.l2Refills * l2RefillCycles
        + m_plan.branchMisses * branchMissCycles;
    m_planStart = now;
    m_planLength = Ticks(cycles / cyclesPerTick + 1);
    return m_planStart + m_planLength;
}

Usage Activity::runUntil(Ticks now, const Caches &caches)
{
    const auto elapsed = static_cast<std::uint64_t>((now - m_planStart).count());
    const auto length = static_cast<std::uint64_t>(m_planLength.count());
    // Rounding down leaves an interrupted step at least one instruction.
    const auto share = [&](std::uint64_t all) {
        return elapsed >= length ? all : all * elapsed / length;
    };

    Usage usage;
    usage.counters[Instructions] = share(m_plan.instructions);
    usage.counters[L1Refills] = share(m_plan.l1Refills);
    usage.counters[L2Refills] = share(m_plan.l2Refills);
    usage.counters[BranchMisses] = share(m_plan.branchMisses);

    m_instructionsLeft -= usage.counters[Instructions];
    caches.l1.load(m_inL1, usage.counters[L1Refills], share(m_plan.l1Kept));
    caches.l2.load(m_inL2, usage.counters[L2Refills], share(m_plan.l2Kept));
    if (m_memory.flushesCaches) {
        caches.l1.flush();
        caches.l2.flush();
    }
    return usage;
}

const Step &Activity::finishStep()
{
    m_previous = m_place;
    do {
        if (++m_place.step == m_program.size())
            m_place = {m_loopStart, m_place.pass + 1};
    } while (m_place.pass % m_program[m_place.step].every != 0);
    return m_program[m_previous.step];
}

std::uint64_t Activity::drawInstructions(Random &random) const
{
    const Work &work = m_program[m_place.step].work;
    const bool takesLongPath = work.longPathEvery != 0 && m_place.pass % work.longPathEvery == 0;
    const std::uint64_t usual = work.instructions + (takesLongPath ? work.longPath : 0);
    const std::uint64_t variation = usual / 20;
    return std::max<std::uint64_t>(1, random.between(usual - variation, usual + variation));
}

} // namespace cpt::sim
