#pragma once

#include "decode/systemview/departures.h"
#include "decode/systemview/objects.h"

namespace cpt::systemview {

/// Says when and where a packet was recorded.
struct Site {
    Time time;
    CoreId core = CoreId::None;
    EntityId task = EntityId::None; ///< None in an ISR, or if no task is known to run.
    bool inIsr = false;
};

/// Holds the payload of a packet that is a list of numbers, as those of OS calls are.
struct Arguments {
    static std::optional<Arguments> of(Fields fields);

    /// Returns 0 for Call::kAbsent.
    std::uint32_t operator[](std::size_t index) const { return index < count ? values[index] : 0; }

    std::array<std::uint32_t, 16> values{};
    std::size_t count = 0;
};

/// Holds a call from its start to its end.
struct Attempt {
    const Call *call = nullptr;
    Arguments arguments;
    EventHead event;                       ///< The operation, or the wait for a delay or a period.
    Backlog::Slot slot = Backlog::kNoSlot; ///< Where a send has been placed.
    std::int64_t countAtStart = 0;
    Departures::Story story{};
};

constexpr std::uint32_t kForever = 0xFFFF'FFFF;

constexpr bool needsInput(ObjectOperation operation)
{
    return consumes(operation) || operation == ObjectOperation::Peek;
}

/// Works out from a call's arguments what it does to which object.
class CallReader {
public:
    CallReader(Names &names, Objects &objects) : m_names(names), m_objects(objects) {}

    /// Returns nothing if the call neither uses an object nor waits. With `awaitsMutex`, the caller
    /// has just lent its priority to another task.
    std::optional<Attempt> read(const Call &call, const Arguments &arguments, const Site &site,
                                bool awaitsMutex);

    /// Returns whether a call that has no end worked, if its arguments or its object show that.
    std::optional<bool> succeeded(const Attempt &attempt);

private:
    ObjectId objectOf(const Call &call, const Arguments &arguments, const Site &site,
                      bool awaitsMutex);
    std::optional<ObjectKind> kindShownBy(const Call &call, const Arguments &arguments,
                                          const Site &site);

    Names &m_names;
    Objects &m_objects;
    bool m_sendsShowItems = false;
    bool m_takesAreMarked = false; ///< Whether a take has been seen to differ from a receive.
};

} // namespace cpt::systemview
