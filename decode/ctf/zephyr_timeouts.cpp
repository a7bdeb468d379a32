#include "decode/ctf/zephyr_timeouts.h"

#include <algorithm>

namespace cpt::ctf {
namespace {

using Microseconds = std::chrono::microseconds;

constexpr std::uint32_t kLongestRelative = 1'000'000'000;
constexpr std::uint32_t kLongestTick = 100'000;
constexpr std::uint32_t kForeverAt32768Hz = 2'222'981'089;
/// A timeout that seems to be farther off than this has been misread.
constexpr Duration kFarthest = std::chrono::minutes(1);
/// Events round a period down by less than this.
constexpr Duration kRounding = Microseconds(1);

/// Returns the length of a tick that would make `timeout` K_FOREVER, if any usual one would.
std::optional<Duration> tickFor(std::uint32_t timeout)
{
    const std::uint32_t length = 0 - timeout;
    if (length == 0 || length > kLongestTick || 1'000'000 % length != 0)
        return std::nullopt;
    return Microseconds(length);
}

} // namespace

void ZephyrTimeouts::note(std::uint32_t timeout)
{
    if (const std::optional<Duration> tick = tickFor(timeout); tick && (!m_tick || tick < m_tick)) {
        m_tick = tick;
        m_ticksFromZero = false;
    }
}

bool ZephyrTimeouts::isForever(std::uint32_t timeout) const
{
    return timeout == kForeverAt32768Hz || (m_tick && tickFor(timeout) == m_tick);
}

bool ZephyrTimeouts::isAbsolute(std::uint32_t timeout, std::optional<std::uint32_t> previous) const
{
    if (isForever(timeout))
        return false;
    return timeout > kLongestRelative
        || (previous && Microseconds(*previous - timeout) < kFarthest);
}

std::optional<Time> ZephyrTimeouts::dueTime(std::uint32_t absolute, Time now) const
{
    if (!m_anchor)
        return std::nullopt;
    const Time due =
        m_anchor->due + Microseconds(static_cast<std::int32_t>(m_anchor->timeout - absolute));
    return std::chrono::abs(due - now) < kFarthest ? std::optional(due) : std::nullopt;
}

void ZephyrTimeouts::expire(std::uint32_t absolute, Time now)
{
    Time due = std::min(dueTime(absolute, now).value_or(now), now);
    if (m_tick) {
        const Time uptime = Time() + Microseconds(0 - absolute) - 2 * *m_tick;
        if (uptime <= due && due < uptime + *m_tick) {
            m_ticksFromZero = true;
            due = uptime;
        }
    }
    m_anchor = {absolute, due};
}

void ZephyrTimeouts::startTimer(std::uint64_t address, std::uint32_t delay, std::uint32_t period,
                                Time now)
{
    Timer &timer = m_timers[address] = {};
    if (period <= kLongestRelative)
        timer.period = Microseconds(period);
    if (isAbsolute(delay))
        timer.next = dueTime(delay, now);
    else if (m_tick && m_ticksFromZero && delay <= kLongestRelative)
        timer.next = onTick(now) + std::max<Duration>(Microseconds(delay), *m_tick);
}

const ZephyrTimeouts::Timer *ZephyrTimeouts::takeExpiries(std::uint64_t address,
                                                          std::uint32_t count, Time now)
{
    const auto found = m_timers.find(address);
    if (found == m_timers.end())
        return nullptr;
    Timer &timer = found->second;
    if (!timer.next || timer.period == Duration::zero())
        return &timer;
    if (count > 0 && count > (now - *timer.next) / timer.period + 2) {
        timer.next.reset(); // So many cannot have come yet.
        return &timer;
    }
    *timer.next += timer.period * count;
    // k_timer_status_get() takes expiries too, and is not traced.
    if (const Duration behind = now - *timer.next; behind > timer.period / 2)
        *timer.next += timer.period * (behind / timer.period + 1);
    return &timer;
}

void ZephyrTimeouts::expireTimer(std::uint64_t address, Time now)
{
    if (const auto found = m_timers.find(address); found != m_timers.end()) {
        std::optional<Time> &next = found->second.next;
        next = onTick(std::min(next.value_or(now) + kRounding, now));
    }
}

Time ZephyrTimeouts::onTick(Time time) const
{
    return m_tick && m_ticksFromZero ? time - (time - Time()) % *m_tick : time;
}

} // namespace cpt::ctf
