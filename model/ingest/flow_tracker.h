#pragma once

#include "model/core/catalog.h"
#include "model/core/rows.h"

#include <deque>
#include <memory>

namespace cpt {

/// Says when the timer was due whose callback supplied something.
struct TimerExpiry {
    Time due;
    Duration period{};
};

/// Follows what each object holds, so that it can tell which receive took which send.
class FlowTracker {
public:
    /// Fills in the event's sender and time of sending, and its level if that follows from the
    /// earlier events. A supply keeps `expiry`, and the operation that takes it gets that back.
    void link(ObjectEvent &event, const KernelObject &object, std::optional<TimerExpiry> &expiry);

    /// Forgets what all objects hold, since operations may be missing.
    void forget() { ++m_epoch; }

    /// Of more sends than this in one object, the newest are not linked.
    static constexpr std::size_t kMostLinked = 65'536;

private:
    /// Holds one send, or a run of sends that were not seen.
    struct Item {
        std::optional<Time> sent;
        EntityId sender = EntityId::None;
        std::int64_t units = 1; ///< Messages, or bytes for a stream buffer.
        std::optional<TimerExpiry> expiry;
    };

    struct Contents {
        std::deque<Item> items;
        std::int64_t units = 0;
        /// A kernel may hand a message straight to a waiting task, and leave it out of the level.
        std::int64_t waiters = 0;
        std::int64_t level = kNoLevel;
        bool known = false; ///< Whether `items` is all that the object holds.
        std::uint64_t epoch = 0;

        void fill(std::int64_t total);
        void push(const Item &item, bool toFront);
        void drop(std::int64_t count);
    };

    static void supply(Contents &contents, const ObjectEvent &event, const Item &item,
                       std::optional<std::int64_t> capacity);
    /// These two return the send that the event takes, which is empty if it takes none.
    static Item consume(Contents &contents, const ObjectEvent &event, std::int64_t units);
    static Item linkToLatest(Contents &contents, const ObjectEvent &event, const Item &item);

    IdVector<ObjectId, std::unique_ptr<Contents>> m_contents;
    std::uint64_t m_epoch = 0;
};

} // namespace cpt
