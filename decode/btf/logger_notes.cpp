#include "decode/btf/logger_notes.h"

#include "decode/common/address_name.h"

namespace cpt::btf {

std::optional<EventHead> LoggerNotes::read(const Row &row)
{
    if (row.target == "queue")
        return onObject(ObjectKind::Queue, row.note);
    if (row.target == "sem")
        return onObject(ObjectKind::Semaphore, row.note);
    if (row.target == "mutex")
        return onObject(ObjectKind::Mutex, row.note);
    if (row.target == "task")
        return onTask(row.note);
    if (row.target == "interval_start" || row.target == "interval_stop")
        return onInterval(row.target == "interval_start", row.note);
    return std::nullopt;
}

/// The loggers note only the calls of tasks that succeed.
std::optional<EventHead> LoggerNotes::onObject(ObjectKind kind, std::string_view note)
{
    using enum ObjectOperation;
    const bool isQueue = kind == ObjectKind::Queue;
    const std::array<std::pair<std::string_view, ObjectOperation>, 4> verbs{
        {{"create", Create},
         {"delete", Delete},
         {isQueue ? "send" : "give", isQueue ? Send : Give},
         {isQueue ? "recv" : "take", isQueue ? Receive : Take}}};
    const auto *verb =
        std::ranges::find(verbs, takeWord(note), [](const auto &each) { return each.first; });
    const std::optional<std::int64_t> address = parseInteger(trimmed(note));
    if (verb == verbs.end() || !address)
        return std::nullopt;
    const std::string name = addressName(kind, static_cast<std::uint64_t>(*address));
    return EventHead{.object = m_builder.object("btf logger " + name, {name, kind}),
                     .kind = EventKind::Operation,
                     .operation = verb->second};
}

std::optional<EventHead> LoggerNotes::onTask(std::string_view note)
{
    const std::string_view verb = takeWord(note);
    const std::size_t open = note.rfind('[');
    const std::size_t close = note.rfind(']');
    if (close == std::string_view::npos || open > close)
        return std::nullopt;
    const std::optional<std::uint64_t> id = parseDigits(note.substr(open + 1, close - open - 1));
    const std::string_view rest = trimmed(note.substr(close + 1));
    const std::optional<std::int64_t> priority =
        rest.starts_with("pri:") ? parseInteger(rest.substr(4)) : std::nullopt;
    const bool setsPriority = priority
        && (verb == "set_priority" || verb == "priority_inherit" || verb == "priority_disinherit");
    if (!id || (!setsPriority && verb != "suspend" && verb != "resume" && verb != "delete"))
        return std::nullopt;

    const EntityId task =
        m_names.target(EntityKind::Task, fmt::format("({}){}", *id, trimmed(note.substr(0, open))))
            .entity;
    if (setsPriority) {
        Entity &entity = m_builder.catalog().entities[task];
        entity.priorityChannel = m_builder.channel({entity.name + " priority", ChannelKind::Value},
                                                   fmt::format("btf priority {}", *id));
        return EventHead{.value = *priority,
                         .channel = entity.priorityChannel,
                         .kind = EventKind::Point,
                         .point = {.bits = 64}};
    }
    if (verb == "suspend") {
        m_suspended.insert(task);
        return EventHead{.entity = task, .kind = EventKind::Dormant};
    }
    m_suspended.erase(task);
    return EventHead{.entity = task,
                     .kind = verb == "resume" ? EventKind::Release : EventKind::Delete};
}

/// The note is the interval's number, and in later versions the running task's id.
std::optional<EventHead> LoggerNotes::onInterval(bool starts, std::string_view note)
{
    const std::optional<std::uint64_t> number = parseDigits(takeWord(note));
    if (!number)
        return std::nullopt;
    const std::string name = fmt::format("Interval {}", *number);
    return EventHead{.entity = m_builder.entity("btf logger " + name, {name, EntityKind::Runnable}),
                     .kind = starts ? EventKind::RunnableEnter : EventKind::RunnableExit,
                     .entry = EntryKind::Start,
                     .leave = LeaveReason::Finished};
}

} // namespace cpt::btf
