#pragma once

#include "decode/linux/states.h"
#include "decode/linux/translator.h"

namespace cpt::kernel {

/// Takes a name such as "sched_switch", in any letter case and with no subsystem before it.
Tracepoint tracepointNamed(std::string_view event);

/// Returns the name of the first tracepoint of that kind.
std::string_view nameOf(Tracepoint kind);

/// Returns the x86 interrupt that `event` enters or exits by `suffix`, such as "local_timer".
std::optional<std::string_view> vectorOf(std::string_view event, std::string_view suffix);

/// Returns the name in ipi_entry's payload: "(Timer broadcast interrupts)", or the raw field.
std::string_view ipiName(std::string_view payload);

/// Parses tracepoints as the kernel, trace-cmd and perf spell them, in any letter case.
class Tracepoints {
public:
    /// Returns nothing for a known event with a malformed payload. `current` is the thread that
    /// logged the event. The result refers to the arguments' texts, and is valid until the next
    /// call.
    std::optional<Event> parse(const Thread &current, std::string_view event,
                               std::string_view payload);

    /// Also learns how the kernel writes states, which the first switch out of idleness settles.
    std::optional<Event> parseSwitch(std::string_view payload);

private:
    std::optional<Event> parseWakeup(Event event, std::string_view payload);
    void keepExtraFields(std::string_view text);

    States m_states;
    std::vector<FieldView> m_extra;
};

} // namespace cpt::kernel
