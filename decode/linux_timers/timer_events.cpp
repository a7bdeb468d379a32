#include "decode/linux_timers/timer_events.h"

namespace cpt::kernel {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMostClocks = 8;
constexpr Duration kClocksApart = 100ms;
/// An offset this small is only the time that the kernel took to log the event.
constexpr Duration kLoggingTime = 20us;
constexpr Duration kWakingTime = 100us;
/// ftrace prints whole microseconds.
constexpr Duration kRounding = 1us;
/// NTP changes a clock's rate by at most 500 ppm.
constexpr int kSlewParts = 2000;
constexpr int kEventsOfAStep = 8;

TimerUse timerUseOf(std::string_view callback)
{
    callback = callback.substr(0, callback.find_first_of("/+. "));
    if (callback.empty() || parseDigits(callback, 16) || callback.starts_with("0x"))
        return TimerUse::Unnamed;
    if (callback == "hrtimer_wakeup")
        return TimerUse::Sleep;
    if (callback == "timerfd_tmrproc")
        return TimerUse::Timerfd;
    if (callback == "posix_timer_fn" || callback == "it_real_fn")
        return TimerUse::Signal;
    return callback == "dl_task_timer" ? TimerUse::Replenish : TimerUse::Other;
}

/// A 32-bit kernel prints an address in eight digits, which parsePayload() may leave as text.
std::optional<std::uint64_t> addressIn(std::span<const FieldView> fields, std::string_view name)
{
    if (const std::optional<std::uint64_t> bits = bitsIn(fields, name))
        return bits;
    std::string_view text = textIn(fields, name);
    text = text.substr(0, text.find('/'));
    return parseDigits(text.substr(text.starts_with("0x") ? 2 : 0), 16);
}

/// A wait for ever has a time beyond the limit.
std::optional<std::int64_t> timerTimeIn(std::span<const FieldView> fields, std::string_view name)
{
    const std::optional<std::uint64_t> bits = bitsIn(fields, name);
    return bits && *bits < 2 * static_cast<std::uint64_t>(kTimeLimitNs)
        ? std::optional(static_cast<std::int64_t>(*bits))
        : std::nullopt;
}

} // namespace

std::optional<TimerEvent> parseTimerEvent(std::string_view name, std::span<const FieldView> fields)
{
    if (constexpr std::string_view lttng = "timer_"; name.starts_with(lttng))
        name.remove_prefix(lttng.size());
    const std::optional<std::uint64_t> timer =
        name.starts_with("hrtimer_") ? addressIn(fields, "hrtimer") : std::nullopt;
    if (!timer)
        return std::nullopt;
    if (name == "hrtimer_expire_exit")
        return TimerEvent{TimerEvent::Kind::Return, *timer};

    const bool starts = name == "hrtimer_start";
    const std::optional<std::int64_t> time = timerTimeIn(fields, starts ? "softexpires" : "now");
    if (!time || (!starts && name != "hrtimer_expire_entry"))
        return std::nullopt;
    return TimerEvent{starts ? TimerEvent::Kind::Start : TimerEvent::Kind::Expire,
                      *timer,
                      timerUseOf(textIn(fields, "function")),
                      addressIn(fields, "function").value_or(0),
                      *time,
                      timerTimeIn(fields, "expires").value_or(*time),
                      (bitsIn(fields, "mode").value_or(0) & 1U) != 0
                          || textIn(fields, "mode").starts_with("REL")};
}

void TimerClocks::learn(Time event, std::int64_t time)
{
    if (abs(event - Time()) >= Duration(kTimeLimitNs))
        return;
    const Duration offset = event - Time() - Duration(time);
    const auto clock = std::ranges::find_if(m_clocks, [&](const Clock &each) {
        return offset > each.offset - kClocksApart && offset < each.offset + kClocksApart;
    });
    if (clock == m_clocks.end()) {
        if (m_clocks.size() == kMostClocks)
            m_clocks.erase(std::ranges::min_element(m_clocks, {}, &Clock::learnt));
        m_clocks.push_back({offset, event});
        return;
    }
    // An event can come late but not early, so the least offset holds, unless the clock drifts.
    const Duration drifted =
        clock->offset + std::max(event - clock->learnt, Duration::zero()) / kSlewParts;
    const bool isLate = offset > drifted + kWakingTime;
    clock->lateOffset = clock->lateEvents == 0 ? offset : std::min(clock->lateOffset, offset);
    clock->lateEvents = isLate ? clock->lateEvents + 1 : 0;
    clock->offset = std::min(offset, drifted);
    clock->learnt = event;
    if (clock->lateEvents == kEventsOfAStep)
        *clock = {clock->lateOffset, event};
}

void TimerClocks::learnIfSame(Time event, std::int64_t time)
{
    const Time shown = Time() + Duration(time);
    if (event < shown - kClocksApart || event > shown + kClocksApart)
        return;
    // One such event may be chance, so a fair share of them must agree.
    constexpr std::int64_t missesForAHit = 3;
    m_sameness += event >= shown - kRounding && event <= shown + kWakingTime ? missesForAHit : -1;
}

std::optional<Time> TimerClocks::timeOf(std::int64_t time, Time now, Duration reach) const
{
    if (m_kernel.context().names.catalog().timeBase != TimeBase::Nanoseconds)
        return std::nullopt;
    std::optional<Time> nearest;
    const auto consider = [&](Duration offset) {
        const Time shown = Time() + Duration(time) + offset;
        if (shown >= now - reach && shown <= now + reach
            && (!nearest || abs(shown - now) < abs(*nearest - now)))
            nearest = shown;
    };
    const bool isMonotonic = m_kernel.isClockMonotonic() || m_sameness > 0;
    if (isMonotonic)
        consider({});
    for (const Clock &clock : m_clocks) {
        if (!isMonotonic || abs(clock.offset) >= kClocksApart)
            consider(clock.offset >= -kRounding && clock.offset <= kLoggingTime ? Duration()
                                                                                : clock.offset);
    }
    return nearest;
}

EventHead timedWait(EventKind kind, EntityId thread, Time now, std::optional<Time> due)
{
    EventHead event{.entity = thread, .kind = kind, .outcome = ObjectOutcome::Blocked};
    if (due)
        event.setDueIn(*due - now);
    return event;
}

} // namespace cpt::kernel
