#include "model/analysis/jobs/cycle_sleeps.h"

#include "model/analysis/jobs/grid.h"

namespace cpt::jobs {
namespace {

constexpr std::ptrdiff_t kFewestRounds = 8;

/// Holds a sleep that opens a job, and the work that follows it.
struct Round {
    Burst *first = nullptr;
    Duration sleep{};
    Duration spacing{};
    Duration work{};
};

std::vector<Round> roundsOf(std::span<Burst> bursts)
{
    std::vector<Round> rounds;
    for (Burst &burst : bursts) {
        if (burst.opensJob) {
            const Time woken = burst.latestRelease();
            rounds.push_back(
                {&burst, woken - burst.pause->since,
                 rounds.empty() ? Duration() : woken - rounds.back().first->latestRelease()});
        }
        if (!rounds.empty())
            rounds.back().work += burst.run.cet;
    }
    return rounds;
}

Duration usualOf(const std::vector<Round> &rounds, Duration Round::*field)
{
    std::vector<Duration> values(rounds.size());
    std::ranges::transform(rounds, values.begin(), field);
    return medianOf(std::move(values));
}

bool isAboutEqual(Duration own, Duration usual)
{
    return std::chrono::abs(own - usual) <= usual / 10;
}

bool holdsForMost(std::ptrdiff_t count, const std::vector<Round> &rounds)
{
    return count * 4 >= std::ssize(rounds) * 3;
}

/// Returns whether most rounds work as long as the last but one, and not as long as the last.
bool alternates(const std::vector<Round> &rounds)
{
    std::ptrdiff_t count = 0;
    for (std::size_t index = 2; index < rounds.size(); ++index) {
        const Duration work = rounds[index].work;
        if (isAboutEqual(work, rounds[index - 2].work)
            && !isAboutEqual(work, rounds[index - 1].work))
            ++count;
    }
    return holdsForMost(count, rounds);
}

} // namespace

void keepSleepsInCycles(const Loop &loop, std::span<Burst> bursts)
{
    std::vector<Round> rounds = roundsOf(bursts);
    // The loop's own sleep has a fixed length, or else makes up the rest of a fixed time.
    const Duration usualSleep = usualOf(rounds, &Round::sleep);
    const Duration usualSpacing = usualOf(rounds, &Round::spacing);
    const auto isLoops = [&](const Round &round) {
        return isAboutEqual(round.sleep, usualSleep) || isAboutEqual(round.spacing, usualSpacing);
    };
    if (!holdsForMost(std::ranges::count_if(rounds, isLoops), rounds))
        return;
    const auto isUsual = [&](const Round &round) {
        return isAboutEqual(round.work, loop.usualCet);
    };
    const bool isSteady = holdsForMost(std::ranges::count_if(rounds, isUsual), rounds);
    // A longer rest between two cycles has a whole cycle's work on each side. The last round may be
    // cut, so its work says nothing.
    for (std::size_t index = 1; index + 1 < rounds.size(); ++index) {
        Round &round = rounds[index];
        const Duration work = rounds[index - 1].work + round.work;
        if (!isLoops(round) && work < loop.usualCet + loop.usualCet / 2) {
            round.first->opensJob = false;
            round.work = work;
        } else if (loop.cycle == EntityId::None) {
            // Without its due time, a sleep also looks odd when it is only woken late.
            const bool isOdd = !isLoops(round) && round.first->pause->due;
            const bool makesOneCycle = isSteady && work < loop.usualCet + loop.usualCet / 4;
            round.first->mayContinue = isOdd || makesOneCycle;
        }
    }
}

Duration possibleLeadOf(const Loop &loop, std::vector<Burst> sample,
                        std::optional<Duration> declared)
{
    const bool sleeps =
        loop.site == WaitSite{WaitReason::Period} || loop.site == WaitSite{WaitReason::Delay};
    if (!loop.isThread || !sleeps || loop.method != Loop::Method::Site
        || loop.cycle != EntityId::None)
        return {};
    for (Burst &burst : sample) // A timer that the kernel repeats states the period.
        burst.opensJob = loop.isAtSite(burst) && burst.pause->object == ObjectId::None;
    const std::vector<Round> rounds = roundsOf(sample);
    if (std::ssize(rounds) < kFewestRounds)
        return {};
    const Duration spacing = usualOf(rounds, &Round::spacing);
    if (declared)
        return *declared > spacing + spacing / 2 ? *declared - spacing : Duration();
    return alternates(rounds) ? spacing : Duration();
}

void SplitCycleFinder::add(const Burst &burst)
{
    if (burst.opensJob && !burst.mayContinue) {
        m_start = burst.latestRelease();
        m_isSplit = false;
    } else if (burst.opensJob && !std::exchange(m_isSplit, true)) {
        m_found.push_back({m_start, m_start});
    }
    if (m_isSplit)
        m_found.back().end = burst.run.span.end;
}

} // namespace cpt::jobs
