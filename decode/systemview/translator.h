#pragma once

#include "decode/systemview/names.h"

namespace cpt::systemview {

/// Turns packets into events.
class Translator {
public:
    struct Traits {
        /// Without packets that say when a task blocks, no job has a known end.
        bool reportsBlocking = false;
        /// Packets about tasks are in every core's stream, so their core is unknown.
        bool copiesToAllCores = false;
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
        LeaveReason leave = LeaveReason::Preempted; ///< How `task` leaves at the next switch.
        bool hasEnded = false;
        std::vector<EntityId> timers; ///< The open timers, since an exit does not name one.
        bool sawIsrEntry = false;
    };

    struct CoreState {
        CoreId id = CoreId::None;
        Time now;
        bool stopped = false;
        Running running;
    };

    CoreState &coreState(std::size_t number, Time time);
    void translateScheduling(const Packet &packet, CoreState &core);
    void translateCode(const Packet &packet, CoreState &core);
    void translateExtended(const Packet &packet, const CoreState &core);
    void describeTask(const Packet &packet, const CoreState &core);
    void readSystemTime(const Packet &packet, Time time);
    void stopReady(EntityId task, bool ends, CoreState &core);
    void switchTo(EntityId next, CoreState &core);
    void makeReady(EntityId task, CoreState &core);
    void emit(const CoreState &core, EventHead event);

    Traits m_traits;
    DecodeContext &m_context;
    Names m_names;
    std::map<std::size_t, CoreState> m_cores;
    std::uint64_t m_uptime = 0; ///< The OS's uptime when last sent, in microseconds.
    std::uint32_t m_ticksSinceUptime = 0;
    bool m_isStarting = false; ///< The uptime has not come since the recording last started.
};

} // namespace cpt::systemview
