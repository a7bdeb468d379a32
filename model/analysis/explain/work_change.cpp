#include "model/analysis/explain/work_change.h"

#include "model/analysis/settings/standard_formulas.h"

#include <cassert>
#include <cmath>

namespace cpt {
namespace {

/// Refills or stalls are evidence if there are this many times as many for each instruction.
constexpr double kTellingGrowth = 1.25;
constexpr double kLeastTellingRate = 0.1 / 1000;
/// No counter says how long page faults took. One that needs no disk takes up to about this long on
/// a small board.
constexpr Duration kLongestFault = std::chrono::microseconds(10);
/// A count must gain at least this much to have moved, since a few events more are chance.
constexpr double kLeastMove = 3;

std::optional<Measured> trusted(const Capture &capture, CounterId counter, const Job &job)
{
    constexpr double mostWhole = 1e18;
    const auto measured =
        counter == CounterId::None ? std::nullopt : capture.valueOf(counter, job.counts, job.cet);
    const bool usable = measured && measured->quality != Quality::Ambiguous && measured->value >= 0
        && measured->value < mostWhole;
    return usable ? measured : std::nullopt;
}

std::optional<CycleSplit> splitCycles(const Capture &capture, const Job &job, const Job &typical)
{
    const CounterId cycles = standardCounter(capture, "cycles");
    const CounterId instructions = standardCounter(capture, "instructions");
    const auto c = trusted(capture, cycles, job);
    const auto i = trusted(capture, instructions, job);
    const auto c0 = trusted(capture, cycles, typical);
    const auto i0 = trusted(capture, instructions, typical);
    if (!c || !i || !c0 || !i0 || i->value == 0 || i0->value == 0)
        return std::nullopt;

    const double typicalCpi = c0->value / i0->value;
    const double moreWork = (i->value - i0->value) * typicalCpi;
    if (std::abs(moreWork) > 1e18)
        return std::nullopt;
    return CycleSplit{.moreWork = std::llround(moreWork),
                      .slowerWork = std::llround(c->value - c0->value) - std::llround(moreWork),
                      .instructions = i->value,
                      .typicalInstructions = i0->value,
                      .cpi = c->value / i->value,
                      .typicalCpi = typicalCpi,
                      .quality = std::max({c->quality, i->quality, c0->quality, i0->quality})};
}

std::optional<ExtraFaults> extraFaults(const Capture &capture, const Job &job, const Job &typical)
{
    const CounterId faults = standardCounter(capture, "page_faults");
    const auto own = trusted(capture, faults, job);
    const auto usual = trusted(capture, faults, typical);
    if (!own || !usual || own->value < usual->value + 1
        || own->value < kTellingGrowth * usual->value)
        return std::nullopt;
    return ExtraFaults{std::llround(own->value), std::llround(usual->value),
                       std::max(own->quality, usual->quality)};
}

/// Returns the first counter in `parts` whose count for each instruction grew markedly.
CounterId firstGrown(const Capture &capture, const Job &job, const Job &typical,
                     const CycleSplit &split, std::initializer_list<std::string_view> parts)
{
    for (const std::string_view part : parts) {
        const CounterId counter = standardCounter(capture, part);
        const auto own = trusted(capture, counter, job);
        const auto usual = trusted(capture, counter, typical);
        if (!own || !usual)
            continue;
        const double rate = own->value / split.instructions;
        const double typicalRate = usual->value / split.typicalInstructions;
        if (rate >= kTellingGrowth * typicalRate && rate - typicalRate >= kLeastTellingRate)
            return counter;
    }
    return CounterId::None;
}

/// The work is the number of instructions if that is counted, and else the time.
std::vector<MovedCounter> movedCounters(const Capture &capture, const Job &job, const Habit &habit,
                                        double workGrowth)
{
    const std::array told{standardCounter(capture, "cycles"),
                          standardCounter(capture, "instructions"),
                          standardCounter(capture, "page_faults")};
    std::vector<MovedCounter> moved;
    for (const CounterId counter : capture.counters.ids()) {
        const auto own = trusted(capture, counter, job);
        const auto typical = trusted(capture, counter, habit.typical().value_or(job));
        if (!own || !typical || std::ranges::count(told, counter) > 0
            || own->value < kTellingGrowth * std::max(workGrowth, 1.0) * typical->value)
            continue;
        double most = typical->value;
        for (const Job &usual : habit.jobs()) {
            if (const auto value = trusted(capture, counter, usual);
                value && usual.span != job.span)
                most = std::max(most, value->value);
        }
        if (own->value >= most + kLeastMove)
            moved.push_back({counter, *own, most});
    }
    std::ranges::stable_sort(
        moved, {}, [](const MovedCounter &each) { return each.mostUsual / each.own.value; });
    return moved;
}

Cause causeOfWork(const Capture &capture, const Job &job, const Job &typical, WorkChange &change)
{
    // Faults come first, since the kernel's handling of them also counts as more or slower work.
    if (const std::optional<ExtraFaults> &faults = change.faults;
        faults && change.extraCet / (faults->own - faults->typical) < 2 * kLongestFault)
        return Cause::PageFaults;

    // Time that grew with no more cycles, as under a slower clock, is neither kind of work.
    if (!change.cycles || change.cycles->moreWork + change.cycles->slowerWork <= 0)
        return Cause::Execution;
    const CycleSplit &split = *change.cycles;
    if (split.moreWork >= split.slowerWork)
        return Cause::MoreWork;

    // The outermost cache costs the most, and its refills are also refills of the inner caches.
    change.evidence = firstGrown(capture, job, typical, split, {"l2d_refill", "cache_misses"});
    change.isSharedCache = capture.counters.contains(change.evidence);
    if (change.evidence == CounterId::None)
        change.evidence = firstGrown(capture, job, typical, split, {"l1d_refill", "l1i_refill"});
    if (change.evidence != CounterId::None)
        return Cause::CacheRefills;
    change.evidence =
        firstGrown(capture, job, typical, split,
                   {"stall_backend", "stall_frontend", "branch_misses", "dwt_lsu", "dwt_cpi"});
    return Cause::SlowerWork;
}

} // namespace

WorkChange compareWork(const Capture &capture, const Job &job, const Habit &habit)
{
    assert(habit.typical());
    const Job typical = habit.typical().value_or(job);
    WorkChange change{.extraCet = job.cet - typical.cet,
                      .cycles = job.complete() ? splitCycles(capture, job, typical) : std::nullopt,
                      .faults = extraFaults(capture, job, typical)};
    change.cause = causeOfWork(capture, job, typical, change);
    const double growth = change.cycles
        ? change.cycles->instructions / change.cycles->typicalInstructions
        : static_cast<double>(toNs(job.cet)) / static_cast<double>(toNs(typical.cet) + 1);
    change.moved = movedCounters(capture, job, habit, growth);
    return change;
}

std::optional<CacheContender> findRival(ConfiguredStore &store, const Job &job, const Job &typical,
                                        CounterId refills)
{
    const Capture &capture = store.capture();
    const auto leadUpTo = [&](const Job &each) {
        const auto previous = store.find<Job>(each.entity, each.span.start, Direction::Earlier);
        return TimeRange{std::min(previous.value_or(each).span.end, each.span.start),
                         each.span.end};
    };
    const auto extra = [](Count own, Count usual) {
        return static_cast<double>(own.value) - static_cast<double>(usual.value);
    };
    const TimeRange span = leadUpTo(job);
    const TimeRange typicalSpan = leadUpTo(typical);

    std::optional<CacheContender> rival;
    double most =
        extra(job.counts[refills].value_or(Count{}), typical.counts[refills].value_or(Count{})) / 2;
    for (const EntityId id : capture.entities.ids()) {
        const EntityKind kind = capture.entities[id].kind;
        if (id == job.entity || id == capture.entities[job.entity].caller
            || (kind != EntityKind::Task && kind != EntityKind::Isr))
            continue;
        const std::optional<Count> own = store.totals(Lane::slicesOf(id), span).count(refills);
        if (!own || extra(*own, {}) <= most)
            continue;
        const Totals before = store.totals(Lane::slicesOf(id), typicalSpan);
        const std::optional<Count> usual = before.slices() == 0 ? Count{} : before.count(refills);
        if (usual && extra(*own, *usual) > most) {
            most = extra(*own, *usual);
            rival = {id, *own, *usual, span};
        }
    }
    return rival;
}

} // namespace cpt
