#pragma once

#include "decode/linux/translator.h"

namespace cpt::kernel {

/// Describes the hit of a probe on a program's function.
struct ProbeHit {
    std::string_view event; ///< With any group before it, as in "probe_app:step__return".
    std::uint64_t function = 0;
    bool isReturn = false;
    bool hasArguments = false;
};

/// Reads "(address)", and the same with an arrow and the caller's address. Returns nothing for any
/// other payload, or for a probe on the kernel.
std::optional<ProbeHit> parseProbe(std::string_view event, std::string_view payload);
/// Reads the same from the fields of a binary event.
std::optional<ProbeHit> parseProbe(std::string_view event, std::span<const FieldView> fields);

/// Turns the entries and returns of probed functions into runnables of their threads.
class Probes {
public:
    explicit Probes(Translator &kernel) : m_kernel(kernel) {}

    /// Learns which probes make a pair, from hits that are yet to come. An entry begins a call only
    /// if its function is known to have a probe on the return too.
    void foresee(const ProbeHit &hit);

    /// Gives the function of an entry's `event` a name other than the event's.
    void name(std::string_view event, std::string_view shown);

    /// Returns false unless the hit is one of a pair.
    bool add(Moment at, const Thread &thread, const ProbeHit &hit);

private:
    struct Function {
        std::string name;
        bool hasReturn = false;
        bool isPaired = false; ///< Whether the event of its return has been seen.
        EntityId runnable = EntityId::None;
    };

    struct Calls {
        std::vector<EntityId> open;
        /// The open calls from this depth on may be ended by the returns of other calls.
        std::optional<std::size_t> doubtfulFrom;
    };

    Function *functionNamed(std::string_view entryEvent);
    Function *functionOf(const ProbeHit &hit);
    void enter(Moment at, EntityId thread, EntityId runnable);
    void leave(Moment at, EntityId thread, EntityId runnable);

    Translator &m_kernel;
    StringMap<Function> m_functions; ///< By the entry's event.
    StringMap<std::string> m_entryOfReturn;
    std::unordered_map<std::uint64_t, std::string> m_entryAt;
    std::unordered_map<EntityId, Calls> m_calls; ///< By thread.
};

} // namespace cpt::kernel
