#include "decode/perf/wakers.h"

#include "decode/linux/system_calls.h"

namespace cpt::perf {

void Wakers::note(const Line &line, std::span<const FieldView> fields)
{
    using kernel::Call;
    const auto event = kernel::parseCall(tracepointOf(line.event), fields);
    if (!event)
        return;
    constexpr std::array signals{Call::Futex, Call::Write, Call::Send, Call::QueueSend};
    if (!event->isReturn && std::ranges::count(signals, event->call.kind) > 0
        && m_signalling.size() < kMaxEntities)
        m_signalling.insert(line.tid);
    else
        m_signalling.erase(line.tid);
}

kernel::Context Wakers::contextOf(const kernel::Event &wakeup) const
{
    // This goes for an idle CPU too. Were only those wake-ups an interrupt's, the job rules would
    // take the others for no timer's.
    const bool isInDoubt = wakeup.kind != kernel::Tracepoint::WakeNew
        && m_survey.wokenByInterrupts.contains(wakeup.thread.id)
        && !m_signalling.contains(wakeup.next.id);
    return isInDoubt ? kernel::Context::Unknown : kernel::Context::Unstated;
}

} // namespace cpt::perf
