#include "decode/ctf/tail_filter.h"

#include <bit>
#include <utility>

namespace cpt::ctf {
namespace {

constexpr std::size_t kMaxHeld = 4096;
/// This many repeats of one event at one time are a pattern that memory was filled with.
constexpr std::size_t kMaxRepeats = 16;
/// Real events come in bursts. One random 32-bit time in a hundred is this close to another.
constexpr std::uint64_t kBurstTicks = 40'000'000;
/// An ISR can come between the reading of the clock and the writing of the event.
constexpr std::uint64_t kMostOvertakenTicks = 1'000'000;
/// A silence is not real if it is this many times the longest of at least as many earlier ones.
constexpr std::uint64_t kFarLonger = 16;

bool repeats(const Record &before, const Record &event)
{
    return event.type == before.type && event.ticks == before.ticks;
}

bool followsClosely(const Record &before, const Record &event)
{
    return event.ticks.value_or(0) - before.ticks.value_or(0) < kBurstTicks
        && !repeats(before, event);
}

/// Returns the offset after the last byte that is not 0.
std::uint64_t endOfContent(const File &file, const Progress &progress)
{
    std::vector<std::uint8_t> piece(std::size_t{1} << 16);
    for (std::uint64_t end = file.size(); end > 0;) {
        progress.cancellation.throwIfRequested();
        const std::uint64_t start = end - std::min<std::uint64_t>(end, piece.size());
        file.read(start, piece);
        for (; end > start; --end) {
            if (piece[end - start - 1] != 0)
                return end;
        }
    }
    return 0;
}

/// The library gives no offsets, so the event is found by its timestamp. Its size is worked out
/// from Zephyr's headers and lengths of names.
bool onlyZerosFollow(const Record &event, const Progress &progress)
{
    const bool timeInHeader = event.stream->hz != 0;
    const std::uint64_t nameBytes = timeInHeader ? 20 : 32;
    std::uint64_t bits = 0;
    for (std::size_t slot = timeInHeader ? 0 : event.type->ownTime.value_or(0) + 1;
         slot < event.type->fields.size(); ++slot) {
        const std::uint64_t width = event.type->fields[slot].bits;
        bits += width > 0 ? width : 8 * nameBytes;
    }
    const std::uint64_t afterTime = bits / 8 + (timeInHeader ? 2 : 0);

    const File file = File::open(event.stream->file);
    const std::uint64_t end = endOfContent(file, progress);
    for (const std::size_t timeBytes : {4U, 8U}) {
        std::vector<std::uint8_t> time(timeBytes);
        for (std::size_t at = 0; at < timeBytes; ++at)
            time[at] = static_cast<std::uint8_t>(event.ticks.value_or(0) >> (8 * at));
        const std::uint64_t reach = std::min(end, timeBytes + afterTime);
        std::vector<std::uint8_t> last(reach + timeBytes);
        file.read(end - reach, last);
        if (std::search(last.begin(), last.end(), time.begin(), time.end()) != last.end())
            return true;
    }
    return false;
}

} // namespace

bool TailFilter::add(const Record &event, Plausibility credit)
{
    if (credit == Plausibility::Sure) {
        release(m_held.size());
        m_output(event);
        m_passed = event;
        m_needsProof = m_doubts = false;
        return true;
    }
    m_stopped = credit == Plausibility::Impossible || (m_doubts && m_held.size() == kMaxHeld);
    if (m_stopped)
        return false;
    if (m_held.size() == kMaxHeld)
        release(1);

    m_repeats = !m_held.empty() && repeats(m_held.back().event, event) ? m_repeats + 1 : 0;
    m_held.push_back({event, credit == Plausibility::Doubtful || m_repeats >= kMaxRepeats});
    m_doubts |= m_held.back().doubtful;
    return true;
}

bool TailFilter::finish(bool parsedToEnd, const Progress &progress)
{
    const Record *last = !m_held.empty() ? &m_held.back().event : m_passed ? &*m_passed : nullptr;
    const bool endsWell =
        !m_doubts && ((parsedToEnd && !m_stopped) || (last && onlyZerosFollow(*last, progress)));
    if (m_needsProof && !(endsWell && parsedToEnd))
        return false;
    release(endsWell ? m_held.size() : countPlausible());
    return !endsWell;
}

void TailFilter::release(std::size_t count)
{
    for (; count > 0; --count) {
        m_output(m_held.front().event);
        m_passed = std::move(m_held.front().event);
        m_held.pop_front();
    }
}

/// Counts the held events before the first that is doubtful, or far in time from both neighbours.
std::size_t TailFilter::countPlausible() const
{
    const Record *before = m_passed ? &*m_passed : nullptr;
    for (std::size_t at = 0; at < m_held.size(); ++at) {
        const Record &event = m_held[at].event;
        const bool isFollowed = at + 1 < m_held.size() && !m_held[at + 1].doubtful
            && followsClosely(event, m_held[at + 1].event);
        if (m_held[at].doubtful || (before && !followsClosely(*before, event) && !isFollowed))
            return at;
        before = &event;
    }
    return m_held.size();
}

/// The library does not tell how wide the time is, but the stream begins with a time and an id.
Unwrapper::Unwrapper(const Record &first)
{
    std::array<std::uint8_t, 8> bytes{};
    File::open(first.stream->file).read(0, bytes);
    m_isNarrow = first.stream->hz != 0 && std::bit_cast<std::uint64_t>(bytes) != first.ticks;
}

Unwrapper::Result Unwrapper::unwrap(std::uint64_t ticks)
{
    const std::uint64_t previous = std::exchange(m_previous, ticks).value_or(ticks);
    const std::uint64_t step = ticks - previous;
    const std::uint64_t sinceWrap = ticks % kWrap;
    bool restarted = false;
    if (ticks < previous) {
        // A 64-bit time that is scaled from a 32-bit counter goes back to 0.
        restarted = previous - ticks > kMostOvertakenTicks;
        m_correction += restarted ? previous : 0;
    } else if (m_isNarrow && step > kWrap - kMostOvertakenTicks) {
        // The library widens 32-bit times, but takes even the smallest step back for a wrap.
        m_correction -= kWrap;
    } else if (m_isNarrow && m_steps >= kFarLonger
               && step > kFarLonger * std::max(m_longestStep, sinceWrap)) {
        // It also takes a fall to 0 for a silence that happens to end just after a wrap.
        restarted = true;
        m_correction -= step - sinceWrap;
    } else {
        ++m_steps;
        m_longestStep = std::max(m_longestStep, step);
    }
    return {ticks + m_correction, restarted};
}

} // namespace cpt::ctf
