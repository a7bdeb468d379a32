#pragma once

#include "decode/systemview/backlog.h"

#include <unordered_map>
#include <unordered_set>

namespace cpt::systemview {

/// Works out why each task left its core, and what it waited for.
///
/// Not every wait sends a packet: Zephyr's sleeps do not, and FreeRTOS needs a patch for it, which
/// ESP-IDF lacks. But a task that is made ready before it runs again must have waited. So a switch
/// stays in the backlog until that is known.
class Departures {
public:
    struct Traits {
        bool hidesWaits = false;  ///< Any task may wait with no packet to say so.
        bool handsOver = false;   ///< What wakes a waiting sender also takes its message.
        bool seesAllCores = true; ///< Otherwise a task that is ready may have waited elsewhere.
    };

    /// Says what a call waits for, if it has to.
    struct Wait {
        EventHead event;
        LeaveReason leave = LeaveReason::Finished;
        bool isLikely = false; ///< The call is a sleep, which waits unless it is over at once.
        bool hasEnd = true;    ///< Otherwise the first wait ends the call.
        Backlog::Slot unlessBlocked = Backlog::kNoSlot; ///< An event that a wait disproves.
    };

    /// Says what happened to a task since it was last asked.
    struct Story {
        bool blocked = false;
        /// The objects last used by whatever made it ready. ESP-IDF does not say on which core.
        std::array<ObjectId, 2> causes{ObjectId::None, ObjectId::None};
        /// The place of a wait that no call has claimed. The switch is in the next slot.
        Backlog::Slot unnamed = Backlog::kNoSlot;
        /// The place at which a sender that waited got its room.
        Backlog::Slot served = Backlog::kNoSlot;

        bool wasWokenBy(ObjectId object) const
        {
            return causes[0] == object || causes[1] == object;
        }
    };

    /// Describes the task that takes over.
    enum class Next : std::uint8_t {
        Other,
        Peer, ///< It is as urgent, and the switch is a yield rather than the end of a time slice.
        LessUrgent,
        Idle
    };

    explicit Departures(Backlog &backlog) : m_backlog(backlog) {}

    Traits traits;

    void expect(EntityId task, const std::optional<Wait> &wait) { m_tasks[task].wait = wait; }
    void noteBlocking(EntityId task) { m_tasks[task].saidItBlocks = true; }

    /// Emits `change`, the switch by which the task leaves, after the event for any wait.
    void leave(EntityId id, EventHead change, Next next);
    /// Notes that the core has nothing to run, so no task that left it is ready.
    void noteIdle(CoreId core);
    /// Notes that the task is suspended or deleted, so that its next wake-up shows no wait.
    void noteHalt(EntityId id);
    /// Takes the event that made the task ready, after it was emitted.
    void wake(const EventHead &event, ObjectId cause);
    /// Takes back the task's latest wake-up, which only moved it to another ready list.
    void retractWake(EntityId id);
    /// Takes the switch to a task, after it was emitted.
    void arrive(const EventHead &change);

    /// The caller must release the slots.
    Story takeStory(EntityId task);
    /// Fills the place of a wait that Story::unnamed gave.
    void name(Backlog::Slot slot, EntityId task, const Wait &wait);

    /// Forgets all tasks. The backlog must have been flushed.
    void forget();

private:
    struct Absence {
        Backlog::Slot slot = Backlog::kNoSlot;
        bool isSure = false;
        bool trustsWake = false;
        std::optional<Time> firstWake;
        Time lastWake;
    };

    struct Task {
        bool saidItBlocks = false;
        std::optional<Wait> wait;
        std::optional<Absence> absence;
        Story story;
    };

    void write(EntityId id, const Task &task, bool blocked);
    void reserveService(Task &task, const EventHead &at);

    Backlog &m_backlog;
    std::unordered_map<EntityId, Task> m_tasks;
    std::unordered_map<CoreId, std::unordered_set<EntityId>> m_unsure; ///< By the core they left.
};

} // namespace cpt::systemview
