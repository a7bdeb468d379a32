#pragma once

#include "decode/systemview/heaps.h"
#include "decode/systemview/os_calls.h"

namespace cpt::systemview {

/// Turns packets into events.
class Translator {
public:
    struct Traits {
        /// Without packets that show when a task waits, no job has a known end.
        bool showsWaits = false;
        /// Packets about tasks are then in every core's stream, so their core is unknown.
        bool byEspressif = false;
        /// The device's other cores, if it has any, are in other files.
        bool isOneOfSeveral = false;
    };

    Translator(Traits traits, DecodeContext &context);

    /// `number` is the core's number.
    void translate(const Packet &packet, std::size_t number, Time time);

    /// Notes that the core's packets are missing between its last packet and `time`.
    void lose(std::size_t number, Time time);

    void finish();

private:
    /// Holds the state that a loss makes unknown.
    struct Running {
        EntityId task = EntityId::None;
        /// The Dormant or Delete event that follows the next switch, with the way that `task`
        /// leaves.
        std::optional<EventHead> fate;
        /// The next packet that makes this task ready only moves it to another ready list.
        EntityId requeued = EntityId::None;
        std::vector<EntityId> timers; ///< The open timers, since an exit does not name one.
        bool sawIsrEntry = false;
        unsigned isrDepth = 0;
    };

    struct CoreState {
        CoreId id = CoreId::None;
        Time now;
        bool stopped = false;
        std::optional<std::uint32_t> lastIsr;
        std::optional<std::uint32_t> yieldIsr;
        Running running;
    };

    CoreState &coreState(std::size_t number, Time time);
    void translateScheduling(const Packet &packet, CoreState &core);
    void translateCode(const Packet &packet, CoreState &core);
    void translateExtended(const Packet &packet, const CoreState &core);
    void translateCall(const Packet &packet, CoreState &core);
    void translateReturn(const Packet &packet, const CoreState &core);
    void actOnTask(const Call &call, const Arguments &arguments, CoreState &core);
    void describeTask(const Packet &packet, const CoreState &core);
    void describeStack(const Packet &packet, const CoreState &core);
    void readSystemTime(const Packet &packet, Time time);
    void stopReady(EntityId task, CoreState &core);
    void setAside(EntityId task, EventKind kind, CoreState &core);
    void switchTo(EntityId next, CoreState &core);
    Departures::Next rankOf(EntityId next, EntityId previous, CoreState &core);
    void makeReady(EntityId task, CoreState &core);
    void adoptOs();
    void forget(CoreState &core);
    CoreState *coreRunning(EntityId task);
    Site siteOf(const CoreState &core) const;
    void emitOnHeap(const CoreState &core, EventHead event);
    void emit(const CoreState &core, EventHead event);

    Traits m_traits;
    DecodeContext &m_context;
    Names m_names;
    Backlog m_backlog;
    Departures m_departures;
    OsCalls m_calls;
    Heaps m_heaps;
    std::map<std::size_t, CoreState> m_cores;
    std::uint64_t m_uptime = 0; ///< The OS's uptime when last sent, in microseconds.
    std::uint32_t m_ticksSinceUptime = 0;
    bool m_isStarting = false; ///< The uptime has not come since the recording last started.
};

} // namespace cpt::systemview
