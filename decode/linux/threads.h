#pragma once

#include "decode/common/format.h"

// "linux" is a macro to some compilers.
namespace cpt::kernel {

/// The kernel cuts a thread's name to this. It may hold anything.
constexpr std::size_t kMaxCommBytes = 15;

struct Thread {
    std::int64_t id = 0;   ///< 0 is idleness, on every CPU
    std::string_view name; ///< empty if the event does not give it
    /// As ftrace has it: 120 is normal, and lower is more urgent.
    std::optional<std::int64_t> priority;
};

/// Keeps an entity for each thread, with its names and its latest priority.
class Threads {
public:
    struct Known {
        EntityId entity = EntityId::None; ///< None for idleness
        std::string name;                 ///< as it was last written
        std::vector<EntityId> markers;    ///< the runnables that it is in
        /// The softirq in which it lost its CPU, as it can under PREEMPT_RT.
        EntityId softirq = EntityId::None;
        int life = 0; ///< how often its id has been used before
        bool dead = false;
        bool hasParentsName = false;
    };

    explicit Threads(CatalogBuilder &names) : m_names(names) {}

    Known &update(const Thread &thread);

    /// The thread has just been forked. Its id stands for a new one if the last has died.
    Known &create(const Thread &thread);

    /// The kernel has started again, so all ids stand for new threads.
    void restart();

private:
    CatalogBuilder &m_names;
    std::unordered_map<std::int64_t, Known> m_known;
    int m_boot = 0;
};

} // namespace cpt::kernel
