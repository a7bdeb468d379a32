#pragma once

#include "decode/linux/translator.h"

namespace cpt::ftrace {

/// Reads the header in which wakeup, irqsoff and their like give the latency that they measured.
class LatencyHeader {
public:
    /// Takes any line that starts with "#".
    void read(std::string_view line);

    bool hasLatency() const { return m_latency > 0; }

    /// Passes the latency on as of `time`, if there is one, and forgets it.
    void release(kernel::Translator &translator, Time time);

private:
    std::string m_tracer;
    std::optional<std::int64_t> m_latency;
    std::uint64_t m_cpu = 0;
    std::string m_task;
    std::string m_startedAt;
    std::string m_endedAt;
};

} // namespace cpt::ftrace
