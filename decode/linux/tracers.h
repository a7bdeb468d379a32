#pragma once

#include "decode/linux/wakeups.h"

namespace cpt::kernel {

class Translator;

/// The name under which a decoder passes on the header of a latency tracer's text. Its fields
/// include `tracer` and `latency`.
constexpr std::string_view kLatencyHeader = "tracing_max_latency";

/// Returns the event that one of these tracers printed without its name, or an empty text.
std::string_view tracerEventOf(std::string_view payload);

/// Makes value lanes of what timerlat, osnoise, hwlat and the latency tracers measure.
class Tracers {
public:
    Tracers(Translator &kernel, const Wakeups &wakeups) : m_kernel(kernel), m_wakeups(wakeups) {}

    /// Returns false for any other event, and for one whose value cannot be read.
    bool read(Moment at, const Thread &writer, std::string_view name,
              std::span<const FieldView> fields);

    /// Events are missing, so the next switch need not be for the last wake-up.
    void lose() { m_woken.reset(); }

private:
    struct Woken {
        std::int64_t thread = 0;
        Time time;
        EntityId waker = EntityId::None;
    };

    bool addValue(Moment at, const Thread &writer, std::string_view lane, std::string_view field,
                  std::span<const FieldView> fields);
    bool readSwitch(Moment at, std::span<const FieldView> fields);

    Translator &m_kernel;
    const Wakeups &m_wakeups;
    std::vector<FieldView> m_parsed;
    /// The wakeup tracers follow one thread at a time.
    std::optional<Woken> m_woken;
};

} // namespace cpt::kernel
