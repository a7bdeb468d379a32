#pragma once

#include "decode/linux/events.h"

namespace cpt::kernel {

class Translator;

/// Reads what programs write to trace_marker.
class Markers {
public:
    explicit Markers(Translator &kernel) : m_kernel(kernel) {}

    /// "B|pid|name" and "E" bound a runnable, "C|pid|name|value" is a value, and the rest is a log.
    void write(Moment at, const Thread &writer, std::string_view text);
    void log(Moment at, const Thread &writer, std::string_view text);

private:
    void begin(Moment at, Threads::Known &thread, std::string_view name);
    void end(Moment at, Threads::Known &thread);

    Translator &m_kernel;
};

} // namespace cpt::kernel
