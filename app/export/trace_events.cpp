// This file writes the Trace Event format, as Perfetto and chrome://tracing read it.

#include "app/export/export.h"
#include "app/export/export_progress.h"
#include "app/export/json_writer.h"
#include "model/analysis/query/display_order.h"

#include <fmt/format.h>

#include <map>
#include <set>
#include <utility>

namespace cpt {
namespace {

enum Process { Cores = 1, Tasks, Channels, Objects };

/// Where threads keep their own ids, ours begin here, above any that Linux gives out.
constexpr std::int64_t kFirstFreeId = 10'000'000;

/// Uses only integers, since a double cannot hold the nanoseconds of a long uptime.
std::string microseconds(std::int64_t ns)
{
    return fmt::format("{}{}.{:03}", ns < 0 ? "-" : "", std::abs(ns / 1000), std::abs(ns % 1000));
}

std::int64_t rowsToWrite(ConfiguredStore &store)
{
    const Capture &capture = store.capture();
    std::int64_t rows = 0;
    for (const CoreId core : capture.cores.ids())
        rows += store.rowCount(Lane::slicesOn(core));
    for (const EntityId id : capture.entities.ids()) {
        const EntityKind kind = capture.entities[id].kind;
        if (kind == EntityKind::Task || kind == EntityKind::Runnable)
            rows += store.rowCount(Lane::slicesOf(id));
        if (kind == EntityKind::Task)
            rows += store.rowCount(Lane::jobsOf(id));
    }
    for (const ChannelId channel : channelDisplayOrder(capture))
        rows += store.rowCount(Lane::pointsOf(channel));
    for (const ObjectId object : capture.objects.ids())
        rows += store.rowCount(Lane::eventsOf(object));
    return rows;
}

class TraceEventWriter {
public:
    TraceEventWriter(ConfiguredStore &store, TimeRange range, std::ostream &out,
                     const Progress &progress)
        : m_store(store),
          m_capture(store.capture()),
          m_range(range),
          m_json(out, JsonWriter::Layout::Compact),
          m_labels(entityLabels(m_capture)),
          m_progress(progress, range.clampedTo(m_capture.span), rowsToWrite(store))
    {
        std::set<std::int64_t> taken;
        const auto fits = [](std::optional<std::int64_t> id) {
            return id > 0 && id < kFirstFreeId;
        };
        for (const EntityId id : m_capture.entities.ids()) {
            const Entity &entity = m_capture.entities[id];
            if (entity.kind != EntityKind::Task || !fits(entity.processId))
                continue;
            const std::size_t thread = threadOf(Tasks, id);
            const std::int64_t own = entity.osId.value_or(0);
            m_ownIds[thread] = {entity.processId.value_or(0),
                                fits(own) && taken.insert(own).second
                                    ? own
                                    : kFirstFreeId + static_cast<std::int64_t>(thread)};
        }
    }

    void write()
    {
        m_json.beginObject().member("displayTimeUnit", "ns").key("otherData").beginObject();
        m_json.member("source", m_capture.source)
            .member("simulated", m_capture.simulated)
            .member("time_base", kTimeBaseNames[indexOf(m_capture.timeBase)]);
        m_json.end().key("traceEvents").beginArray(JsonWriter::Layout::Lines);
        const std::string label = m_capture.simulated ? " (simulated)" : "";
        name("process_name", Cores, 0, "Cores" + label);
        name("process_name", Tasks, 0, "Tasks" + label);
        name("process_name", Channels, 0, "Channels" + label);
        for (const CoreId core : m_capture.cores.ids())
            writeCore(core);
        for (const EntityId entity : m_capture.entities.ids())
            writeEntity(entity);
        for (const ChannelId channel : channelDisplayOrder(m_capture))
            writeChannel(channel);
        if (!m_capture.objects.empty())
            name("process_name", Objects, 0, "Objects" + label);
        StringMap<int> uses;
        for (const KernelObject &object : m_capture.objects)
            ++uses[object.name];
        for (const ObjectId id : m_capture.objects.ids()) {
            const std::string &title = m_capture.objects[id].name;
            writeObject(id, uses[title] > 1 ? fmt::format("{} #{}", title, indexOf(id)) : title);
        }
        m_json.end().end();
    }

private:
    /// Thread ids are unique among all processes.
    template <typename Id>
    static std::size_t threadOf(Process process, Id id)
    {
        return 10 + indexOf(id) * 3 + static_cast<std::size_t>(process);
    }

