// The Trace Event format, as Perfetto and chrome://tracing read it.

#include "app/export/export.h"
#include "app/export/export_progress.h"
#include "model/analysis/query/display_order.h"

#include <fmt/format.h>

#include <utility>

namespace cpt {
namespace {

enum Process { Cores = 1, Tasks, Channels };

/// Names hold no control characters.
std::string jsonText(std::string_view text)
{
    std::string json = "\"";
    for (const char letter : text)
        (json += letter == '"' || letter == '\\' ? "\\" : "") += letter;
    return json + '"';
}

/// In integers, since a double cannot hold the nanoseconds of a long uptime.
std::string microseconds(std::int64_t ns)
{
    return fmt::format("{}{}.{:03}", ns < 0 ? "-" : "", std::abs(ns / 1000), std::abs(ns % 1000));
}

std::int64_t rowsToWrite(Store &store)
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
    return rows;
}

class TraceEventWriter {
public:
    TraceEventWriter(Store &store, TimeRange range, std::ostream &out, const Progress &progress)
        : m_store(store),
          m_capture(store.capture()),
          m_range(range),
          m_out(out),
          m_labels(entityLabels(m_capture)),
          m_progress(progress, range.clampedTo(m_capture.span), rowsToWrite(store))
    {
    }

    void write()
    {
        m_out << fmt::format(
            R"({{"displayTimeUnit":"ns","otherData":{{"source":{},"simulated":{},"time_base":"{}"}},"traceEvents":[)",
            jsonText(m_capture.source), m_capture.simulated,
            kTimeBaseNames[indexOf(m_capture.timeBase)]);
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
        m_out << "\n]}\n";
    }

private:
    /// Thread ids are unique among all processes.
    template <typename Id>
    static std::size_t threadOf(Process process, Id id)
    {
        return 10 + indexOf(id) * 3 + static_cast<std::size_t>(process);
    }

    Lane begin(Lane lane)
    {
        m_progress.beginPass(m_store.rowCount(lane));
        return lane;
    }

    void event(char phase, Process process, std::size_t thread, std::string_view title, Time time,
               const std::string &rest)
    {
        if (phase != 'M')
            m_progress.reach(time);
        m_out << std::exchange(m_separator, ",\n")
              << fmt::format(R"({{"ph":"{}","pid":{},"tid":{},"name":{},"ts":{}{}}})", phase,
                             static_cast<int>(process), thread, jsonText(title),
                             microseconds(toNs(time)), rest);
    }

    void name(const char *what, Process process, std::size_t thread, std::string_view text)
    {
        event('M', process, thread, what, Time(),
              fmt::format(R"(,"args":{{"name":{}}})", jsonText(text)));
    }

    std::string countsOf(const Counts &counts) const
    {
        std::string fields;
        forEachCounter(counts.known, [&](std::size_t counter) {
            const std::string &title = m_capture.counters[static_cast<CounterId>(counter)].name;
            fields += fmt::format(",{}:{}", jsonText(title), counts.values[counter]);
            if (counts.qualityOf(counter) != Quality::Exact)
                fields += fmt::format(R"(,{}:"{}")", jsonText(title + "_quality"),
                                      nameOf(counts.qualityOf(counter)));
        });
        return fields;
    }

    void slice(Process process, std::size_t thread, const Slice &part)
    {
        event('X', process, thread, m_labels[part.entity], part.span.start,
              fmt::format(R"(,"dur":{},"cat":"{}","args":{{"core":{}{}}})",
                          microseconds(toNs(part.span.length())),
                          kEntityKindNames[indexOf(m_capture.entities[part.entity].kind)],
                          jsonText(m_capture.cores[part.core].name), countsOf(part.counts)));
    }

