#include "model/analysis/listing/scheduling_events.h"

#include "model/analysis/query/object_inspection.h"
#include "model/analysis/query/tick.h"
#include "model/core/problem_kinds.h"

#include <map>
#include <numeric>

namespace cpt {
namespace {

/// Gathers the events of one window.
class Gatherer {
public:
    Gatherer(ConfiguredStore &store, TimeRange window, EventFilter filter)
        : m_store(store),
          m_capture(store.capture()),
          m_window(window),
          m_touching{window.start - kTick, window.end},
          m_filter(std::move(filter))
    {
    }

    std::vector<SchedulingEvent> gather()
    {
        const EventLanes lanes = eventLanes(m_capture, m_filter);
        std::map<EntityId, std::vector<Slice>> slices;
        for (const Lane lane : lanes.slices) {
            for (const Slice &slice : m_store.scan<Slice>(lane, m_touching))
                slices[slice.entity].push_back(slice);
        }
        for (const ChannelId channel : lanes.channels)
            addPoints(channel);
        for (const ObjectId object : lanes.objects)
            addOperations(object);
        for (const CoreId core : m_capture.cores.ids())
            addLosses(core);
        for (const EntityId entity : m_capture.entities.ids()) {
            const auto own = slices.find(entity);
            if (own == slices.end() && !listsOffCore(entity))
                continue;
            std::map<Time, WaitCall> waits = waitsOf(entity);
            if (own != slices.end())
                addEdges(entity, own->second, waits);
            if (listsOffCore(entity)) {
                // A task that blocks under an ISR had left its core before.
                for (const auto &[start, wait] : waits)
                    addWait(wait, CoreId::None);
                addActivations(entity);
                addReleases(entity);
                addDormancies(entity);
            }
        }
        return std::move(m_events);
    }

private:
    bool listsOffCore(EntityId entity) const
    {
        if (m_filter.entity != EntityId::None)
            return entity == m_filter.entity;
        return m_filter.core == CoreId::None && (!m_filter.lanes || m_filter.passes(entity))
            && m_capture.entities[entity].kind != EntityKind::Runnable;
    }

    void add(SchedulingEvent event)
    {
        if (m_window.contains(event.time))
            m_events.push_back(std::move(event));
    }

    void addPoints(ChannelId channel)
    {
        const bool isMark = m_capture.channels[channel].kind == ChannelKind::Mark;
        for (const Point &point : m_store.scan<Point>(channel, m_window)) {
            if (m_filter.takes(point))
                add({point.time,
                     isMark ? SchedulingEventKind::Mark : SchedulingEventKind::Value,
                     point.core,
                     {.points = {point}},
                     {},
                     point.entity});
        }
    }

    void addOperations(ObjectId object)
    {
        for (const ObjectEvent &row : m_store.scan<ObjectEvent>(object, m_window)) {
            if (m_filter.takes(row))
                add({row.time,
                     SchedulingEventKind::Operation,
                     row.core,
                     {.entity = row.entity, .object = object, .operation = row},
                     {},
                     endsFlow(m_capture, row) ? row.sender : EntityId::None});
        }
    }

    void addDormancies(EntityId task)
    {
        for (const Dormancy &row : m_store.scan<Dormancy>(task, m_window))
            add({row.span.start,
                 row.deleted ? SchedulingEventKind::Deleted : SchedulingEventKind::Suspended,
                 CoreId::None,
                 {.entity = task, .dormancy = row},
                 row.deleted ? std::nullopt : std::optional(row.span)});
    }

    static WaitCall callOf(const Wait &wait)
    {
        return {wait.entity, wait.span,   wait.releaser,
                wait.object, wait.reason, ObjectOutcome::Blocked};
    }

    /// Returns the waits that start in the window, by their starts.
    std::map<Time, WaitCall> waitsOf(EntityId task)
    {
        std::map<Time, WaitCall> waits;
        for (const WaitCall &call : m_store.scan<WaitCall>(task, m_window)) {
            if (m_window.contains(call.span.start) && call.span.start < call.span.end)
                waits[call.span.start] = call;
        }
        for (const Wait &wait : m_store.scan<Wait>(task, m_window)) {
            if (m_window.contains(wait.span.start))
                waits.try_emplace(wait.span.start, callOf(wait));
        }
        return waits;
    }

    void addWait(const WaitCall &wait, CoreId core, const std::optional<Job> &job = {})
    {
        add({wait.span.start,
             SchedulingEventKind::Blocked,
             core,
             {.entity = wait.entity, .job = job, .object = wait.object, .wait = wait},
             wait.span});
    }

    void addLosses(CoreId core)
    {
        const bool listed = m_filter.entity == EntityId::None
            && (m_filter.core == CoreId::None || m_filter.core == core);
        for (TimeRange span : m_store.scan<TimeRange>(Lane::lossesOn(core), m_window)) {
            m_lossStarts.emplace_back(core, span.start);
            if (listed)
                add({span.start, SchedulingEventKind::Lost, core, {}, span});
        }
    }

