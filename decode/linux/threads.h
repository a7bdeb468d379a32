#pragma once

#include "decode/common/format.h"
#include "decode/linux/processes.h"

// "linux" is a macro to some compilers.
namespace cpt::kernel {

/// The kernel cuts a thread's name to this length. A name may hold any characters.
constexpr std::size_t kMaxCommBytes = 15;

constexpr std::int64_t kUnknownThread = -1;

struct Thread {
    std::int64_t id = 0;   ///< Id 0 is idleness, on every CPU.
    std::string_view name; ///< Empty if the event does not give it.
    /// The priority as ftrace has it: 120 is normal, and lower is more urgent.
    std::optional<std::int64_t> priority;
    std::optional<std::int64_t> process; ///< What the kernel calls the TGID.
};

/// Keeps an entity for each thread, with its names and its latest priority.
class Threads {
public:
    struct Known {
        EntityId entity = EntityId::None; ///< None for idleness.
        std::string name;                 ///< The name as last written.
        std::vector<EntityId> markers;    ///< The runnables that it is in.
        /// The softirq in which it lost its CPU, as it can under PREEMPT_RT.
        EntityId softirq = EntityId::None;
        std::optional<std::int64_t> process;  ///< The id of its process, if the capture gives it.
        int life = 0;                         ///< How often its id has been used before.
        std::optional<std::int64_t> priority; ///< The kernel's number that is in force.
        std::optional<std::int64_t> shownPriority; ///< The last one on its channel.
        bool inherits = false;
        bool dead = false;
        bool hasParentsName = false;
    };

    explicit Threads(CatalogBuilder &names) : m_names(names) {}

    Known &update(const Thread &thread);

    /// Returns the thread that logged an event. The name beside an event comes from a cache, and
    /// may be old or cut, so it serves only until a better one is known.
    Known &writer(const Thread &thread);

    /// Notes a forked thread. Its id stands for a new thread if the id's last owner has died.
    Known &create(const Thread &thread);

    /// Gives the thread a channel of priorities, and notes the one that it has now.
    Known &followPriority(std::int64_t thread, std::int64_t priority);
    /// Returns a point for that channel, if the thread has one and its priority has changed.
    std::optional<EventHead> takePriorityChange(Known &thread);

    /// Learns of processes from an event that `writer` logged, if it tells of a clone or an exec.
    void readEvent(std::int64_t writer, std::string_view name, std::span<const FieldView> fields);

    Processes &processes() { return m_processes; }

    /// Notes that the kernel has restarted, so all ids stand for new threads.
    void restart();

private:
    CatalogBuilder &m_names;
    std::unordered_map<std::int64_t, Known> m_known;
    Processes m_processes;
    int m_boot = 0;
};

} // namespace cpt::kernel
