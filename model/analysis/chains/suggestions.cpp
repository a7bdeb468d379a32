#include "model/analysis/chains/suggestions.h"

#include "model/analysis/chains/chain_stage.h"
#include "model/analysis/query/row_sample.h"
#include "model/analysis/settings/kernel_threads.h"
#include "model/analysis/timing/clock_sources.h"

namespace cpt {
namespace {

constexpr std::size_t kMostSuggested = 12;
/// A dense graph has more ways through it than could be listed, or than anyone would read.
constexpr std::size_t kMostWaysTried = 2000;
constexpr std::size_t kLongestWay = 12;
constexpr std::int64_t kLeastExchanges = 3;
constexpr std::size_t kMostJobsLookedAt = 64;
constexpr double kLeastShareOfJobs = 0.5;

class Suggester {
public:
    explicit Suggester(ConfiguredStore &store)
        : m_store(store), m_capture(store.capture()), m_labels(entityLabels(m_capture))
    {
    }

    std::vector<ChainSuggestion> suggest()
    {
        findEdges();
        // A loop such as request and reply has no source, so it is entered wherever it is met.
        for (const bool onlySources : {true, false}) {
            for (const auto &[from, to] : m_edges) {
                if (!m_visited.contains(from) && (!onlySources || !m_targets.contains(from)))
                    walk({{from}});
            }
        }
        addWaysToOutputs();
        std::ranges::stable_sort(m_ways, std::greater(), [&](const Way &way) {
            return std::pair(way.steps.size(), m_store.rowCount(Lane::jobsOf(way.steps.back())));
        });

        std::vector<ChainSuggestion> suggestions;
        for (const Way &way : m_ways) {
            ChainRule rule = ruleFor(way, suggestions);
            if (suggestions.size() < kMostSuggested
                && std::ranges::count(settingsOf(m_capture).chains, rule.steps, &ChainRule::steps)
                    == 0)
                suggestions.push_back({std::move(rule), way.sharedLock});
        }
        return suggestions;
    }

private:
    struct Way {
        std::vector<EntityId> steps;
        ObjectId sharedLock = ObjectId::None;
    };

    /// No instance is measured through jobs whose bounds are a guess.
    bool canBeStep(EntityId id)
    {
        const auto [known, isNew] = m_canBeStep.try_emplace(id);
        if (isNew && !m_capture.isIdle(id) && !servesClock(m_capture.entities[id])) {
            const std::vector<Job> jobs =
                sampleRows<Job>(m_store, Lane::jobsOf(id), TimeRange::all(), kMostJobsLookedAt)
                    .rows;
            known->second =
                std::ssize(jobs) - std::ranges::count_if(jobs, isGuessed) >= kLeastExchanges;
        }
        return known->second;
    }

    void addEdge(EntityId from, EntityId to)
    {
        if (from == to || isKernelThread(m_capture.entities[to]) || !canBeStep(from)
            || !canBeStep(to))
            return;
        m_edges[from].insert(to);
        m_targets.insert(to);
    }

    void findEdges()
    {
        for (const auto &[pair, connection] : m_connections.all()) {
            if (connection.count >= kLeastExchanges)
                addEdge(pair.first, pair.second);
        }
        for (const EntityId id : m_capture.entities.ids()) {
            if (m_capture.entities[id].kind != EntityKind::Task)
                continue;
            for (const auto &[by, share] : m_connections.triggersOf(id)) {
                if (share >= kLeastShareOfJobs)
                    addEdge(by, id);
            }
        }
    }

    void walk(const Way &way)
    {
        m_visited.insert(way.steps.back());
        bool goesOn = false;
        if (const auto edges = m_edges.find(way.steps.back());
            edges != m_edges.end() && way.steps.size() < kLongestWay) {
            for (const EntityId next : edges->second) {
                if (std::ranges::count(way.steps, next) > 0 || m_ways.size() >= kMostWaysTried)
                    continue;
                goesOn = true;
                Way longer = way;
                longer.steps.push_back(next);
                walk(longer);
            }
        }
        if (!goesOn && way.steps.size() > 1)
            m_ways.push_back(way);
    }

    /// Data in a variable that a lock guards leaves no trace, but the lock does.
    void addWaysToOutputs()
    {
        const std::map<EntityId, DataUse> &uses = m_connections.uses();
        std::set<ObjectId> read;
        std::set<ObjectId> written;
        for (const auto &[id, use] : uses) {
            read.insert(use.reads.begin(), use.reads.end());
            written.insert(use.writes.begin(), use.writes.end());
        }
        const std::vector<Way> shown = m_ways;
        for (const auto &[source, in] : uses) {
            if (std::ranges::includes(written, in.reads))
                continue;
            for (const auto &[sink, out] : uses) {
                const auto lock = std::ranges::find_first_of(out.locks, in.locks);
                if (sink == source || lock == out.locks.end() || m_targets.contains(sink)
                    || std::ranges::includes(read, out.writes)
                    || m_ways.size() >= 2 * kMostWaysTried)
                    continue;
                m_ways.push_back({{source, sink}, *lock});
                for (Way way : shown) {
                    if (way.steps.front() != source || m_ways.size() >= 2 * kMostWaysTried)
                        continue;
                    way.steps.push_back(sink);
                    m_ways.push_back({way.steps, *lock});
                }
            }
        }
    }

    ChainRule ruleFor(const Way &way, const std::vector<ChainSuggestion> &others) const
    {
        ChainRule rule;
        for (const EntityId id : way.steps)
            rule.steps.push_back(m_labels[id]);
        const auto isTaken = [&] {
            return std::ranges::count(settingsOf(m_capture).chains, rule.name, &ChainRule::name) > 0
                || std::ranges::any_of(others, [&](const ChainSuggestion &other) {
                       return other.rule.name == rule.name;
                   });
        };
        const std::string ends = rule.steps.front() + " to " + rule.steps.back();
        rule.name = ends;
        for (int number = 2; isTaken(); ++number)
            rule.name = ends + " (" + std::to_string(number) + ')';
        return rule;
    }

    ConfiguredStore &m_store;
    const Capture &m_capture;
    IdVector<EntityId, std::string> m_labels;
    Connections m_connections{m_store};
    std::map<EntityId, std::set<EntityId>> m_edges;
    std::map<EntityId, bool> m_canBeStep;
    std::set<EntityId> m_targets;
    std::set<EntityId> m_visited;
    std::vector<Way> m_ways;
};

} // namespace

std::vector<ChainSuggestion> suggestChains(ConfiguredStore &store)
{
    return Suggester(store).suggest();
}

} // namespace cpt
