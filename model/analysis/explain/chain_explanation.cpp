#include "model/analysis/explain/chain_explanation.h"

#include "model/analysis/query/tick.h"

namespace cpt {
namespace {

constexpr std::size_t kMostStretches = 2000;
constexpr std::size_t kMostExcesses = 2;

class HopSplitter {
public:
    explicit HopSplitter(ConfiguredStore &store) : m_store(store), m_schedule(store) {}

    std::vector<Hop> hopsOf(const ChainPlan &plan, const ChainInstance &instance)
    {
        std::vector<Hop> hops;
        Time from = instance.span.start;
        for (std::size_t index = 0; index < plan.steps.size(); ++index) {
            const ChainInstance::Visit &visit = instance.visits[index];
            hops.push_back(
                split(plan.steps[index], visit.jobStart, {from, std::max(from, visit.written)}));
            from = hops.back().span.end;
        }
        return hops;
    }

private:
    Hop split(ChainStep step, Time jobStart, TimeRange span)
    {
        m_hop = {.entity = step.entity, .span = span};
        m_reached = span.start;
        for (const Job &job : m_store.scan<Job>(step.entity, {jobStart, jobStart + kTick})) {
            if (job.started && job.span.start == jobStart)
                m_hop.job = job;
        }
        // A runnable is released with the job of its task.
        const auto caller = step.entity == step.thread
            ? std::nullopt
            : m_store.find<Job>(step.thread, jobStart + kTick, Direction::Earlier);
        const Job &job = m_hop.job;
        extend(HopPart::NextStep,
               caller && caller->span.end > jobStart ? caller->release() : job.release());
        extend(HopPart::StartDelay, job.span.start);

        const TimeRange inJob = job.span.clampedTo({m_reached, span.end});
        const bool isIsr = m_store.capture().entities[step.thread].kind == EntityKind::Isr;
        m_schedule.forEachRun(step.entity, inJob, [&](CoreId core, TimeRange run) {
            if (isIsr && core != job.core)
                return;
            offCore(step.thread, run.start);
            extend(HopPart::Execution, run.end);
        });
        offCore(step.thread, inJob.end);
        m_hop.totals = m_store.totals(Lane::slicesOf(step.entity), inJob);
        extend(HopPart::Held, span.end);
        if (m_hop.stretches.size() > kMostStretches)
            m_hop.stretches.clear();
        return std::move(m_hop);
    }

    void offCore(EntityId thread, Time until)
    {
        m_schedule.forEachWait(thread, {m_reached, until}, [&](EntityId, TimeRange wait) {
            extend(HopPart::Preempted, wait.start);
            extend(HopPart::Blocked, wait.end);
        });
        extend(HopPart::Preempted, until);
    }

    void extend(HopPart part, Time until)
    {
        until = std::min(until, m_hop.span.end);
        if (until <= m_reached)
            return;
        m_hop.parts[indexOf(part)] += until - m_reached;
        if (!m_hop.stretches.empty() && m_hop.stretches.back().second == part)
            m_hop.stretches.back().first.end = until;
        else if (m_hop.stretches.size() <= kMostStretches)
            m_hop.stretches.push_back({{m_reached, until}, part});
        m_reached = until;
    }

    ConfiguredStore &m_store;
    Schedule m_schedule;
    Hop m_hop;
    Time m_reached;
};

std::vector<ChainExplanation::Excess> excessesOf(const ChainExplanation &result)
{
    std::vector<ChainExplanation::Excess> excesses;
    Duration whole{};
    for (std::size_t hop = 0; hop < result.hops.size(); ++hop) {
        for (std::size_t part = 0; part < kHopPartNames.size(); ++part) {
            excesses.push_back(
                {{result.hops[hop].parts[part],
                  result.typical.empty() ? Duration() : result.typical[hop].parts[part]},
                 hop,
                 static_cast<HopPart>(part)});
            whole += excesses.back().extra();
        }
    }
    const bool isLate = result.limit && result.span.length() > *result.limit;
    if (!isLate && whole <= (result.span.length() - whole) / 20)
        return {};
    std::erase_if(excesses, [&](const auto &each) { return each.extra() <= whole / 10; });
    std::ranges::stable_sort(excesses, std::greater(), &ComparedLength::extra);
    return excesses;
}

} // namespace

ChainExplanation explainInstance(ConfiguredStore &store, const ChainResult &chain,
                                 ChainMetric metric, const ChainInstance &instance, TimeRange range)
{
    HopSplitter splitter(store);
    ChainExplanation result{.metric = metric,
                            .span = instance.span,
                            .limit = chain[metric].isJudged ? chain.rule.limits[indexOf(metric)]
                                                            : std::nullopt,
                            .hops = splitter.hopsOf(chain.plan, instance)};
    // An instance that is late itself cannot show what makes this one late.
    if (const auto &typical = chain[metric].typical;
        typical && typical->span.length() <= result.limit.value_or(kNever))
        result.typical = splitter.hopsOf(chain.plan, *typical);
    result.excesses = excessesOf(result);

    // A step that is held up often makes the data miss the next step's job too, which takes longer.
    const auto inJob = std::ranges::find_if(result.excesses, [](const auto &each) {
        return each.part != HopPart::NextStep && each.part != HopPart::Held;
    });
    if (inJob != result.excesses.end()) {
        const Job &job = result.hops[inJob->hop].job;
        if (isExplainable(job))
            result.job =
                explain(store, job, findReference(store, job.entity, basisFor(job), range));
        if (result.job && result.job->cause == Cause::None)
            result.job.reset();
    }
    result.excesses.resize(std::min(result.excesses.size(), kMostExcesses));
    return result;
}

ChainMetric foremostMetric(const ChainResult &chain)
{
    const auto *late = std::ranges::find_if(
        kChainMetrics, [&](ChainMetric metric) { return chain[metric].late > 0; });
    return late == kChainMetrics.end() ? ChainMetric::Latency : *late;
}

} // namespace cpt
