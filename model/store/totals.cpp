#include "model/store/totals.h"
#include "model/core/time_sums.h"
#include "model/store/row_descriptions.h"

#include <cassert>
#include <cstring>

namespace cpt {
namespace {

/// Caps a sum. Only a lane with several tracks can reach the cap, so prefix sums still subtract.
void limitTime(std::uint64_t &sum)
{
    sum = std::min(sum, static_cast<std::uint64_t>(toNs(kLongestTime)));
}

} // namespace

void Totals::add(const Slice &slice, bool busy, TimeRange range)
{
    const TimeRange part = slice.span.clampedTo(range);
    const auto offsetOf = [&](Time time) {
        return static_cast<std::uint64_t>(toNs(time - slice.span.start));
    };
    const std::uint64_t length = offsetOf(part.end) - offsetOf(part.start);
    const std::uint64_t whole = offsetOf(slice.span.end);
    const bool cut = length != whole;

    ++m_sums[Slices];
    m_sums[AllTime] += length;
    m_sums[BusyTime] += busy ? length : 0;
    limitTime(m_sums[AllTime]);
    limitTime(m_sums[BusyTime]);
    forEachCounter(slice.counts.known, [&](std::size_t counter) {
        const std::uint64_t value = slice.counts.values[counter];
        std::uint64_t *sums = &m_sums[FirstCounter + counter * PerCounter];
        sums[Sum] += cut
            ? scaled(value, offsetOf(part.end), whole) - scaled(value, offsetOf(part.start), whole)
            : value;
        ++sums[Known];
        sums[Inferred] += cut || (slice.counts.inferred & maskOf(counter)) ? 1U : 0U;
        sums[Ambiguous] += (slice.counts.ambiguous & maskOf(counter)) ? 1U : 0U;
    });
}

void Totals::add(const Columns &rows, Duration idle)
{
    Duration time{};
    for (std::size_t row = 0; row < rows.rows(); ++row)
        time += rows.span(row).length();
    m_sums[Slices] += rows.rows();
    m_sums[AllTime] += static_cast<std::uint64_t>(toNs(time));
    m_sums[BusyTime] += static_cast<std::uint64_t>(toNs(time - idle));

    // A row has neither a value nor a doubt for a counter that it does not know.
    const auto addMasks = [&](std::size_t column, std::size_t sum) {
        const std::span masks = rows.column(column);
        for (auto run = masks.begin(); run != masks.end();) {
            const auto end =
                std::find_if(run, masks.end(), [&](auto mask) { return mask != *run; });
            forEachCounter(static_cast<CounterMask>(*run), [&](std::size_t counter) {
                m_sums[FirstCounter + counter * PerCounter + sum] +=
                    static_cast<std::uint64_t>(end - run);
            });
            run = end;
        }
    };
    addMasks(layout::slice::Known, Known);
    addMasks(layout::slice::Inferred, Inferred);
    addMasks(layout::slice::Ambiguous, Ambiguous);
    for (std::size_t counter = 0; layout::slice::FirstCounter + counter < rows.width(); ++counter) {
        const std::span values = rows.column(layout::slice::FirstCounter + counter);
        std::uint64_t sum = 0;
        for (const std::int64_t value : values)
            sum += static_cast<std::uint64_t>(value);
        m_sums[FirstCounter + counter * PerCounter + Sum] += sum;
    }
}

Totals &Totals::operator+=(const Totals &other)
{
    for (std::size_t index = 0; index < m_sums.size(); ++index)
        m_sums[index] += other.m_sums[index];
    limitTime(m_sums[AllTime]);
    limitTime(m_sums[BusyTime]);
    return *this;
}

Totals &Totals::operator-=(const Totals &other)
{
    for (std::size_t index = 0; index < m_sums.size(); ++index)
        m_sums[index] -= other.m_sums[index];
    return *this;
}

std::optional<Count> Totals::count(CounterId counter) const
{
    assert(indexOf(counter) < kMaxCounters);
    const std::uint64_t *sums = &m_sums[FirstCounter + indexOf(counter) * PerCounter];
    if (sums[Known] == 0)
        return std::nullopt;
    if (sums[Ambiguous] > 0)
        return Count{sums[Sum], Quality::Ambiguous};
    return Count{sums[Sum], sums[Inferred] > 0 ? Quality::Inferred : Quality::Exact};
}

std::int64_t Totals::slicesWithout(CounterId counter) const
{
    assert(indexOf(counter) < kMaxCounters);
    return static_cast<std::int64_t>(
        m_sums[Slices] - m_sums[FirstCounter + indexOf(counter) * PerCounter + Known]);
}

std::vector<std::uint8_t> Totals::toBlob() const
{
    std::size_t used = m_sums.size();
    while (used > 1 && m_sums[used - 1] == 0)
        --used;
    std::vector<std::uint8_t> blob(used * sizeof(std::uint64_t));
    std::memcpy(blob.data(), m_sums.data(), blob.size());
    return blob;
}

std::optional<Totals> Totals::fromBlob(Bytes blob)
{
    Totals totals;
    if (blob.empty() || blob.size() > sizeof totals.m_sums)
        return std::nullopt;
    std::memcpy(totals.m_sums.data(), blob.data(), blob.size());
    return totals;
}

} // namespace cpt
