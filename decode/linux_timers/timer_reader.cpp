#include "decode/linux_timers/timer_reader.h"

namespace cpt::kernel {
namespace {

constexpr std::size_t kRecentExpiries = 12;
/// A period that is no whole number of nanoseconds is rounded anew in each cycle.
constexpr std::int64_t kGridRoundingNs = 2;
constexpr std::int64_t kPeriodsOfLostGrid = 4;
/// If the return of a callback is not recorded, a later wake-up is not taken to be its work.
constexpr Duration kLongestCallback = std::chrono::microseconds(100);

} // namespace

bool DueGrid::add(std::int64_t due, Duration slept)
{
    bool isOnGrid = holds(due);
    const bool mayChange = !isOnGrid && (due - m_last) / kPeriodsOfLostGrid >= m_period;
    // Of the waits in a cycle, the longest is taken to be that for the period.
    for (auto last = m_recent.rbegin(); last != m_recent.rend(); ++last) {
        const std::int64_t period = due - last->due;
        const bool repeats =
            period > kGridRoundingNs
            && std::any_of(last + 1, m_recent.rend(), [&](const Expiry &before) {
                   return std::abs(last->due - before.due - period) <= kGridRoundingNs;
               });
        if (repeats && (mayChange || m_period == 0 || (isOnGrid && period < m_period))) {
            m_period = period;
            isOnGrid = true;
        }
        if (repeats || last->slept > slept)
            break;
    }
    if (isOnGrid)
        m_last = due;
    if (m_recent.size() == kRecentExpiries)
        m_recent.pop_front();
    m_recent.push_back({due, slept});
    return isOnGrid;
}

bool DueGrid::holds(std::int64_t due) const
{
    if (m_period == 0 || due <= m_last)
        return false;
    const std::int64_t rest = (due - m_last) % m_period;
    return std::min(rest, m_period - rest) <= kGridRoundingNs;
}

std::optional<Duration> DueGrid::periodBeforeGap(std::int64_t due) const
{
    return holds(due) && due - m_last - m_period > kGridRoundingNs
        ? std::optional(Duration(m_period))
        : std::nullopt;
}

void TimerReader::readEvent(Moment at, Origin origin, std::string_view name,
                            std::span<const FieldView> fields)
{
    const std::optional<TimerEvent> event = parseTimerEvent(name, fields);
    if (!event)
        return;
    if (event->kind == TimerEvent::Kind::Start)
        return startTimer(at, origin, *event);
    if (event->kind == TimerEvent::Kind::Return)
        return m_expiring[at.cpu].reset();
    m_seesExpiries = true;
    m_clocks.learn(at.time, event->time);
    m_expiring[at.cpu] = Expiry{event->timer, origin.thread, at.time};
    expireTimer(at, *event);
}

void TimerReader::restart()
{
    lose({});
    m_clocks.forget();
    m_expiring.clear();
}

std::optional<std::uint64_t> TimerReader::expiringOn(Moment at, Origin waker) const
{
    const auto found = m_expiring.find(at.cpu);
    if (found == m_expiring.end() || !found->second)
        return std::nullopt;
    const Expiry &expiry = *found->second;
    const bool isSameThread = expiry.thread == waker.thread || waker.thread == kUnknownThread;
    return isSameThread && at.time - expiry.time < kLongestCallback ? std::optional(expiry.timer)
                                                                    : std::nullopt;
}

void TimerReader::date(Moment at, EventHead wait)
{
    wait.operation = ObjectOperation::Expire;
    kernel().emit(at, wait);
}

void TimerReader::passBy(Moment at, EventHead wait)
{
    wait.outcome = ObjectOutcome::Done;
    date(at, wait);
}

} // namespace cpt::kernel
