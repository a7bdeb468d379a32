#pragma once

#include "decode/linux/tracepoints.h"

namespace cpt::perf {

/// Tells what a sched_switch says without putting it into the capture. Where only some threads were
/// recorded, the next thread is often a stranger that is never seen to leave.
class SwitchReader final : private EventSink {
public:
    struct Switch {
        kernel::State state = kernel::State::Unknown;
        std::int64_t next = 0;
    };

    explicit SwitchReader(const DecodeContext &context);

    std::optional<Switch> read(std::string_view payload);

private:
    void add(const EventHead &event, const Readings &readings) override;

    CatalogBuilder m_names;
    ProblemLog m_ignored; ///< its switches are of any CPU, so they never pair up
    DecodeContext m_context;
    kernel::Translator m_translator;
    kernel::Tracepoints m_tracepoints;
    std::optional<Switch> m_heard;
};

} // namespace cpt::perf