    using Ids = std::pair<std::int64_t, std::int64_t>;

    Ids idsOf(Process process, std::size_t thread) const
    {
        if (const auto own = m_ownIds.find(thread); own != m_ownIds.end())
            return own->second;
        const std::int64_t first = m_ownIds.empty() ? 0 : kFirstFreeId;
        return {first + process, thread == 0 ? 0 : first + static_cast<std::int64_t>(thread)};
    }

    Lane begin(Lane lane)
    {
        m_progress.beginPass(m_store.rowCount(lane));
        return lane;
    }

    /// Begins an event's object, which the caller ends.
    JsonWriter &event(std::string_view phase, Process process, std::size_t thread,
                      std::string_view title, Time time)
    {
        if (phase != "M")
            m_progress.reach(time);
        const auto [pid, tid] = idsOf(process, thread);
        m_json.beginObject().member("ph", phase).member("pid", pid);
        m_json.member("tid", tid).member("name", title);
        return m_json.key("ts").literal(microseconds(toNs(time)));
    }

    /// Begins the last member of an event, which endArguments() ends together with the event.
    JsonWriter &arguments() { return m_json.key("args").beginObject(); }

    void endArguments(const Counts &counts = {})
    {
        forEachCounter(counts.known, [&](std::size_t counter) {
            const std::string &title = m_capture.counters[static_cast<CounterId>(counter)].name;
            m_json.member(title, counts.values[counter]);
            if (counts.qualityOf(counter) != Quality::Exact)
                m_json.member(title + "_quality", nameOf(counts.qualityOf(counter)));
        });
        m_json.end().end();
    }

    void name(const char *what, Process process, std::size_t thread, std::string_view text)
    {
        event("M", process, thread, what, Time());
        arguments().member("name", text);
        endArguments();
    }

    void slice(Process process, std::size_t thread, const Slice &part)
    {
        event("X", process, thread, m_labels[part.entity], part.span.start);
        m_json.key("dur").literal(microseconds(toNs(part.span.length())));
        m_json.member("cat", kEntityKindNames[indexOf(m_capture.entities[part.entity].kind)]);
        arguments().member("core", m_capture.cores[part.core].name);
        endArguments(part.counts);
    }

    void writeJob(const Job &job, TimeRange span)
    {
        const std::size_t thread = threadOf(Tasks, job.entity);
        const std::string title = m_labels[job.entity] + " jobs";
        const std::string id = fmt::format("{:#x}", ++m_jobs);
        const auto edge = [&](std::string_view phase, Time time) {
            event(phase, Tasks, thread, title, time).member("cat", "job");
            m_json.key("id2").beginObject().member("local", id).end();
        };
        edge("b", span.start);
        arguments()
            .member("cet_ns", job.cet)
            .member("preempted_ns", job.preempted())
            .member("waiting_ns", job.waiting);
        endArguments(job.counts);
        edge("e", span.end);
        m_json.end();
        if (const auto deadline = m_capture.entities[job.entity].deadline;
            deadline && job.misses(deadline))
            event("i", Tasks, thread, "Deadline missed", span.start + *deadline)
                .member("s", "t")
                .end();
    }

    void writePoint(const Point &point, std::size_t thread)
    {
        const Channel &channel = m_capture.channels[point.channel];
        const bool hasValue = point.traits.bits > 0 && channel.kind != ChannelKind::Log;
        if (channel.kind == ChannelKind::Log)
            event("i", Channels, thread, m_store.text(point.value), point.time).member("s", "t");
        else if (!channel.hasLevel())
            event("i", Channels, thread, channel.name, point.time).member("s", "t");
        else if (hasValue)
            event("C", Channels, thread, channel.name, point.time);
        else
            return;
        if (hasValue)
            arguments().member("value", point.value).end();
        m_json.end();
    }

    void writeCore(CoreId core)
    {
        const std::size_t thread = threadOf(Cores, core);
        const std::string &title = m_capture.cores[core].name;
        name("thread_name", Cores, thread, title);
        for (const Slice &whole : m_store.scan<Slice>(begin(Lane::slicesOn(core)), m_range)) {
            const Slice part = clipped(whole, m_range);
            if (!m_capture.isIdle(part.entity))
                slice(Cores, thread, part);
            if (part.counts.known == 0)
                continue;
            event("C", Cores, thread, title, part.span.start);
            arguments();
            endArguments({.known = part.counts.known, .values = part.counts.values});
        }
        for (TimeRange loss : m_store.scan<TimeRange>(Lane::lossesOn(core), m_range)) {
            loss = loss.clampedTo(m_range);
            event("X", Cores, thread, "Events lost", loss.start).member("cat", "loss");
            m_json.key("dur").literal(microseconds(toNs(loss.length()))).end();
        }
    }

