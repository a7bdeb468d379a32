#pragma once

#include "decode/linux/wait_reader.h"

namespace cpt::kernel {

/// Makes the objects that threads wait for. Addresses and descriptors come and go without end, so
/// the number of objects is bounded.
class WaitObjects {
public:
    explicit WaitObjects(Translator &kernel) : m_kernel(kernel) {}

    bool isFull() const { return m_count >= kMost; }

    /// `owner` is the process or thread in which the name holds, or 0. It joins a name that another
    /// owner has too. An object differs from an earlier one of its name only if `use` does.
    ObjectId make(std::string name, ObjectKind kind, std::int64_t owner = 0, int use = 0);

    KernelObject &operator[](ObjectId id) { return catalog().objects[id]; }

    /// Notes that the kernel has restarted, so all names stand for new objects.
    void restart() { ++m_boot; }

private:
    static constexpr std::size_t kMost = 20'000;

    Catalog &catalog() { return m_kernel.context().names.catalog(); }

    Translator &m_kernel;
    StringMap<std::int64_t> m_firstOwners;
    std::size_t m_count = 0;
    int m_boot = 0;
};

/// Says who supplied what a thread waited for, and when.
struct Supply {
    EntityId sender = EntityId::None;
    Time time;
};

/// Returns an Operation in the form that ObjectTracker describes.
EventHead operationOn(ObjectId object, EntityId actor, ObjectOperation operation,
                      ObjectOutcome outcome = ObjectOutcome::Done);

/// Makes an operation that is Done at `now` the end of a flow.
void linkTo(EventHead &event, Time now, const Supply &supply);

/// Returns how a call ended that gave `result`.
ObjectOutcome outcomeOf(std::int64_t result);

} // namespace cpt::kernel
