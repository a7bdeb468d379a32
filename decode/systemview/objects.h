#pragma once

#include "decode/systemview/backlog.h"
#include "decode/systemview/names.h"

namespace cpt::systemview {

/// Finds the kernel object at an address, and follows what the calls on it leave unsaid.
class Objects {
public:
    /// Holds what the operations since the last loss have shown.
    struct State {
        std::int64_t count = 0; ///< The object holds at least this many messages or units.
        bool wasEmpty = false;  ///< If so, the count is exact.
        EntityId holder = EntityId::None;
        std::int64_t depth = 0;  ///< How often the holder has taken it.
        bool wasHeld = false;    ///< A task took it and then gave it back.
        bool hidesItems = false; ///< A send had no item, as when FreeRTOS has queue sets.
        bool isPeriodic = true;  ///< False for a timer that was started for one shot.
    };

    Objects(Names &names, Backlog &backlog) : m_names(names), m_backlog(backlog) {}

    ObjectId at(std::uint32_t address, ObjectKind kind);

    /// Returns one of FreeRTOS's queues, which is taken for a real one until a call shows its kind.
    ObjectId queueAt(std::uint32_t address, std::optional<ObjectKind> shown);

    ObjectKind kindOf(ObjectId object) const { return m_names.catalog().objects[object].kind; }
    bool isUnsure(ObjectId object) const { return m_unsure.contains(object); }
    bool isLock(ObjectId object)
    {
        return kindOf(object) == ObjectKind::Mutex || stateOf(object).wasHeld;
    }
    State &stateOf(ObjectId object) { return m_states[object]; }

    /// Takes the slot of an operation, which must be held. Gives it the name that its object has
    /// for it, as soon as the object's kind is known, and releases it.
    void settle(Backlog::Slot slot);

    /// Follows an operation that has its result. Returns false if it only changes how often a task
    /// holds a mutex.
    bool follow(const EventHead &event);

    void forget() { m_states = decltype(m_states)(); }

private:
    void learnKind(std::uint32_t address, ObjectKind kind);

    Names &m_names;
    Backlog &m_backlog;
    std::unordered_map<std::uint32_t, ObjectId> m_byAddress;
    /// Has each queue whose kind is unknown, with the operations that wait for it.
    std::unordered_map<ObjectId, std::vector<Backlog::Slot>> m_unsure;
    std::unordered_map<ObjectId, State> m_states;
};

} // namespace cpt::systemview
