#include "decode/systemview/objects.h"

#include <utility>

namespace cpt::systemview {
namespace {

constexpr std::size_t kMostUnsureSlots = 64;

bool isMadeFromQueue(ObjectKind kind)
{
    return kind == ObjectKind::Queue || kind == ObjectKind::Semaphore || kind == ObjectKind::Mutex;
}

} // namespace

ObjectId Objects::at(std::uint32_t address, ObjectKind kind)
{
    ObjectId &known = m_byAddress.try_emplace(address, ObjectId::None).first->second;
    if (known == ObjectId::None || kindOf(known) != kind || m_unsure.contains(known))
        known = m_names.object(address, kind);
    return known;
}

ObjectId Objects::queueAt(std::uint32_t address, std::optional<ObjectKind> shown)
{
    ObjectId &known = m_byAddress.try_emplace(address, ObjectId::None).first->second;
    if (known == ObjectId::None || !isMadeFromQueue(kindOf(known))) {
        known = m_names.object(address, std::nullopt);
        if (kindOf(known) == ObjectKind::Queue)
            m_unsure.try_emplace(known);
    }
    if (!shown)
        return known;
    const bool isQueue = kindOf(known) == ObjectKind::Queue;
    if (m_unsure.contains(known) || (shown == ObjectKind::Mutex && !isQueue))
        learnKind(address, *shown);
    else if (isQueue != (shown == ObjectKind::Queue)) // The address has been used again.
        known = m_names.object(address, shown);
    return known;
}

void Objects::learnKind(std::uint32_t address, ObjectKind kind)
{
    const ObjectId object = m_byAddress[address];
    m_names.setKind(address, object, kind);
    if (const auto waiting = m_unsure.extract(object)) {
        for (const Backlog::Slot slot : waiting.mapped())
            settle(slot);
    }
}

void Objects::settle(Backlog::Slot slot)
{
    if (EventHead *event = m_backlog.find(slot); event && event->object != ObjectId::None) {
        const auto unsure = m_unsure.find(event->object);
        if (unsure != m_unsure.end() && unsure->second.size() < kMostUnsureSlots)
            return unsure->second.push_back(slot);
        const ObjectKind kind = kindOf(event->object);
        if (kind == ObjectKind::Semaphore || kind == ObjectKind::Mutex) {
            if (supplies(event->operation))
                event->operation = ObjectOperation::Give;
            else if (consumes(event->operation))
                event->operation = ObjectOperation::Take;
        }
        if (kind == ObjectKind::Mutex)
            event->value = kNoLevel;
    }
    m_backlog.release(slot);
}

bool Objects::follow(const EventHead &event)
{
    State &state = stateOf(event.object);
    const bool isDone = event.outcome == ObjectOutcome::Done;
    const bool isHolder = state.holder == event.entity && event.entity != EntityId::None;
    const ObjectKind kind = kindOf(event.object);
    if (event.operation == ObjectOperation::Create || event.operation == ObjectOperation::Reset) {
        state.count = state.depth = 0;
        state.wasEmpty = kind != ObjectKind::Semaphore;
        state.holder = EntityId::None;
    } else if (supplies(event.operation) && isDone) {
        if (kind == ObjectKind::Mutex && isHolder && --state.depth > 0)
            return false;
        state.wasHeld |= isHolder && kind == ObjectKind::Semaphore;
        state.holder = EntityId::None;
        ++state.count;
    } else if (consumes(event.operation) && isDone) {
        state.depth = kind == ObjectKind::Mutex && isHolder ? state.depth + 1 : 1;
        state.holder = event.entity;
        state.count = event.level() == 0 ? 0 : std::max<std::int64_t>(state.count - 1, 0);
        return state.depth == 1;
    } else if (consumes(event.operation)) {
        state.count = 0;
        state.wasEmpty = true;
    }
    return true;
}

} // namespace cpt::systemview
