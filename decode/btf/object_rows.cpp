#include "decode/btf/object_rows.h"

namespace cpt::btf {
namespace {

constexpr std::size_t kMostAwaited = 64;

EventHead operationOn(ObjectId object, EntityId by, ObjectOperation operation, std::int64_t level,
                      ObjectOutcome outcome = ObjectOutcome::Done)
{
    return {.value = level,
            .entity = by,
            .object = object,
            .kind = EventKind::Operation,
            .operation = operation,
            .outcome = outcome};
}

} // namespace

/// A note counts the processes that hold the semaphore or wait for it. The level is what is left
/// of its capacity, which shows once it has been full.
std::optional<EventHead> ObjectRows::semaphore(const Row &row, EntityId source)
{
    const auto is = [&](std::string_view word) { return equalsIgnoringCase(row.event, word); };
    const bool isUse =
        source != EntityId::None && (is("assigned") || is("waiting") || is("released"));
    std::optional<std::int64_t> users = wholeNumber(row.note);
    users = users >= 0 ? users : std::nullopt;
    const bool isFull = users > 0 && (is("lock") || is("lock_used") || is("full"));
    if (!isUse && !isFull)
        return std::nullopt;

    const ObjectId id =
        m_builder.object("btf " + std::string(row.target), {std::string(row.target)});
    KernelObject &object = m_builder.catalog().objects[id];
    if (isFull) {
        object.kind = ObjectKind::Semaphore;
        object.capacity = users;
        object.wasHeld = true;
        return std::nullopt;
    }
    std::int64_t level = kNoLevel;
    if (object.capacity && users)
        level = *object.capacity
            - std::clamp<std::int64_t>(*users - (is("released") ? 1 : 0), 0, *object.capacity);
    if (is("waiting"))
        forgetWaits(source);
    return operationOn(id, source, is("released") ? ObjectOperation::Give : ObjectOperation::Take,
                       level, is("waiting") ? ObjectOutcome::Blocked : ObjectOutcome::Done);
}

/// Each task that owns an OS event has its own.
std::optional<EventHead> ObjectRows::osEvent(const Row &row, EntityId source, const Names &names)
{
    const bool sets = equalsIgnoringCase(row.event, "set_event");
    const bool waits = equalsIgnoringCase(row.event, "wait_event");
    if (!sets && !waits && !equalsIgnoringCase(row.event, "clear_event"))
        return std::nullopt;
    EntityId &owner = m_owners.ensure(row.target, EntityId::None);
    if (const EntityId named = sets ? names.sourceNamed(row.note).process : source;
        named != EntityId::None)
        owner = named;
    const ObjectId id = m_builder.object("btf event " + std::to_string(indexOf(owner)) + ' '
                                             + std::string(row.target),
                                         {std::string(row.target), ObjectKind::EventGroup});

    if (!waits) {
        m_isSet[id] = sets;
        if (!sets)
            forgetWaits(source);
        return operationOn(id, source, sets ? ObjectOperation::Set : ObjectOperation::Clear,
                           sets ? 1 : 0);
    }
    if (m_isSet[id]) {
        forgetWaits(source);
        return operationOn(id, source, ObjectOperation::Wait, 1);
    }
    if (source != EntityId::None && m_awaited[source].events.size() < kMostAwaited)
        m_awaited[source].events.push_back(id);
    return std::nullopt;
}

std::vector<EventHead> ObjectRows::block(EntityId task)
{
    std::vector<EventHead> operations;
    if (const auto own = m_awaited.find(task); own != m_awaited.end()) {
        own->second.blocked = true;
        for (const ObjectId id : own->second.events)
            operations.push_back(
                operationOn(id, task, ObjectOperation::Wait, 0, ObjectOutcome::Blocked));
    }
    return operations;
}

std::vector<EventHead> ObjectRows::resume(EntityId task)
{
    std::vector<EventHead> operations;
    const auto own = m_awaited.find(task);
    if (own == m_awaited.end() || !own->second.blocked)
        return operations;
    for (const ObjectId id : own->second.events) {
        if (m_isSet[id] || own->second.events.size() == 1)
            operations.push_back(operationOn(id, task, ObjectOperation::Wait, 1));
    }
    m_awaited.erase(own);
    return operations;
}

} // namespace cpt::btf
