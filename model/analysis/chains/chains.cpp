#include "model/analysis/chains/chains.h"

#include "model/analysis/chains/chain_stage.h"
#include "model/analysis/query/parallel.h"
#include "model/analysis/timing/blindness.h"
#include "model/analysis/timing/metric_reader.h"

#include <cmath>

namespace cpt {
namespace {

constexpr std::size_t kMostCandidatesForTypical = 512;
constexpr double kChainBins = 40;
/// A test stops its inputs a little before it stops the trace.
constexpr std::int64_t kMostReactionsInWindDown = 5;

void keepLonger(TimeRange &kept, TimeRange other)
{
    kept = other.length() > kept.length() ? other : kept;
}

/// Sums up one of the three figures.
class FigureTally {
public:
    explicit FigureTally(std::optional<Duration> limit) : m_limit(limit) {}

    Duration greatest() const { return m_greatest; }
    void addCut(TimeRange seen) { keepLonger(m_cut, seen); }
    void addStall(TimeRange stretch) { keepLonger(m_stalled, stretch); }

    void add(Time from, const std::shared_ptr<const Passage> &end)
    {
        const Candidate candidate{from, end};
        const Duration length = candidate.length();
        m_values.add({static_cast<double>(toNs(length))}, from);
        m_greatest = std::max(m_greatest, length);
        m_late += m_limit && length > *m_limit ? 1 : 0;
        if (m_longest.size() < ChainFigures::kMostKept || length > m_longest.back().length()) {
            m_longest.insert(
                std::ranges::upper_bound(m_longest, length, std::greater(), &Candidate::length),
                candidate);
            m_longest.resize(std::min(m_longest.size(), ChainFigures::kMostKept));
        }
        if (m_count++ % m_stride == 0)
            m_spread.push_back(candidate);
        // An odd stride does not keep step with the even patterns that periods make.
        if (m_spread.size() > kMostCandidatesForTypical) {
            std::erase_if(m_spread,
                          [index = 0](const Candidate &) mutable { return index++ % 2 == 1; });
            m_stride = 2 * m_stride + 1;
        }
    }

    ChainFigures finish()
    {
        ChainFigures figures{.stats = m_values.stats(),
                             .isJudged = m_limit.has_value(),
                             .late = m_late,
                             .cut = m_cut,
                             .stalled = m_stalled};
        if (m_count == 0)
            return figures;
        figures.bins = binsOf(figures.stats);
        for (const Candidate &candidate : m_longest)
            figures.longest.push_back(candidate.instance());
        std::ranges::stable_sort(m_spread, {}, &Candidate::length);
        const auto onTime = static_cast<std::size_t>(
            std::ranges::upper_bound(m_spread, m_limit.value_or(kNever), {}, &Candidate::length)
            - m_spread.begin());
        if (m_count > 1)
            figures.typical =
                m_spread[((onTime > 0 ? onTime : m_spread.size()) - 1) / 2].instance();
        return figures;
    }

private:
    struct Candidate {
        Time from;
        std::shared_ptr<const Passage> end;

        Duration length() const { return end->written - from; }

        ChainInstance instance() const
        {
            ChainInstance instance{{from, end->written}};
            for (const Passage *passage = end.get(); passage; passage = passage->previous.get())
                instance.visits.push_back({passage->jobStart, passage->written});
            std::ranges::reverse(instance.visits);
            return instance;
        }
    };

    /// A bin includes its upper edge, and one edge lies on the limit.
    std::vector<ChainFigures::Bin> binsOf(const SummaryStats &stats) const
    {
        const double extent = std::max(stats.greatest - stats.least, stats.greatest / 10);
        const double width = roundStep(std::max(extent / kChainBins, 1.0));
        const double origin =
            std::fmod(static_cast<double>(toNs(m_limit.value_or(Duration()))), width);
        const auto numberOf = [&](double value) { return std::ceil((value - origin) / width); };
        const double first = numberOf(stats.least);
        std::vector<ChainFigures::Bin> bins(
            static_cast<std::size_t>(numberOf(stats.greatest) - first) + 1);
        for (std::size_t index = 0; index < bins.size(); ++index) {
            const double to = origin + (first + static_cast<double>(index)) * width;
            bins[index] = {to - width, to};
        }
        m_values.forEach([&](double value, std::int64_t count) {
            bins[static_cast<std::size_t>(numberOf(value) - first)].count += count;
        });
        return bins;
    }

