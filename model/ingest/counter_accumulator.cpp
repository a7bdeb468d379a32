#include "model/ingest/counter_accumulator.h"

#include "model/core/problem_kinds.h"
#include "model/core/stretches.h"

namespace cpt {

CounterAccumulator::CounterAccumulator(const Catalog &catalog, ProblemLog &problems,
                                       const IngestPlan &plan, Output output)
    : m_catalog(catalog),
      m_problems(problems),
      m_wrapDetector(catalog, problems, plan),
      m_known(plan.outages),
      m_output(std::move(output))
{
}

void CounterAccumulator::add(const EventHead &event, const Readings &readings)
{
    if (m_declared != maskOf(m_catalog.counters.size()) - 1)
        noteCounters();
    static_cast<EventHead &>(m_current) = event;
    m_current.totals.known = m_current.totals.inferred = m_current.totals.ambiguous = 0;

    CounterMask missing = 0;
    if (event.core != CoreId::None && m_declared != 0) {
        CoreMeters &core = m_cores.ensure(event.core);
        if (const CounterMask unknown =
                readings.unsure & ~readings.taken) // Up to the next reading.
            forget(core, unknown);
        read(core, readings);
        missing = readings.taken == m_declared ? 0 : fillUnread(core);
        if (event.kind == EventKind::LossBegin || event.kind == EventKind::RecordingEnd) {
            forget(core, kAllCounters);
            missing = 0;
        }
    }

    if (missing == 0 && m_held.empty()) {
        m_output(m_current);
        return;
    }
    m_held.push_back({m_current, missing});
    if (missing != 0)
        m_cores[event.core].waiting.push_back(&m_held.back());
    releaseReady();
}

void CounterAccumulator::flush()
{
    noteCounters();
    for (CoreMeters &core : m_cores)
        forget(core, kAllCounters);
    releaseReady();
}

bool CounterAccumulator::finish(IngestPlan &plan)
{
    for (const CounterId counter : m_catalog.counters.ids()) {
        bool everRead = false;
        bool moved = false;
        for (const CoreId core : m_cores.ids()) {
            everRead |= advance(core, counter).has_value();
            moved |= advance(core, counter).value_or(0) != 0;
        }
        const std::string &name = m_catalog.counters[counter].name;
        if (!everRead) {
            m_problems.reportEach({ProblemKind::CounterMissing, {name}});
        } else if (!moved && (m_readTwice & maskOf(indexOf(counter)))
                   && !m_catalog.counters[counter].isSoftware()) {
            m_problems.reportEach({ProblemKind::CounterStuck, {name}});
            for (const CoreId core : m_cores.ids())
                m_found[{core, indexOf(counter)}].stalls = {TimeRange::all()};
        } else {
            reportStalls(counter);
        }
    }
    for (auto &[key, outages] : m_found) {
        coalesce(outages.spikes, Outages::kMost);
        plan.outages[key] = std::move(outages);
    }
    return m_wrapDetector.finish(plan);
}

void CounterAccumulator::reportStalls(CounterId counter)
{
    for (const auto &[key, outages] : m_known) {
        if (key.second != indexOf(counter))
            continue;
        for (const TimeRange stall : outages.stalls) {
            const bool fromStart = stall.start == TimeRange::all().start;
            m_problems.reportEach({.kind = ProblemKind::CounterStalled,
                                   .arguments = {m_catalog.counters[counter].name},
                                   .first = fromStart ? std::nullopt : std::optional(stall.start),
                                   .stretches = {stall}});
        }
    }
}

std::optional<std::uint64_t> CounterAccumulator::advance(CoreId core, CounterId counter) const
{
    if (!m_cores.contains(core) || !(m_cores[core].everRead & maskOf(indexOf(counter))))
        return std::nullopt;
    return m_cores[core].meters[indexOf(counter)].total;
}

void CounterAccumulator::read(CoreMeters &core, const Readings &readings)
{
    const Time now = m_current.time;
    const bool disordered = m_current.outOfOrder || core.afterDisorder;
    if (readings.taken != 0)
        core.afterDisorder = m_current.outOfOrder;

    const CounterMask continued = readings.taken & core.live;
    CounterMask ambiguous = continued & (disordered ? kAllCounters : readings.unsure);
    const CounterMask impossible =
        findJumps(core, readings, continued & ~readings.estimated & ~core.estimated);
    ambiguous |= impossible | inOutage(core, continued, &Outages::stalls);
    if (m_cycles < kMaxCounters && (continued & ~impossible & maskOf(m_cycles)) && !disordered) {
        const Meter &meter = core.meters[m_cycles];
        m_wrapDetector.noteCycles((readings.values[m_cycles] - meter.raw) & m_widthMasks[m_cycles],
                                  now - meter.time);
    }
    forEachCounter(continued & ~ambiguous & ~readings.settled, [&](std::size_t counter) {
        if (m_wrapDetector.couldWrap(counter, {core.meters[counter].time, now}))
            ambiguous |= maskOf(counter);
    });
    m_current.totals.ambiguous = ambiguous;

    const auto advance = [&](std::size_t counter) {
        Meter &meter = core.meters[counter];
        const std::uint64_t raw = readings.values[counter];
        const bool continues = (continued & maskOf(counter)) != 0;
        const std::uint64_t delta = continues && !(impossible & maskOf(counter))
            ? (raw - meter.raw) & m_widthMasks[counter]
            : 0;
        if (!continues || meter.time != now || meter.raw != raw) {
            meter.earlierRaw = continues ? meter.raw : raw;
            meter.earlierTime = continues ? meter.time : now;
        }
        meter.raw = raw;
        meter.time = now;
        m_current.totals.values[counter] = meter.total += delta;
    };
    if (core.waiting.empty()) {
        forEachCounter(readings.taken, advance);
    } else {
        forEachCounter(readings.taken, [&](std::size_t counter) {
            const Meter before = core.meters[counter];
            advance(counter);
            fillWaiting(core, counter, before, (ambiguous & maskOf(counter)) != 0);
        });
    }

    m_current.totals.known = readings.taken;
    m_current.totals.inferred = readings.estimated & readings.taken;
    core.estimated = (core.estimated & ~readings.taken) | m_current.totals.inferred;
    m_readTwice |= readings.taken & core.live;
    core.live |= readings.taken;
    core.everRead |= readings.taken;
}

/// Returns the counters that cannot have gone from their last readings to these. All that is known
/// of their advance is then that it was not negative.
CounterMask CounterAccumulator::findJumps(CoreMeters &core, const Readings &readings,
                                          CounterMask counters)
{
    CounterMask jumped = 0;
    CounterMask recovered = 0;
    CounterMask repeated = 0;
    forEachCounter(counters, [&](std::size_t counter) {
        const Meter &meter = core.meters[counter];
        const std::uint64_t raw = readings.values[counter];
        const std::uint64_t mask = m_widthMasks[counter];
        const Duration elapsed = m_current.time - meter.time;
        if (raw == meter.raw && elapsed == Duration::zero()) {
            repeated |= maskOf(counter);
        } else if (!m_wrapDetector.isPossible(counter, (raw - meter.raw) & mask, elapsed,
                                              (raw & mask) < (meter.raw & mask))) {
            jumped |= maskOf(counter);
            noteJump(meter, counter, raw);
        } else if ((core.jumped & maskOf(counter)) && meter.raw < meter.earlierRaw
                   && raw >= meter.earlierRaw) {
            recovered |= maskOf(counter); // The previous reading was too low.
        }
    });
    core.jumped = (core.jumped & (~readings.taken | repeated)) | jumped;
    return jumped | recovered | inOutage(core, counters & ~repeated, &Outages::spikes);
}

void CounterAccumulator::noteJump(const Meter &meter, std::size_t counter, std::uint64_t raw)
{
    TimeRange stretch{meter.time, m_current.time};
    // If this reading fits the last but one, it was the last that was too high.
    if (meter.earlierRaw <= raw && raw < meter.raw && meter.earlierTime < meter.time) {
        stretch.start = meter.earlierTime;
        addBounded(m_found[{m_current.core, counter}].spikes, {meter.earlierTime, meter.time},
                   Outages::kMost);
    }
    const Counter &described = m_catalog.counters[static_cast<CounterId>(counter)];
    m_problems.reportEach({.kind = ProblemKind::CounterJumped,
                           .arguments = {described.name, std::to_string(described.bits)},
                           .first = m_current.time,
                           .stretches = {stretch}});
}

/// Returns those of `counters` whose advance since their last readings overlaps a known outage.
CounterMask CounterAccumulator::inOutage(const CoreMeters &core, CounterMask counters,
                                         std::vector<TimeRange> Outages::*kind) const
{
    CounterMask found = 0;
    forEachCounter(m_known.empty() ? 0 : counters, [&](std::size_t counter) {
        const auto own = m_known.find({m_current.core, counter});
        const Time last = core.meters[counter].time;
        // An advance that only ends where the outage starts, or starts where it ends, is sound.
        const Duration inside(last < m_current.time ? 1 : 0);
        if (own != m_known.end()
            && firstTouching(own->second.*kind, {last + inside, m_current.time - inside}))
            found |= maskOf(counter);
    });
    return found;
}

/// Gives the events that waited for the reading just taken their share of the advance.
void CounterAccumulator::fillWaiting(CoreMeters &core, std::size_t counter, const Meter &before,
                                     bool ambiguous)
{
    const CounterMask bit = maskOf(counter);
    const Meter &after = core.meters[counter];
    for (auto held = core.waiting.rbegin(); held != core.waiting.rend(); ++held) {
        if (!((*held)->missing & bit))
            break;
        (*held)->missing &= ~bit;

        Counts &totals = (*held)->event.totals;
        const Time time = (*held)->event.time;
        if (time == after.time) {
            totals.values[counter] = after.total;
            m_current.totals.ambiguous &= ~bit; // The doubt lies before the earlier event.
        } else if (core.live & bit) {
            totals.values[counter] = before.total
                + scaled(after.total - before.total,
                         static_cast<std::uint64_t>(toNs(time - before.time)),
                         static_cast<std::uint64_t>(toNs(after.time - before.time)));
            totals.inferred |= bit;
        } else {
            continue;
        }
        totals.known |= bit;
        // Of several events at one instant, only the first ends the doubtful stretch.
        const auto earlier = std::next(held);
        const bool sharesInstant = earlier != core.waiting.rend() && (*earlier)->event.time == time
            && ((*earlier)->missing & bit);
        totals.ambiguous |= ambiguous && !sharesInstant ? bit : 0;
    }
}

/// Uses earlier readings of this same instant, and returns the counters that must be waited for.
CounterMask CounterAccumulator::fillUnread(const CoreMeters &core)
{
    Counts &totals = m_current.totals;
    forEachCounter(core.live & ~totals.known, [&](std::size_t counter) {
        if (core.meters[counter].time == m_current.time) {
            totals.values[counter] = core.meters[counter].total;
            totals.known |= maskOf(counter);
            totals.inferred |= core.estimated & maskOf(counter);
        }
    });
    return m_declared & ~totals.known;
}

void CounterAccumulator::forget(CoreMeters &core, CounterMask counters)
{
    core.live &= ~counters;
    for (Held *held : core.waiting)
        held->missing &= ~counters;
}

void CounterAccumulator::releaseReady()
{
    for (; !m_held.empty(); m_held.pop_front()) {
        Held &front = m_held.front();
        if (m_cores.contains(front.event.core)) {
            CoreMeters &core = m_cores[front.event.core];
            // A counter's first reading helps only events of that same instant.
            if (front.event.time < m_current.time)
                front.missing &= core.live;
            if (front.missing != 0 && m_held.size() > kMaxHeldEvents)
                forget(core, front.missing);
            if (front.missing != 0)
                return;
            if (!core.waiting.empty() && core.waiting.front() == &front)
                core.waiting.pop_front();
        }
        m_output(front.event);
    }
}

/// Takes note of counters that the decoder has declared since the last event.
void CounterAccumulator::noteCounters()
{
    const CounterMask declared = maskOf(m_catalog.counters.size()) - 1;
    forEachCounter(declared & ~m_declared, [&](std::size_t index) {
        const Counter &counter = m_catalog.counters[static_cast<CounterId>(index)];
        m_widthMasks[index] = ~std::uint64_t{0} >> (64 - counter.bits);
        if (equalsIgnoringCase(counter.name, "cycles"))
            m_cycles = index;
    });
    m_declared = declared;
}

} // namespace cpt
