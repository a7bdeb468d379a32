#include "model/analysis/timing/traffic.h"

#include "model/analysis/query/object_inspection.h"
#include "model/analysis/query/tick.h"
#include "model/core/time_sums.h"

namespace cpt {
namespace {

bool isPut(ObjectOperation operation)
{
    using enum ObjectOperation;
    return supplies(operation) || operation == Write || operation == Free || operation == Start;
}

bool isGet(ObjectOperation operation)
{
    using enum ObjectOperation;
    return consumes(operation) || operation == Read || operation == Allocate || operation == Expire;
}

/// The levels of event groups and signals are bits and values, which have no peak.
bool fillsUp(ObjectKind kind)
{
    return kind != ObjectKind::EventGroup && kind != ObjectKind::Signal;
}

class TrafficSurvey {
public:
    TrafficSurvey(ConfiguredStore &store, TimeRange range) : m_store(store), m_range(range) {}

    Traffic run()
    {
        const Capture &capture = m_store.capture();
        m_traffic.lossy = std::ranges::any_of(capture.cores.ids(), [&](CoreId core) {
            return m_store.hasRows(Lane::lossesOn(core), m_range);
        });
        for (const EntityId task : capture.entities.ids()) {
            for (const WaitCall &call : m_store.scan<WaitCall>(task, m_range)) {
                if (call.object != ObjectId::None)
                    addCall(call);
            }
        }
        for (const ObjectId id : capture.objects.ids()) {
            if (!m_traffic.objects.contains(id) && !m_store.hasRows(Lane::eventsOf(id), m_range))
                continue;
            ObjectTraffic &own = m_traffic.objects[id];
            carryLevelIn(own, id);
            for (const ObjectEvent &event : m_store.scan<ObjectEvent>(id, m_range))
                addEvent(own, event);
            if (!fillsUp(capture.objects[id].kind))
                own.peakLevel.reset();
        }
        return std::move(m_traffic);
    }

private:
    void carryLevelIn(ObjectTraffic &own, ObjectId id)
    {
        if (m_range.start <= m_store.capture().span.start)
            return;
        if (const std::int64_t level = levelAt(m_store, id, m_range.start - kTick); level >= 0) {
            own.peakLevel = level;
            own.peakAt = m_range.start;
        }
    }

    void addCall(const WaitCall &call)
    {
        ObjectTraffic &own = m_traffic.objects[call.object];
        if (const TimeRange span = call.span.clampedTo(m_range); span.start < span.end) {
            own.waits.add(span);
            own.waitsForRoom += call.reason == WaitReason::Room ? 1 : 0;
        }
        // A task uses a timer by waiting for its period, which is no operation.
        if (call.reason == WaitReason::Period && call.outcome == ObjectOutcome::Done
            && m_range.contains(call.span.end))
            ++m_traffic.users[{call.object, call.entity}].gets;
    }

    void addEvent(ObjectTraffic &own, const ObjectEvent &event)
    {
        if (event.level > own.peakLevel.value_or(kNoLevel)) {
            own.peakLevel = event.level;
            own.peakAt = event.time;
        }
        switch (event.outcome) {
        case ObjectOutcome::Blocked:
            ++own.blockedCalls;
            return;
        case ObjectOutcome::TimedOut:
            return own.timeouts.add(event.time);
        case ObjectOutcome::Failed:
            return own.failures.add(event.time);
        case ObjectOutcome::Done:
            break;
        }
        if (!isPut(event.operation) && !isGet(event.operation))
            return;
        const auto side = isPut(event.operation) ? &Exchanges::puts : &Exchanges::gets;
        ++(own.*side);
        if (event.entity != EntityId::None)
            ++(m_traffic.users[{event.object, event.entity}].*side);
        if (endsFlow(m_store.capture(), event)) {
            const TimeRange flow{std::min(event.sent.value_or(event.time), event.time), event.time};
            own.flows.add(flow);
            m_traffic.routes[{event.sender, event.object, event.entity}].add(flow);
        }
    }

    ConfiguredStore &m_store;
    TimeRange m_range;
    Traffic m_traffic;
};

} // namespace

void SpanTally::add(TimeRange span)
{
    longest = count++ == 0 || span.length() > longest.length() ? span : longest;
    accumulate(total, span.length());
}

Traffic surveyTraffic(ConfiguredStore &store, TimeRange range)
{
    return TrafficSurvey(store, range).run();
}

} // namespace cpt