    std::optional<Duration> m_limit;
    Distribution m_values;
    Duration m_greatest{};
    std::int64_t m_count = 0;
    std::int64_t m_late = 0;
    std::int64_t m_stride = 1;
    std::vector<Candidate> m_longest;
    std::vector<Candidate> m_spread;
    TimeRange m_cut;
    TimeRange m_stalled;
};

/// Turns the outputs of a chain's last step into its figures.
class OutputTally {
public:
    OutputTally(ConfiguredStore &store, TimeRange range, ChainResult &result)
        : m_result(result),
          m_capture(store.capture()),
          m_isInSeconds(isInKnownSeconds(store.capture())),
          m_start(std::max(range.start, store.capture().span.start)),
          m_end(std::min(range.end, store.capture().span.end)),
          m_blindness(store, range, Blindness::Damage::Counts),
          m_latency(limitOf(ChainMetric::Latency)),
          m_age(limitOf(ChainMetric::Age)),
          m_reaction(limitOf(ChainMetric::Reaction))
    {
    }

    void add(Time written, const Passages &data)
    {
        if (written > m_end)
            return;
        if (data.empty())
            return addOutputWithoutInput(written);
        for (const auto &passage : data) {
            if (const std::int64_t before = passage->input->outputs++; before == 0)
                addFirstOutput(passage);
            else if (before == 1 && isSeen(*passage))
                ++m_result.reused;
        }
        const std::shared_ptr<const Passage> &newest = newestOf(data);
        if (m_current && m_current->input != newest->input)
            addAge(isSeen(*newest) && !m_blindness.during({m_current->written, newest->written}));
        if (isSeen(*newest))
            m_current = newest;
        else
            addCut(m_age, *newest);
    }

    void finish(const std::deque<ChainStage> &stages)
    {
        const ChainStage &first = stages.front();
        for (const ChainStage &stage : stages) {
            m_result.lost -= &stage == &first ? 0 : std::min(stage.untraced(), m_result.lost);
            m_result.untraced = m_result.untraced ? m_result.untraced : stage.firstUntraced();
        }
        addAge(false);
        weighStart(first);
        weighEnd(first);
        m_result.figures = {m_latency.finish(), m_age.finish(), m_reaction.finish()};
        m_result.leftOut = std::max<std::int64_t>(
            first.inputs() + first.untraced() - m_result.instances() - m_result.lost, 0);
        m_result.lacksActivations = first.lacksActivations();
    }

private:
    std::optional<Duration> limitOf(ChainMetric metric) const
    {
        // A limit in seconds says nothing of a capture in ticks.
        return m_isInSeconds ? m_result.rule.limits[indexOf(metric)] : std::nullopt;
    }

    bool isSeen(const Passage &passage)
    {
        return !passage.isInDoubt && !passage.isCut
            && !m_blindness.during({passage.input->read, passage.written});
    }

    void addCut(FigureTally &figure, TimeRange span)
    {
        span.start = std::max(span.start, m_start);
        if (span.start < span.end && !m_blindness.during(span))
            figure.addCut(span);
    }

    void addCut(FigureTally &figure, const Passage &passage)
    {
        if (!passage.isInDoubt)
            addCut(figure, {passage.input->read, passage.written});
    }

    /// A step that keeps its last value may be working on an input from before the range.
    void addOutputWithoutInput(Time written)
    {
        const std::vector<Handover> &handovers = m_result.plan.handovers;
        if (m_reached
            || std::ranges::count(handovers, Communication::Messages, &Handover::kind) > 0)
            return;
        m_unfed = {m_unfed ? m_unfed->start : written, written};
    }

    void weighStart(const ChainStage &first)
    {
        if (const auto read = first.firstRead(); read && m_firstOutput)
            addCut(m_reaction, {*read, *m_firstOutput});
        if (m_unfed && m_unfed->length() > m_reaction.greatest()) {
            m_age.addStall(*m_unfed);
            m_reaction.addStall(*m_unfed);
        }
    }

    void weighEnd(const ChainStage &first)
    {
        if (!m_reached || m_isReachedInDoubt || m_blindness.during({m_reached->read, m_end}))
            return;
        const TimeRange silence{m_reached->read, m_end};
        std::optional<Time> next = m_reached->nextRead;
        if (const auto since = first.unfinishedSince(); !next && since > m_reached->read)
            next = since;
        if (next) {
            addCut(m_reaction, silence);
            // For as long as earlier inputs waited, these may be on their way or overwritten.
            if (m_end - *next > m_longestWait) {
                for (FigureTally *figure : {&m_latency, &m_age, &m_reaction})
                    figure->addStall({*next, m_end});
            }
            return;
        }
        for (const Inactivity &rest : m_capture.inactivities) {
            const TimeRange span = rest.span.clampedTo(silence);
            if (rest.entity == m_result.plan.steps.front().entity
                && span.length() / kMostReactionsInWindDown > m_reaction.greatest())
                m_reaction.addStall(span);
        }
    }

