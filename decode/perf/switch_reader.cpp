#include "decode/perf/switch_reader.h"

namespace cpt::perf {

SwitchReader::SwitchReader(const DecodeContext &context)
    : m_context{context.options, m_names,        m_ignored,       *this,
                context.texts,   context.stacks, context.progress},
      m_translator(m_context),
      m_tracepoints(m_translator)
{
}

std::optional<SwitchReader::Switch> SwitchReader::read(std::string_view payload)
{
    m_heard.reset();
    m_tracepoints.read({}, {}, "sched_switch", payload);
    return m_heard;
}

void SwitchReader::add(const EventHead &event, const Readings &)
{
    using kernel::State;
    constexpr std::array statesByLeave{State::Unknown, State::Runnable, State::Uninterruptible,
                                       State::Sleeping};
    if (event.kind == EventKind::Switch)
        m_heard = {statesByLeave[indexOf(event.leave)],
                   m_names.catalog().entities[event.entity].osId.value_or(0)};
    else if (event.kind == EventKind::Dormant && m_heard)
        m_heard->state = State::Dead;
}

} // namespace cpt::perf
