#include "model/analysis/chains/chain_plan.h"

#include "model/analysis/query/tick.h"
#include "model/analysis/settings/entity_matcher.h"

#include <cassert>
#include <utility>

namespace cpt {
namespace {

/// A task is taken to follow another if that sets off this share of its jobs. Less can be chance,
/// as when the other merely ran while an unseen tick woke it.
constexpr double kTellingShare = 0.5;

class Planner {
public:
    Planner(ConfiguredStore &store, Connections &connections)
        : m_store(store), m_capture(store.capture()), m_connections(connections)
    {
    }

    ChainPlan plan(const ChainRule &rule)
    {
        m_plan.wanted = rule.communication;
        if (findSteps(rule) && findHandovers(rule))
            findEnds();
        return std::move(m_plan);
    }

private:
    bool refuse(Obstacle obstacle, std::string step)
    {
        m_plan.obstacle = obstacle;
        m_plan.faultyStep = std::move(step);
        return false;
    }

    bool findSteps(const ChainRule &rule)
    {
        const EntityMatcher matcher(m_capture);
        EntityId last = EntityId::None;
        for (const std::string &name : rule.steps) {
            const std::vector<EntityId> found = matcher.ruleTargets(name);
            if (found.empty())
                m_plan.nearest = nearestEntityName(m_capture, name);
            if (found.size() != 1)
                return refuse(found.empty() ? Obstacle::UnknownTask : Obstacle::AmbiguousTask,
                              name);
            const EntityId caller = m_capture.entities[found.front()].caller;
            ChainStep step{found.front(), caller == EntityId::None ? found.front() : caller};
            // A runnable has no release or deadline of its own.
            if (rule.communication == Communication::Let) {
                step.entity = step.thread;
                if (!letIntervalOf(m_capture, step.entity))
                    return refuse(Obstacle::NoLetDeadline, name);
                // Runnables of one task pass data on within a job, unless the later one is called
                // first.
                if (!m_plan.steps.empty() && m_plan.steps.back().entity == step.entity
                    && isCalledAfter(found.front(), std::exchange(last, found.front())))
                    continue;
                last = found.front();
            }
            m_plan.steps.push_back(step);
        }
        return true;
    }

    bool isCalledAfter(EntityId runnable, EntityId other)
    {
        const EntityId task = m_capture.entities[runnable].caller;
        if (task == EntityId::None || m_capture.entities[other].caller != task)
            return false;
        const Time middle = m_capture.span.start + m_capture.span.length() / 2;
        const auto call = m_store.find<Job>(runnable, middle, Direction::Later);
        const auto before =
            call ? m_store.find<Job>(other, call->span.start, Direction::Earlier) : std::nullopt;
        const auto job = call
            ? m_store.find<Job>(task, call->span.start + kTick, Direction::Earlier)
            : std::nullopt;
        return before && job && before->span.start >= job->span.start;
    }

    bool findHandovers(const ChainRule &rule)
    {
        for (std::size_t index = 1; index < m_plan.steps.size(); ++index) {
            const ChainStep from = m_plan.steps[index - 1];
            const ChainStep to = m_plan.steps[index];
            std::optional<Handover> handover = shown(from, to, rule.communication);
            if (!handover && rule.communication != Communication::Auto && m_connections.readAll())
                handover = shown(from, to, rule.communication);
            if (!handover && rule.communication != Communication::Auto)
                return refuse(Obstacle::NoFlow, rule.steps[index]);
            m_plan.handovers.push_back(handover.value_or(Handover{}));
        }
        return true;
    }

    std::optional<Handover> shown(ChainStep from, ChainStep to, Communication wanted)
    {
        using enum Communication;
        if (wanted == Implicit || wanted == Let)
            return Handover{wanted};
        Handover queues{Messages};
        Handover partlySeen{Messages};
        Handover signals{Signals};
        for (const ObjectId id : objectsBetween(from, to)) {
            const KernelObject &object = m_capture.objects[id];
            (object.kind == ObjectKind::Signal ? signals
                 : object.isPartlySeen         ? partlySeen
                                               : queues)
                .objects.push_back(id);
        }
        if (wanted != Signals && !queues.objects.empty())
            return queues;
        if (wanted != Messages && !signals.objects.empty())
            return signals;
        if (wanted == Signals)
            return std::nullopt;

        const std::map<EntityId, double> &triggers = m_connections.triggersOf(to.thread);
        const auto share = triggers.find(from.thread);
        const bool isWithinTask = from.thread == to.thread && from.entity != to.entity;
        if (share != triggers.end() && !isWithinTask
            && (share->second >= kTellingShare || wanted == Messages))
            return Handover{Messages};
        return partlySeen.objects.empty() ? std::nullopt : std::optional(partlySeen);
    }

    std::vector<ObjectId> objectsBetween(ChainStep from, ChainStep to)
    {
        std::set<ObjectId> objects;
        const auto &all = m_connections.all();
        for (const EntityId sender : {from.entity, from.thread}) {
            for (const EntityId receiver : {to.entity, to.thread}) {
                const auto connection = all.find({sender, receiver});
                if (connection == all.end())
                    continue;
                for (const auto &[object, flows] : connection->second.flows) {
                    const auto joinsThem = [&](TimeRange flow) {
                        return isUnderWay(from, flow.start) && isUnderWay(to, flow.end);
                    };
                    // A task often receives before it calls a runnable, and sends afterwards.
                    if (m_capture.objects[object].kind == ObjectKind::Signal
                            ? std::ranges::any_of(flows, joinsThem)
                            : sender != receiver)
                        objects.insert(object);
                }
            }
        }
        return {objects.begin(), objects.end()};
    }

    bool isUnderWay(ChainStep step, Time time)
    {
        if (step.entity == step.thread)
            return true;
        const auto job = m_store.find<Job>(step.entity, time + kTick, Direction::Earlier);
        return job && time <= job->span.end;
    }

    void findEnds()
    {
        if (m_plan.handovers.empty())
            return;
        const auto signalsOf = [&](ChainStep step, std::set<ObjectId> DataUse::*which) {
            std::set<ObjectId> objects;
            for (const EntityId id : {step.entity, step.thread}) {
                if (const auto use = m_connections.uses().find(id);
                    use != m_connections.uses().end())
                    objects.insert((use->second.*which).begin(), (use->second.*which).end());
            }
            return std::vector(objects.begin(), objects.end());
        };
        if (m_plan.handovers.front().kind == Communication::Signals)
            m_plan.inputs = signalsOf(m_plan.steps.front(), &DataUse::reads);
        if (m_plan.handovers.back().kind == Communication::Signals)
            m_plan.outputs = signalsOf(m_plan.steps.back(), &DataUse::writes);
    }

    ConfiguredStore &m_store;
    const Capture &m_capture;
    Connections &m_connections;
    ChainPlan m_plan;
};

} // namespace

Communication ChainPlan::communication() const
{
    const bool isMixed = std::ranges::adjacent_find(handovers, std::not_equal_to(), &Handover::kind)
        != handovers.end();
    if (handovers.empty() || obstacle != Obstacle::None)
        return wanted;
    return isMixed ? Communication::Auto : handovers.front().kind;
}

ChainPlan planChain(ConfiguredStore &store, const ChainRule &rule, Connections &connections)
{
    assert(rule.steps.size() >= 2);
    return Planner(store, connections).plan(rule);
}

std::optional<Duration> letIntervalOf(const Capture &capture, EntityId task)
{
    const Entity &entity = capture.entities[task];
    return entity.deadline ? entity.deadline : entity.period;
}

} // namespace cpt