    void addFirstOutput(const std::shared_ptr<const Passage> &passage)
    {
        const ChainInput &input = *passage->input;
        const bool seen = isSeen(*passage);
        if (seen)
            m_latency.add(input.read, passage);
        else
            addCut(m_latency, *passage);
        if (!m_reached && !passage->isInDoubt)
            m_firstOutput = passage->written;
        // An input that others have overtaken was counted as lost.
        if (m_reached && input.number < m_reached->number) {
            m_result.lost -= seen && m_result.lost > 0 ? 1 : 0;
            return;
        }
        if (seen && m_reached && m_isReachedSeen
            && !m_blindness.during({m_reached->read, passage->written})) {
            m_reaction.add(m_reached->read, passage);
            m_result.lost += input.number - m_reached->number - 1;
            m_longestWait = std::max(m_longestWait,
                                     passage->written - m_reached->nextRead.value_or(input.read));
        } else if (m_reached && !m_isReachedInDoubt && !passage->isInDoubt) {
            addCut(m_reaction, {m_reached->read, passage->written});
        }
        m_reached = passage->input;
        m_isReachedSeen = seen;
        m_isReachedInDoubt = passage->isInDoubt;
    }

    /// An input whose last output may be unseen has only a least age. That counts if no input is
    /// used twice, or if it is the greatest.
    void addAge(bool isLastOutput)
    {
        if (m_current
            && (isLastOutput || m_result.reused == 0
                || m_current->written - m_current->input->read > m_age.greatest()))
            m_age.add(m_current->input->read, m_current);
        m_current.reset();
    }

    ChainResult &m_result;
    const Capture &m_capture;
    bool m_isInSeconds;
    Time m_start;
    Time m_end;
    Blindness m_blindness;
    FigureTally m_latency;
    FigureTally m_age;
    FigureTally m_reaction;
    std::shared_ptr<const Passage> m_current;    ///< The newest input in the latest output.
    std::shared_ptr<const ChainInput> m_reached; ///< The newest input that has reached an output.
    bool m_isReachedSeen = false;
    bool m_isReachedInDoubt = false;
    /// The longest time from any input to the first output of that input or a later one.
    Duration m_longestWait{};
    std::optional<Time> m_firstOutput;
    std::optional<TimeRange> m_unfed; ///< The outputs before any input had got through.
};

void runChain(ConfiguredStore &store, TimeRange range, ChainResult &result)
{
    OutputTally tally(store, range, result);
    std::deque<ChainStage> stages;
    for (std::size_t index = 0; index < result.plan.steps.size(); ++index) {
        ChainStage::Sink sink;
        if (index + 1 == result.plan.steps.size())
            sink = [&](Time written, const Passages &data) { tally.add(written, data); };
        stages.emplace_back(store, result.plan, index, range,
                            stages.empty() ? nullptr : &stages.back(), std::move(sink));
    }
    stages.back().runUntil(TimeRange::all().end);
    stages.front().runUntil(TimeRange::all().end);
    tally.finish(stages);
}

} // namespace

Obstacle ChainResult::obstacle() const
{
    if (plan.obstacle != Obstacle::None || instances() > 0)
        return plan.obstacle;
    return lacksActivations ? Obstacle::NoActivations : Obstacle::NoInstances;
}

std::vector<ChainResult> measureChains(ConfiguredStore &store, std::span<const ChainRule> rules,
                                       TimeRange range)
{
    const Capture &capture = store.capture();
    Connections connections(store);
    std::vector<ChainResult> planned;
    for (const ChainRule &rule : rules) {
        ChainResult &result =
            planned.emplace_back(ChainResult{rule, planChain(store, rule, connections)});
        if (result.plan.obstacle == Obstacle::None && capture.clockStandsStill)
            result.plan.obstacle = Obstacle::NoClock;
    }
    return inParallel(store, planned.size(), [&](ConfiguredStore &own, std::size_t index) {
        ChainResult result = planned[index];
        if (result.plan.obstacle == Obstacle::None)
            runChain(own, range, result);
        return result;
    });
}

} // namespace cpt
