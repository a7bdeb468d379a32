#include "model/ingest/ingest.h"
#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt {
namespace {

/// Syncs and errors say nothing of the target, and a port's text only repeats its packets.
bool isNews(const Catalog &catalog, ChannelId id)
{
    const Channel &channel = catalog.channels[id];
    return channel.kind != ChannelKind::Transport
        && (channel.parent == ChannelId::None
            || catalog.channels[channel.parent].kind == ChannelKind::Transport);
}

bool isKeptForEachCounter(ProblemKind kind)
{
    return hiddenBy(kind) == Hides::Counts || kind == ProblemKind::CounterAmbiguous
        || kind == ProblemKind::CounterMissing || kind == ProblemKind::CycleRateUnknown;
}

Shares completed(Shares shares, std::uint64_t whole)
{
    shares.whole = whole;
    shares.unknown = whole - shares.task - shares.isr - shares.idle;
    return shares;
}

} // namespace

Ingest::Ingest(Catalog &catalog, RowSink &rows, const IngestPlan &plan, const Path &scratchFolder)
    : m_catalog(catalog),
      m_rows(rows),
      m_plan(plan),
      m_inactivities(catalog),
      m_clockStalls(catalog, m_problems),
      m_counterStalls(catalog),
      m_tracker(catalog, m_problems, *this, m_inactivities),
      m_tieBreaker(m_tracker),
      m_accumulator(catalog, m_problems, plan,
                    [this](const CountedEvent &event) { m_tieBreaker.add(event); }),
      m_sorter(m_accumulator, plan, scratchFolder),
      m_runs(m_problems, [this](const EventHead &event, const Readings &readings) {
          addInRun(event, readings);
      })
{
}

void Ingest::adopt(Catalog newer)
{
    for (const EntityId id : m_catalog.entities.ids()) {
        newer.entities[id].caller = m_catalog.entities[id].caller;
        newer.entities[id].migrates = m_catalog.entities[id].migrates;
        newer.entities[id].marksJobs |= m_catalog.entities[id].marksJobs;
    }
    for (const ObjectId id : m_catalog.objects.ids())
        newer.objects[id].wasHeld = m_catalog.objects[id].wasHeld;
    m_catalog = std::move(newer);
}

void Ingest::add(const EventHead &event, const Readings &readings)
{
    if (!m_runs.takes(event, readings))
        addInRun(event, readings);
}

void Ingest::addInRun(const EventHead &event, const Readings &readings)
{
    const bool bookkeeping = event.kind == EventKind::Tick || event.kind == EventKind::LossBegin
        || event.kind == EventKind::LossEnd || event.kind == EventKind::RecordingEnd
        || event.kind == EventKind::ChannelLoss || event.kind == EventKind::Restart
        || event.kind == EventKind::Note
        || (event.kind == EventKind::Point && !isNews(m_catalog, event.channel));
    m_events += bookkeeping ? 0 : 1;
    m_span.start = std::min(m_span.start, event.time);
    m_inputEnd = std::max(m_inputEnd, event.time);

    if (event.kind == EventKind::Tick && event.core == CoreId::None)
        return; // It only dates the capture, and so may come at any point.
    if (isRowAlready(event)) {
        if (!m_rows.addIfRow(event))
            m_rows.add(Point::of(event));
        return;
    }
    if (event.core != CoreId::None) {
        std::optional<Time> &latest = m_latest.ensure(event.core);
        // A decoder may learn only from a later event where a loss began.
        if (event.kind == EventKind::LossBegin && event.time < latest)
            return m_sorter.add(event, readings);
        if (const Time before = std::exchange(latest, event.time).value_or(event.time);
            event.time < before) {
            // The problem has no stretch, since sorting mixes the events between the two times, and
            // the wrong event may belong anywhere.
            m_problems.report({.kind = ProblemKind::TimeBackwards,
                               .arguments = {m_catalog.cores[event.core].name},
                               .first = event.time});
            EventHead flagged = event;
            flagged.outOfOrder = true;
            m_sorter.add(flagged, readings);
            return;
        }
    }
    m_sorter.add(event, readings);
}

/// Returns whether an event can skip sorting, as it has no core and is in order on its channel.
bool Ingest::isRowAlready(const EventHead &event)
{
    if (event.core != CoreId::None || event.channel == ChannelId::None
        || event.kind == EventKind::Sample)
        return false;
    std::optional<Time> &end = m_channelEnds.ensure(event.channel);
    if (end && event.time < *end)
        return false;
    end = event.time;
    return true;
}

void Ingest::endInput()
{
    m_runs.endInput();
    for (const CoreId core : m_latest.ids()) {
        if (m_latest[core])
            m_sorter.add({.time = m_inputEnd, .core = core, .kind = EventKind::RecordingEnd}, {});
    }
    m_span.end = std::max(m_span.end, m_inputEnd);
    m_latest = {};
    m_inputEnd = Time::min();
}

