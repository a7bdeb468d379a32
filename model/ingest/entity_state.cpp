#include "model/ingest/entity_state.h"

#include <utility>

namespace cpt {

ScheduledContext &EntityState::onCore(EntityId entity, CoreId core, RowSink &rows)
{
    for (const auto &member : m_members) {
        if (member->lastCore == core)
            return *member;
    }
    ScheduledContext &added =
        *m_members.emplace_back(std::make_unique<ScheduledContext>(entity, rows));
    added.lastCore = core;
    return added;
}

ScheduledContext &EntityState::forInstance(EntityId entity, std::int64_t instance, EntryKind entry,
                                           RowSink &rows)
{
    ScheduledContext *free = nullptr;
    ScheduledContext *oldest = nullptr;
    ScheduledContext *newest = nullptr;
    for (const auto &member : m_members) {
        if (member->instance == instance)
            return *member;
        if (!member->context.inJob()) {
            free = member.get();
            continue;
        }
        oldest = oldest && oldest->instance < member->instance ? oldest : member.get();
        newest = newest && newest->instance > member->instance ? newest : member.get();
    }
    if (entry != EntryKind::Start && newest)
        return *newest;

    if (!free && m_members.size() < kMaxInstances)
        free = m_members.emplace_back(std::make_unique<ScheduledContext>(entity, rows)).get();
    ScheduledContext &chosen = free ? *free : *oldest;
    chosen.instance = instance;
    return chosen;
}

std::optional<JobRequest> EntityState::activate(Time time, std::int64_t instance, EntityId by)
{
    if (!hasActivation())
        m_backlogSince = time;
    m_activations.push_back({time, instance, by});
    if (m_activations.size() <= kMaxActivations)
        return std::nullopt;
    const JobRequest oldest{m_activations.front().time, m_activations.front().by};
    m_activations.pop_front();
    return oldest;
}

void EntityState::refuse(Time time, std::int64_t instance)
{
    if (hasActivation() && m_activations.back().time == time
        && m_activations.back().instance == instance)
        m_activations.pop_back();
}

JobRequest EntityState::takeActivation(std::int64_t instance)
{
    const bool firstStart = !std::exchange(m_everStarted, true);
    auto match = std::find_if(m_activations.begin(), m_activations.end(),
                              [&](const Activation &each) { return each.instance == instance; });
    if (match == m_activations.end()) {
        match = m_activations.begin();
        // The first start may be of an instance that was activated before the capture began.
        if (!hasActivation()
            || (firstStart && instance != kNoInstance && match->instance > instance))
            return {};
    }
    const JobRequest request{match->time, match->by};
    m_activations.erase(match);
    return request;
}

bool EntityState::dropSupersededBy(Time time)
{
    const std::size_t before = m_activations.size();
    while (m_activations.size() > 1 && m_activations[1].time <= time)
        m_activations.pop_front();
    return m_activations.size() != before;
}

std::vector<JobRequest> EntityState::dropActivations()
{
    std::vector<JobRequest> requests;
    for (; hasActivation(); m_activations.pop_front())
        requests.push_back({m_activations.front().time, m_activations.front().by});
    return requests;
}

} // namespace cpt