    /// A job is filed under its start, which may lie well after the window that activates it.
    void addActivations(EntityId entity)
    {
        Time end = m_window.start;
        while (const std::optional<Job> job = m_store.find<Job>(entity, end, Direction::Later)) {
            if (job->release() >= m_window.end)
                break;
            end = job->span.start + kTick;
        }
        if (end == m_window.start)
            return;
        for (const Job &job : m_store.scan<Job>(entity, {m_window.start, end})) {
            const Inspection item{.entity = entity, .job = job};
            if (job.activation && !job.refused)
                add({*job.activation,
                     SchedulingEventKind::Activated,
                     CoreId::None,
                     item,
                     {},
                     job.activator});
            // A job that is over within a tick of the clock has no slice to give its events.
            if (job.started && job.ended && job.slices == 0 && job.span.start == job.span.end) {
                add({job.span.start, SchedulingEventKind::Started, job.core, item, job.span});
                add({job.span.end, SchedulingEventKind::Finished, job.core, item, job.span});
            }
        }
    }

    void addReleases(EntityId entity)
    {
        for (const Wait &wait : m_store.scan<Wait>(entity, m_touching)) {
            if (m_window.contains(wait.span.end) && !isCut(wait))
                add({wait.span.end,
                     SchedulingEventKind::Released,
                     CoreId::None,
                     {.entity = entity, .object = wait.object, .wait = callOf(wait)},
                     wait.span,
                     wait.releaser});
        }
    }

    /// A wait also ends where the capture loses sight of it.
    bool isCut(const Wait &wait) const
    {
        const auto startsThen = [&](const auto &loss) { return loss.second == wait.span.end; };
        return wait.releaser == EntityId::None
            && (wait.span.end >= m_capture.span.end
                || std::any_of(m_lossStarts.begin(), m_lossStarts.end(), startsThen));
    }

    /// Takes the waits that it lists out of `waits`.
    void addEdges(EntityId entity, const std::vector<Slice> &slices,
                  std::map<Time, WaitCall> &waits)
    {
        std::vector<Job> jobs;
        for (const Job &job : m_store.scan<Job>(entity, m_touching))
            jobs.push_back(job);

        const auto runsOn = [&](std::size_t next) {
            return next > 0 && next < slices.size() && slices[next - 1].core == slices[next].core
                && slices[next - 1].span.end == slices[next].span.start;
        };
        for (std::size_t index = 0; index < slices.size(); ++index) {
            const Slice &slice = slices[index];
            const Inspection item{.entity = entity, .slice = slice, .job = jobOf(slice, jobs)};
            const SchedulingEventKind entry = entryOf(slice, item.job);
            if (entry == SchedulingEventKind::Started || !runsOn(index))
                add({slice.span.start, entry, slice.core, item, slice.span});

            const Time end = slice.span.end;
            const bool finished = item.job && item.job->ended && item.job->span.end == end;
            if (finished)
                add({end, SchedulingEventKind::Finished, slice.core, item, slice.span});
            if (const auto wait = waits.extract(end))
                addWait(wait.mapped(), slice.core, finished ? std::nullopt : item.job);
            else if (!finished && !runsOn(index + 1) && !m_capture.isIdle(entity) && !isCut(slice))
                addExit(item);
        }
    }

    /// A runnable leaves with its caller, whether that is preempted or blocked. A task that is
    /// suspended or deleted is not ready, and so is not preempted.
    void addExit(const Inspection &item)
    {
        const Slice &slice = *item.slice;
        if (!m_window.contains(slice.span.end))
            return;
        const bool isPreempted = item.job
            && m_capture.entities[slice.entity].kind != EntityKind::Runnable
            && !m_store.hasRows(Lane::dormancyOf(slice.entity),
                                {slice.span.end, slice.span.end + kTick});
        add({slice.span.end,
             isPreempted ? SchedulingEventKind::Preempted : SchedulingEventKind::SwitchedOut,
             slice.core, item, slice.span,
             isPreempted ? successorOf(slice, *item.job) : EntityId::None});
    }

    /// Returns what ran next on the core. The OS may take some time to switch, but what comes after
    /// a gap counts only if nothing can have run unseen.
    EntityId successorOf(const Slice &slice, const Job &job)
    {
        const auto next = m_store.find<Slice>(slice.core, slice.span.end, Direction::Later);
        if (!next || next->entity == slice.entity || m_capture.isIdle(next->entity))
            return EntityId::None;
        const TimeRange gap{slice.span.end, next->span.start};
        const bool isSure = gap.start == gap.end
            || (gap.end < job.span.end && !m_store.hasRows(Lane::lossesOn(slice.core), gap)
                && std::ranges::count(m_capture.problems, ProblemKind::OnlySomeThreads,
                                      &Problem::kind)
                    == 0);
        return isSure ? next->entity : EntityId::None;
    }