    void writeCore(CoreId core)
    {
        const std::size_t thread = threadOf(Cores, core);
        const std::string &title = m_capture.cores[core].name;
        name("thread_name", Cores, thread, title);
        m_store.forEachSlice(begin(Lane::slicesOn(core)), m_range, [&](const Slice &whole) {
            const Slice part = clipped(whole, m_range);
            if (!m_capture.isIdle(part.entity))
                slice(Cores, thread, part);
            if (part.counts.known != 0)
                event(
                    'C', Cores, thread, title, part.span.start,
                    fmt::format(R"(,"args":{{{}}})",
                                countsOf({.known = part.counts.known, .values = part.counts.values})
                                    .substr(1)));
        });
        m_store.forEachSpan(Lane::lossesOn(core), m_range, [&](TimeRange loss) {
            loss = loss.clampedTo(m_range);
            event('X', Cores, thread, "Events lost", loss.start,
                  R"(,"cat":"loss","dur":)" + microseconds(toNs(loss.length())));
        });
    }

    /// A runnable nests in its task on the core's track; a task has a track of its own as well.
    void writeEntity(EntityId id)
    {
        const Entity &entity = m_capture.entities[id];
        if (entity.kind == EntityKind::Runnable)
            m_store.forEachSlice(begin(Lane::slicesOf(id)), m_range, [&](const Slice &whole) {
                slice(Cores, threadOf(Cores, whole.core), clipped(whole, m_range));
            });
        if (entity.kind != EntityKind::Task)
            return;
        const std::size_t thread = threadOf(Tasks, id);
        name("thread_name", Tasks, thread, m_labels[id]);
        m_store.forEachSlice(begin(Lane::slicesOf(id)), m_range, [&](const Slice &whole) {
            slice(Tasks, thread, clipped(whole, m_range));
        });
        begin(Lane::jobsOf(id));
        m_store.forEachJob(id, m_range, [&](const Job &job) {
            const TimeRange span{job.activation.value_or(job.span.start), job.span.end};
            if (!job.complete() || span.clampedTo(m_range) != span)
                return;
            const std::string key =
                fmt::format(R"(,"cat":"job","id2":{{"local":"{:#x}"}})", ++m_jobs);
            const std::string title = m_labels[id] + " jobs";
            event(
                'b', Tasks, thread, title, span.start,
                key
                    + fmt::format(R"(,"args":{{"cet_ns":{},"preempted_ns":{},"waiting_ns":{}{}}})",
                                  toNs(job.cet), toNs(job.preempted()), toNs(job.waiting),
                                  countsOf(job.counts)));
            event('e', Tasks, thread, title, span.end, key);
            if (job.misses(entity.deadline))
                event('i', Tasks, thread, "Deadline missed", span.start + *entity.deadline,
                      R"(,"s":"t")");
        });
    }

    void writeChannel(ChannelId id)
    {
        const Channel &channel = m_capture.channels[id];
        const std::size_t thread = threadOf(Channels, id);
        if (!channel.hasLevel())
            name("thread_name", Channels, thread, channel.name);
        begin(Lane::pointsOf(id));
        m_store.forEachPoint(id, m_range, [&](const Point &point) {
            const std::string value =
                point.traits.bits > 0 ? fmt::format(R"(,"args":{{"value":{}}})", point.value) : "";
            if (channel.kind == ChannelKind::Log)
                event('i', Channels, thread, m_store.text(point.value), point.time, R"(,"s":"t")");
            else if (!channel.hasLevel())
                event('i', Channels, thread, channel.name, point.time, R"(,"s":"t")" + value);
            else if (!value.empty())
                event('C', Channels, thread, channel.name, point.time, value);
            return true;
        });
    }

    Store &m_store;
    const Capture &m_capture;
    TimeRange m_range;
    std::ostream &m_out;
    IdVector<EntityId, std::string> m_labels;
    ExportProgress m_progress;
    const char *m_separator = "\n";
    std::uint64_t m_jobs = 0;
};

} // namespace

void writeTraceEvents(Store &store, TimeRange range, std::ostream &out, const Progress &progress)
{
    TraceEventWriter(store, range, out, progress).write();
}

} // namespace cpt
