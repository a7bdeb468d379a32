#include "model/analysis/listing/scheduling_events.h"
#include "model/analysis/query/tick.h"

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
          m_filter(filter)
    {
    }

    std::vector<SchedulingEvent> gather()
    {
        std::map<EntityId, std::vector<Slice>> slices;
        for (const Lane lane : eventLanes(m_capture, m_filter)) {
            if (lane.holdsSlices()) {
                for (const Slice &slice : m_store.scan<Slice>(lane, m_touching))
                    slices[slice.entity].push_back(slice);
            } else {
                addPoints(static_cast<ChannelId>(lane.owner));
            }
        }
        for (const CoreId core : m_capture.cores.ids())
            addLosses(core);
        for (const auto &[entity, own] : slices)
            addEdges(entity, own);
        for (const EntityId entity : m_capture.entities.ids()) {
            if (listsOffCore(entity)) {
                addActivations(entity);
                addReleases(entity);
            }
        }
        return std::move(m_events);
    }

private:
    bool listsOffCore(EntityId entity) const
    {
        if (m_filter.entity != EntityId::None)
            return entity == m_filter.entity;
        return m_filter.core == CoreId::None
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
        for (const Point &point : m_store.scan<Point>(channel, m_window))
            add({point.time,
                 isMark ? SchedulingEventKind::Mark : SchedulingEventKind::Value,
                 CoreId::None,
                 {.points = {point}}});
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
                     {.entity = entity},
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

    void addEdges(EntityId entity, const std::vector<Slice> &slices)
    {
        std::vector<Job> jobs;
        for (const Job &job : m_store.scan<Job>(entity, m_touching))
            jobs.push_back(job);
        std::map<Time, TimeRange> waits;
        for (TimeRange span : m_store.scan<TimeRange>(Lane::waitsOf(entity), m_window))
            waits[span.start] = span;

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
            if (const auto wait = waits.find(end); wait != waits.end())
                add({end, SchedulingEventKind::Blocked, slice.core, item, wait->second});
            else if (!finished && !runsOn(index + 1) && !m_capture.isIdle(entity) && !isCut(slice))
                add({end, exitOf(slice, item.job), slice.core, item, slice.span});
        }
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

    /// A runnable leaves with its caller, whether that is preempted or blocked.
    SchedulingEventKind exitOf(const Slice &slice, const std::optional<Job> &job) const
    {
        return job && m_capture.entities[slice.entity].kind != EntityKind::Runnable
            ? SchedulingEventKind::Preempted
            : SchedulingEventKind::SwitchedOut;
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
auto orderOf(const SchedulingEvent &event)
{
    const bool momentary = event.stretch && event.stretch->start == event.stretch->end;
    return std::tuple(event.time, momentary ? SchedulingEventKind::Lost : event.what, event.core);
}

} // namespace

std::vector<Lane> eventLanes(const Catalog &catalog, EventFilter filter)
{
    if (filter.entity != EntityId::None)
        return {Lane::slicesOf(filter.entity)};
    if (filter.core != CoreId::None)
        return {Lane::slicesOn(filter.core)};

    std::vector<Lane> lanes;
    for (const CoreId core : catalog.cores.ids())
        lanes.push_back(Lane::slicesOn(core));
    for (const ChannelId channel : catalog.channels.ids()) {
        const ChannelKind kind = catalog.channels[channel].kind;
        if (kind == ChannelKind::Mark || kind == ChannelKind::Value)
            lanes.push_back(Lane::pointsOf(channel));
    }
    return lanes;
}

std::vector<SchedulingEvent> eventsIn(ConfiguredStore &store, TimeRange window, EventFilter filter)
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