StoredCapture Ingest::finish(ProblemLog problems, const Progress &progress)
{
    endInput();
    if (m_span.start > m_span.end)
        m_span = {};
    m_sorter.finish(progress);
    m_accumulator.flush();
    m_tieBreaker.flush();
    m_tracker.finish(m_span.end);
    m_clockStalls.finish();
    judgeCounters(!problems.has(ProblemKind::OnlySomeThreads));
    judgeCapture(!problems.has(ProblemKind::OnlySomeThreads));
    if (m_runs.hasShifted())
        problems.forgetStretches();
    for (Problem &problem : m_problems.problems()) {
        if (isKeptForEachCounter(problem.kind))
            problems.reportEach(std::move(problem));
        else
            problems.report(std::move(problem));
    }

    StoredCapture capture;
    static_cast<Catalog &>(capture) = m_catalog;
    capture.span = m_span;
    capture.events = m_events;
    capture.totals = totals();
    capture.inactivities = m_inactivities.take();
    capture.clockStandsStill = problems.has(ProblemKind::ClockStuck);
    capture.problems = problems.problems();
    return capture;
}

/// Passes on the tracker's rows, and shows them to the detectors that need them.
void Ingest::addAny(AnyRow row)
{
    if (const auto *slice = std::get_if<const Slice *>(&row))
        return addSlice(**slice);
    if (const auto *job = std::get_if<const Job *>(&row))
        return addJob(**job);
    if (const auto *dormancy = std::get_if<const Dormancy *>(&row))
        m_inactivities.addDormancy((*dormancy)->entity, (*dormancy)->span);
    if (const auto *loss = std::get_if<const CoreLoss *>(&row))
        m_inactivities.addLoss((*loss)->span.end);
    m_rows.addAny(row);
}

void Ingest::addSlice(const Slice &slice)
{
    m_rows.add(slice);

    const EntityKind kind = m_catalog.entities[slice.entity].kind;
    if (kind == EntityKind::Runnable)
        return;
    m_clockStalls.addSlice(slice);
    if (kind != EntityKind::Idle && slice.counts.known != 0)
        m_counterStalls.addSlice(slice);
    auto share = kind == EntityKind::Task ? &Shares::task : &Shares::idle;
    share = kind == EntityKind::Isr ? &Shares::isr : share;

    Ledger &ledger = m_ledgers.ensure(slice.core);
    ledger.time.*share += static_cast<std::uint64_t>(toNs(slice.span.length()));
    forEachCounter(slice.counts.known, [&](std::size_t counter) {
        ledger.counters[counter].*share += slice.counts.values[counter];
    });
}

void Ingest::addJob(const Job &job)
{
    m_inactivities.addJob(job);
    m_showsJobs = m_showsJobs
        || ((job.ended || job.activation)
            && m_catalog.entities[job.entity].kind == EntityKind::Task);
    if (!m_clockStalls.addJob(job))
        return m_rows.add(job);
    Job shortened = job;
    (job.activation ? shortened.partial : shortened.doubtful) = true;
    m_rows.add(shortened);
}

/// An outage shows only after the counts that it spoils, so finding the first one makes the import
/// start again.
void Ingest::judgeCounters(bool seesAllThreads)
{
    IngestPlan better = m_plan;
    const bool ratesHold = m_accumulator.finish(better);
    // The counters of single threads often leave out the kernel, where a thread may stay for long.
    if (seesAllThreads)
        m_counterStalls.finish(m_span.end, better);
    if (!m_plan.outages.empty())
        better.outages = m_plan.outages;
    if (!ratesHold || better.outages.size() != m_plan.outages.size())
        throw ImportRestart(std::move(better));
}

/// Reports what only the whole capture can show.
void Ingest::judgeCapture(bool seesAllThreads)
{
    const auto has = [&](EntityKind kind) {
        return std::any_of(m_catalog.entities.begin(), m_catalog.entities.end(),
                           [&](const Entity &entity) { return entity.kind == kind; });
    };
    if (m_events > 1 && m_span.start == m_span.end)
        m_problems.report({ProblemKind::ClockStuck, {}, m_span.start});
    if (m_catalog.entities.empty())
        m_problems.report({ProblemKind::NoScheduling});
    else if (m_ledgers.empty() && m_span.start < m_span.end && !has(EntityKind::Runnable))
        m_problems.report({ProblemKind::NoSwitches});
    else if (seesAllThreads && !m_ledgers.empty() && has(EntityKind::Task)
             && !has(EntityKind::Idle))
        m_problems.report({ProblemKind::NoIdle});
    const auto runsTasks = [](const Ledger &ledger) { return ledger.time.task > 0; };
    if (seesAllThreads && !m_showsJobs && std::ranges::any_of(m_ledgers, runsTasks))
        m_problems.report({ProblemKind::NoWakeups});
}

std::vector<CoreTotal> Ingest::totals()
{
    std::vector<CoreTotal> totals;
    const auto span = static_cast<std::uint64_t>(toNs(m_span.length()));
    for (const CoreId core : m_catalog.cores.ids()) {
        const Ledger &ledger = m_ledgers.ensure(core);
        totals.push_back({core, CounterId::None, completed(ledger.time, span)});
        for (const CounterId counter : m_catalog.counters.ids()) {
            if (const auto whole = m_accumulator.advance(core, counter))
                totals.push_back(
                    {core, counter, completed(ledger.counters[indexOf(counter)], *whole)});
        }
    }
    return totals;
}

} // namespace cpt
