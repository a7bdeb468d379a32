#pragma once

#include "decode/linux/states.h"

namespace cpt::kernel {

/// The name of the x86 interrupt that `event` enters or exits by `suffix`, such as "local_timer".
std::optional<std::string_view> vectorOf(std::string_view event, std::string_view suffix);

/// From ipi_entry's payload: "(Timer broadcast interrupts)", or the raw field.
std::string_view ipiName(std::string_view payload);

/// Reads tracepoints as text, in the spellings of the kernel, trace-cmd and perf, and in any letter
/// case.
class Tracepoints {
public:
    enum class Outcome : std::uint8_t {
        Understood,
        Unreadable, ///< a known event whose payload is not as it should be
        Other
    };

    explicit Tracepoints(Translator &translator) : m_translator(translator) {}

    /// `event` is such as "sched_switch", with no subsystem before it. Unless it is understood, the
    /// translator hears nothing of it.
    Outcome read(Moment at, const Thread &current, std::string_view event,
                 std::string_view payload);

    /// Learns how the kernel writes states from a sched_switch that is still to be read. Returns
    /// whether it is one out of idleness, which settles that.
    bool foresee(std::string_view payload);

private:
    struct Switch {
        Thread previous;
        State state = State::Unknown;
        Thread next;
    };

    std::optional<Switch> parseSwitch(std::string_view payload);
    bool readSwitch(Moment at, std::string_view payload);
    bool readWakeup(Moment at, std::string_view payload, bool isNew);
    bool readIrq(Moment at, std::string_view payload);
    bool readSoftirq(Moment at, std::string_view payload);
    bool readPower(Moment at, std::string_view payload, bool isFrequency);

    Translator &m_translator;
    States m_states;
};

} // namespace cpt::kernel
