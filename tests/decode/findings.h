#pragma once

#include "decode/common/format.h"
#include "tests/support/imported.h"

// These functions spell out what a decoder found, for tests to compare. Times are in `unit`.
namespace cpt::test {

/// Lists each event as its name, task, core and fields, with text in quotes.
constexpr const char *kEventsWithFields =
    "SELECT v.name, e.name, c.name, (SELECT group_concat(name || '=' || quote(value), ' ') "
    "FROM event_field WHERE event_id = v.id) FROM event v LEFT JOIN entity e ON e.id = entity_id "
    "LEFT JOIN core c ON c.id = core_id ORDER BY ts_ns";

/// Returns the problems that could hide a breach, as "Kind 10..20 30..end" or "Kind anywhere".
inline QString doubtsOf(Imported &imported, Duration unit = Duration(1))
{
    const auto word = [unit](Time time) {
        if (time <= TimeRange::all().start || time >= TimeRange::all().end)
            return QString(time < Time() ? "start" : "end");
        return QString::number(time.time_since_epoch() / unit);
    };
    QStringList doubts;
    for (const Problem &problem : imported.store().capture().problems) {
        if (hiddenBy(problem.kind) == Hides::Nothing)
            continue;
        QString doubt = QString::fromUtf8(nameOf(problem.kind));
        for (const TimeRange stretch : problem.stretches)
            doubt += ' ' + word(stretch.start) + ".." + word(stretch.end);
        doubts << (problem.stretches.empty() ? doubt + " anywhere" : doubt);
    }
    return doubts.join("; ");
}

/// Returns each task's names, as "first > second > last".
inline QString namesOf(Imported &imported)
{
    QStringList tasks;
    for (const Entity &entity : imported.store().capture().entities) {
        std::string names;
        for (const std::string &former : entity.formerNames)
            names += former + " > ";
        if (entity.kind == EntityKind::Task)
            tasks << QString::fromStdString(names + entity.name);
    }
    return tasks.join("; ");
}

/// Returns the events of one kind that the capture at `path` decodes to, as "entity time".
inline QString eventsIn(const Path &path, EventKind kind, Duration unit = Duration(1))
{
    struct Sink final : EventSink, TextSink {
        void add(const EventHead &event, const Readings &) override { events.push_back(event); }
        std::int64_t addText(std::string_view) override { return 1; }
        FieldsId addFields(ChannelId, std::span<const FieldView>) override { return {}; }
        std::vector<EventHead> events;
    } sink;
    const Scratch scratch;
    const DecodeOptions options;
    const Progress progress;
    CatalogBuilder names;
    ProblemLog problems;
    CallStacks stacks;
    DecodeContext context{options, names, problems, sink, sink, stacks, progress, path.string()};
    const Input input(path, scratch.path(""), progress);
    findFormat(input, "", progress).decode(input, context);

    QStringList found;
    for (const EventHead &event : sink.events) {
        const std::string name =
            event.entity == EntityId::None ? "-" : names.catalog().entities[event.entity].name;
        if (event.kind == kind)
            found << QString("%1 %2").arg(name.c_str()).arg(event.time.time_since_epoch() / unit);
    }
    return found.join("; ");
}

inline QString eventsOf(const QByteArray &content, EventKind kind, Duration unit = Duration(1))
{
    const Scratch scratch;
    return eventsIn(scratch.write("capture", content), kind, unit);
}

} // namespace cpt::test