    /// A runnable nests in its task on the core's track; a task has a track of its own as well.
    void writeEntity(EntityId id)
    {
        const Entity &entity = m_capture.entities[id];
        if (entity.kind == EntityKind::Runnable)
            for (const Slice &whole : m_store.scan<Slice>(begin(Lane::slicesOf(id)), m_range))
                slice(Cores, threadOf(Cores, whole.core), clipped(whole, m_range));
        if (entity.kind != EntityKind::Task)
            return;
        const std::size_t thread = threadOf(Tasks, id);
        if (m_ownIds.contains(thread) && !entity.processName.empty()
            && m_namedProcesses.insert(idsOf(Tasks, thread).first).second)
            name("process_name", Tasks, thread, entity.processName);
        name("thread_name", Tasks, thread, m_labels[id]);
        for (const Slice &whole : m_store.scan<Slice>(begin(Lane::slicesOf(id)), m_range))
            slice(Tasks, thread, clipped(whole, m_range));
        begin(Lane::jobsOf(id));
        for (const Job &job : m_store.scan<Job>(id, m_range)) {
            const TimeRange span{job.activation.value_or(job.span.start), job.span.end};
            if (job.complete() && span.clampedTo(m_range) == span)
                writeJob(job, span);
        }
    }

    void writeChannel(ChannelId id)
    {
        const Channel &channel = m_capture.channels[id];
        const std::size_t thread = threadOf(Channels, id);
        if (!channel.hasLevel())
            name("thread_name", Channels, thread, channel.name);
        begin(Lane::pointsOf(id));
        for (const Point &point : m_store.scan<Point>(id, m_range))
            writePoint(point, thread);
    }

    void writeObject(ObjectId id, const std::string &title)
    {
        std::int64_t level = kNoLevel;
        begin(Lane::eventsOf(id));
        for (const ObjectEvent &row : m_store.scan<ObjectEvent>(id, m_range)) {
            if (row.level != kNoLevel && std::exchange(level, row.level) != row.level) {
                event("C", Objects, 0, title, row.time);
                arguments().member("level", row.level);
                endArguments();
            }
            if (row.sent && m_range.contains(*row.sent))
                writeFlow(row, title);
        }
    }

    /// An arrow joins two slices. An ISR has those only on its core's track.
    void writeFlow(const ObjectEvent &row, const std::string &title)
    {
        using Track = std::pair<Process, std::size_t>;
        const auto trackOf = [&](EntityId entity, Time time) -> std::optional<Track> {
            if (entity == EntityId::None)
                return std::nullopt;
            if (m_capture.entities[entity].kind == EntityKind::Task)
                return Track(Tasks, threadOf(Tasks, entity));
            const auto run = m_store.find<Slice>(entity, time + Duration(1), Direction::Earlier);
            return run ? std::optional(Track(Cores, threadOf(Cores, run->core))) : std::nullopt;
        };
        const std::optional<Track> from = trackOf(row.sender, *row.sent);
        const std::optional<Track> to = trackOf(row.entity, row.time);
        if (!from || !to)
            return;
        ++m_flows;
        event("s", from->first, from->second, title, *row.sent);
        m_json.member("cat", "flow").member("id", m_flows).end();
        event("f", to->first, to->second, title, row.time);
        m_json.member("cat", "flow").member("id", m_flows).member("bp", "e").end();
    }

    ConfiguredStore &m_store;
    const Capture &m_capture;
    TimeRange m_range;
    JsonWriter m_json;
    IdVector<EntityId, std::string> m_labels;
    ExportProgress m_progress;
    /// The pids and tids of the threads whose processes are known, by our ids for those threads.
    std::map<std::size_t, Ids> m_ownIds;
    std::set<std::int64_t> m_namedProcesses;
    std::uint64_t m_jobs = 0;
    std::uint64_t m_flows = 0;
};

} // namespace

void writeTraceEvents(ConfiguredStore &store, TimeRange range, std::ostream &out,
                      const Progress &progress)
{
    TraceEventWriter(store, range, out, progress).write();
}

} // namespace cpt