    /// Returns the job that a slice is part of. An ISR's jobs overlap if it runs on several cores,
    /// so its job must have begun on the slice's core.
    std::optional<Job> jobOf(const Slice &slice, const std::vector<Job> &jobs) const
    {
        const bool isIsr = m_capture.entities[slice.entity].kind == EntityKind::Isr;
        const auto later = std::partition_point(jobs.begin(), jobs.end(), [&](const Job &job) {
            return job.span.start <= slice.span.start;
        });
        const auto found =
            std::find_if(std::make_reverse_iterator(later), jobs.rend(), [&](const Job &job) {
                return job.started && job.span.end >= slice.span.end
                    && (!isIsr || job.core == slice.core);
            });
        return found == jobs.rend() ? std::nullopt : std::optional(*found);
    }

    static SchedulingEventKind entryOf(const Slice &slice, const std::optional<Job> &job)
    {
        if (!job || (job->beganUnseen() && job->span.start == slice.span.start))
            return SchedulingEventKind::SwitchedIn;
        return job->span.start == slice.span.start ? SchedulingEventKind::Started
                                                   : SchedulingEventKind::Resumed;
    }

    bool isCut(const Slice &slice) const
    {
        return slice.span.end >= m_capture.span.end
            || std::find(m_lossStarts.begin(), m_lossStarts.end(),
                         std::pair(slice.core, slice.span.end))
            != m_lossStarts.end();
    }

    ConfiguredStore &m_store;
    const Capture &m_capture;
    TimeRange m_window;
    TimeRange m_touching; ///< Also covers the rows that end where the window starts.
    EventFilter m_filter;
    std::vector<std::pair<CoreId, Time>> m_lossStarts;
    std::vector<SchedulingEvent> m_events;
};

/// The kinds of event are declared in the order that they take within an instant. A slice of no
/// length goes between the exits and the entries, so that its edges stay in their gathered order.
/// An operation that takes something needs its task on the core, and so follows the entries.
auto orderOf(const SchedulingEvent &event)
{
    SchedulingEventKind place = event.what;
    if (const std::optional<ObjectEvent> &row = event.item.operation)
        place = consumes(row->operation) && row->outcome != ObjectOutcome::Blocked
            ? SchedulingEventKind::Mark
            : place;
    else if (event.stretch && event.stretch->start == event.stretch->end)
        place = SchedulingEventKind::Lost;
    return std::tuple(event.time, place, event.core);
}

} // namespace

std::string_view SchedulingEvent::name() const
{
    // These are in the order of SchedulingEventKind and of WaitReason.
    constexpr std::array<std::string_view, indexOf(SchedulingEventKind::Value) + 1> kinds{
        "",          "finished", "blocked",     "suspended",    "deleted",
        "activated", "released", "preempted",   "switched-out", "lost",
        "started",   "resumed",  "switched-in", "mark",         "value"};
    constexpr std::array<std::string_view, kWaitReasonNames.size()> waits{
        "blocked", "waits-for-input", "waits-for-room", "sleeps", "waits-for-period"};
    if (item.operation)
        return kObjectOperationNames[indexOf(item.operation->operation)];
    return what == SchedulingEventKind::Blocked && item.wait ? waits[indexOf(item.wait->reason)]
                                                             : kinds[indexOf(what)];
}

EventLanes eventLanes(const Catalog &catalog, const EventFilter &filter)
{
    EventLanes lanes;
    if (filter.entity != EntityId::None) {
        lanes.slices = {Lane::slicesOf(filter.entity)};
        if (catalog.entities[filter.entity].kind == EntityKind::Runnable)
            return lanes;
    }
    for (const EntityId id : filter.lanes ? catalog.entities.ids() : std::vector<EntityId>()) {
        if (filter.passes(id) && catalog.entities[id].kind != EntityKind::Runnable)
            lanes.slices.push_back(Lane::slicesOf(id));
    }
    for (const CoreId core : catalog.cores.ids()) {
        if (!filter.isSet() || core == filter.core)
            lanes.slices.push_back(Lane::slicesOn(core));
    }
    for (const ChannelId channel : catalog.channels.ids()) {
        const ChannelKind kind = catalog.channels[channel].kind;
        if (kind == ChannelKind::Mark || kind == ChannelKind::Value)
            lanes.channels.push_back(channel);
    }
    lanes.objects = catalog.objects.ids();
    return lanes;
}

std::vector<SchedulingEvent> eventsIn(ConfiguredStore &store, TimeRange window,
                                      const EventFilter &filter)
{
    std::vector<SchedulingEvent> gathered = Gatherer(store, window, filter).gather();

    // Events are large, so each is moved only once.
    std::vector<std::size_t> order(gathered.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t left, std::size_t right) {
        return orderOf(gathered[left]) < orderOf(gathered[right]);
    });
    std::vector<SchedulingEvent> events;
    events.reserve(order.size());
    for (const std::size_t index : order)
        events.push_back(std::move(gathered[index]));
    return events;
}

} // namespace cpt
