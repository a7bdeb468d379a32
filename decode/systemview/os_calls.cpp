#include "decode/systemview/os_calls.h"

#include <utility>

namespace cpt::systemview {
namespace {

constexpr std::size_t kMaxCallDepth = 8;

bool countsUnits(ObjectKind kind)
{
    return kind == ObjectKind::Queue || kind == ObjectKind::Semaphore
        || kind == ObjectKind::Notification;
}

bool isPlacedAtStart(const EventHead &event)
{
    return event.kind == EventKind::Operation && supplies(event.operation);
}

} // namespace

bool OsCalls::begin(const Call &call, const Arguments &arguments, const Site &site)
{
    // An ISR that sends no packets of its own would pass for the task that it interrupts.
    const Site caller = call.fromIsr && !site.inIsr ? Site{.time = site.time, .inIsr = true} : site;
    Context &context = contextAt(site);
    // A stream buffer is built on notifications, which say nothing more.
    if (!context.open.empty() && context.open.back().call->kind == ObjectKind::StreamBuffer
        && call.kind == ObjectKind::Notification && !call.fromIsr)
        return false;
    std::optional<Attempt> attempt =
        m_reader.read(call, arguments, caller, context.awaitsMutex && !caller.inIsr);
    if (!attempt)
        return false;
    context.latest = attempt->event.object;
    if (call.result == Call::Result::NoEnd)
        return finishAtOnce(*attempt, caller);

    Departures::Story earlier = collectStory(site);
    m_backlog.release(earlier.unnamed);
    if (context.open.size() == kMaxCallDepth) {
        abandon(context.open.front());
        context.open.erase(context.open.begin());
    }
    if (attempt->event.kind == EventKind::Operation && call.role == Call::Role::Operate)
        attempt->countAtStart = m_objects.stateOf(attempt->event.object).count;
    if (isPlacedAtStart(attempt->event) && m_objects.follow(attempt->event))
        attempt->slot = m_backlog.hold(attempt->event);
    context.open.push_back(*attempt);
    expectInnermost(site);
    return call.role == Call::Role::Operate || call.role == Call::Role::CreateQueue;
}

std::optional<Arguments> OsCalls::end(std::uint32_t id, std::optional<std::uint32_t> value,
                                      const Site &site)
{
    std::vector<Attempt> &open = contextAt(site).open;
    if (std::ranges::none_of(open, [id](const Attempt &each) { return each.call->id == id; })) {
        const Call *call = findCall(m_names.os(), id, std::nullopt);
        const bool isTold =
            call && call->role == Call::Role::Operate && call->result == Call::Result::NoEnd;
        return isTold ? std::nullopt : std::optional(Arguments());
    }
    collectStory(site);
    for (; open.back().call->id != id; open.pop_back())
        abandon(open.back());
    Attempt attempt = open.back();
    open.pop_back();
    expectInnermost(site);
    const bool isTold = finish(attempt, value, site);
    abandon(attempt);
    return isTold ? std::nullopt : std::optional(attempt.arguments);
}

void OsCalls::noteInheritance(const Site &site)
{
    Context &context = contextAt(site);
    if (context.open.empty()) {
        context.awaitsMutex = true;
    } else if (const Attempt &take = context.open.back();
               take.call->kind == ObjectKind::Semaphore) {
        m_objects.queueAt(m_names.addressOf(take.arguments[0]), ObjectKind::Mutex);
        expectInnermost(site);
    }
}

bool OsCalls::isUsing(const Site &site, std::uint32_t address)
{
    const std::vector<Attempt> &open = contextAt(site).open;
    return !open.empty() && open.back().call->role == Call::Role::Operate
        && open.back().call->handle == Call::Handle::Address && open.back().arguments[0] == address;
}

void OsCalls::forget()
{
    m_contexts = decltype(m_contexts)();
    m_objects.forget();
}

OsCalls::Context &OsCalls::contextAt(const Site &site)
{
    constexpr std::uint64_t firstCore = std::uint64_t{1} << 32U;
    return m_contexts[site.task != EntityId::None ? indexOf(site.task)
                                                  : firstCore + indexOf(site.core)];
}

// --- How it ends ---

/// A hook runs after any wait, so the task's last wait was this call's if anything else says so.
bool OsCalls::finishAtOnce(Attempt &attempt, const Site &site)
{
    const Call &call = *attempt.call;
    EventHead &event = attempt.event;
    Departures::Story &story = attempt.story = collectStory(site);
    if (call.role != Call::Role::Operate) {
        m_backlog.release(story.unnamed);
        m_departures.expect(site.task, waitOf(attempt));
        return false;
    }
    expectInnermost(site);

    std::optional<bool> succeeded = m_reader.succeeded(attempt);
    const bool awaitedMutex = std::exchange(contextAt(site).awaitsMutex, false);
    const bool mayWait = call.kind == ObjectKind::Notification
        ? attempt.arguments[call.timeout] != 0
        : call.timeout != Call::kAbsent || call.kind == ObjectKind::StreamBuffer;
    const bool isUnexplained =
        consumes(event.operation) && (succeeded != true || !m_departures.traits.seesAllCores);
    story.blocked = mayWait && story.unnamed != Backlog::kNoSlot
        && (awaitedMutex || isUnexplained || story.wasWokenBy(event.object));
    if (story.blocked) {
        m_departures.name(story.unnamed, site.task, waitOf(attempt));
        m_objects.settle(story.unnamed);
        // A wait on a queue that has no time left has run out.
        if (call.kind == ObjectKind::Queue && consumes(event.operation))
            succeeded = succeeded.value_or(false);
    } else {
        m_backlog.release(story.unnamed);
    }

    const std::optional<ObjectOutcome> outcome = outcomeOf(attempt, succeeded);
    event.outcome = outcome.value_or(event.outcome);
    if (outcome)
        emit(event);
    return outcome.has_value();
}

bool OsCalls::finish(Attempt &attempt, std::optional<std::uint32_t> value, const Site &site)
{
    const Call &call = *attempt.call;
    EventHead &event = attempt.event;
    event.time = site.time;
    event.core = event.core == CoreId::None ? CoreId::None : site.core;
    std::optional<bool> succeeded;
    if (value && call.result != Call::Result::Silent)
        succeeded = (*value == 0) == (call.result == Call::Result::ZeroIsGood);

    if (call.role == Call::Role::CreateQueue) {
        if (!value || m_names.addressOf(*value) == 0)
            return false;
        create(attempt, *value, site);
        return true;
    }
    if (call.role != Call::Role::Operate) {
        if (event.kind == EventKind::AwaitPeriod && !attempt.story.blocked && succeeded != false)
            m_backlog.add(event);
        return false;
    }

    if (call.result == Call::Result::Bytes && value)
        event.offset = *value;
    if (attempt.story.blocked && consumes(event.operation)) {
        // What was counted before the wait was never there.
        std::int64_t &count = m_objects.stateOf(event.object).count;
        count = std::max<std::int64_t>(count - attempt.countAtStart, 0);
    }
    const std::optional<ObjectOutcome> outcome = outcomeOf(attempt, succeeded);
    event.outcome = outcome.value_or(event.outcome);
    if (isPlacedAtStart(event))
        finishSend(attempt);
    else if (outcome)
        emit(event);
    return outcome.has_value();
}

void OsCalls::finishSend(Attempt &attempt)
{
    const EventHead &event = attempt.event;
    std::int64_t &count = m_objects.stateOf(event.object).count;
    count -= event.outcome != ObjectOutcome::Done && count > 0 ? 1 : 0;
    m_backlog.show(attempt.slot, !attempt.story.blocked);
    const Backlog::Slot slot = attempt.story.blocked ? attempt.story.served : attempt.slot;
    if (EventHead *place = m_backlog.find(slot)) {
        EventHead placed = event;
        placed.time = place->time;
        placed.core = place->core;
        *place = placed;
        m_backlog.show(slot, true);
    } else if (attempt.story.blocked) {
        m_backlog.add(event);
    }
}

void OsCalls::create(const Attempt &attempt, std::uint32_t id, const Site &site)
{
    using enum ObjectKind;
    constexpr std::array kinds{Queue, Mutex, Semaphore, Semaphore, Mutex};
    constexpr std::uint32_t binarySemaphore = 3;
    const std::uint32_t type = attempt.arguments[attempt.arguments.count - 1];
    const ObjectKind kind = type < kinds.size() ? kinds[type] : Queue;
    const ObjectId object = m_objects.at(m_names.addressOf(id), kind);
    if (kind != Mutex)
        m_names.setCapacity(object, attempt.arguments[0]);
    emit({.time = site.time,
          .value = kind == Queue || type == binarySemaphore ? 0 : kNoLevel,
          .entity = site.task,
          .object = object,
          .core = site.core,
          .kind = EventKind::Operation});
}

/// Where the call does not say whether it worked, what was sent and who woke the task may tell.
std::optional<ObjectOutcome> OsCalls::outcomeOf(const Attempt &attempt,
                                                std::optional<bool> succeeded)
{
    using enum ObjectOutcome;
    const EventHead &event = attempt.event;
    const bool blocked = attempt.story.blocked;
    const bool seesAll = m_departures.traits.seesAllCores;
    Objects::State &state = m_objects.stateOf(event.object);
    state.wasEmpty |= blocked && consumes(event.operation);
    if (succeeded)
        return *succeeded ? Done : blocked ? TimedOut : Failed;

    const std::uint32_t timeout = attempt.arguments[attempt.call->timeout];
    const bool isCounted = countsUnits(m_objects.kindOf(event.object));
    if (needsInput(event.operation) && isCounted && state.count > 0)
        return Done;
    if (blocked && (timeout == kForever || attempt.story.wasWokenBy(event.object)))
        return Done;
    if (blocked)
        return seesAll ? std::optional(TimedOut) : std::nullopt;
    if (timeout != 0 || !needsInput(event.operation))
        return Done;
    return isCounted && state.wasEmpty && seesAll ? std::optional(Failed) : std::nullopt;
}

void OsCalls::emit(const EventHead &event)
{
    if (m_objects.follow(event))
        m_objects.settle(m_backlog.hold(event));
}

// --- Waits ---

Departures::Wait OsCalls::waitOf(const Attempt &attempt)
{
    const Call &call = *attempt.call;
    Departures::Wait wait{.event = attempt.event,
                          .hasEnd = call.result != Call::Result::NoEnd,
                          .unlessBlocked = attempt.slot};
    wait.event.outcome = ObjectOutcome::Blocked;
    if (call.role != Call::Role::Operate) {
        wait.isLikely = call.kind != ObjectKind::Timer;
        return wait;
    }
    const ObjectId object = attempt.event.object;
    const bool isInput = needsInput(attempt.event.operation);
    wait.leave =
        isInput && !m_objects.isLock(object) ? LeaveReason::Finished : LeaveReason::Blocked;
    wait.event.value = isInput && countsUnits(m_objects.kindOf(object)) ? 0 : kNoLevel;
    if (call.kind == ObjectKind::StreamBuffer)
        wait.event.offset = kNoLevel;
    return wait;
}

/// Gives what has happened to the task to its innermost call. Returns it if there is no such call.
Departures::Story OsCalls::collectStory(const Site &site)
{
    if (site.task == EntityId::None)
        return {};
    Departures::Story story = m_departures.takeStory(site.task);
    std::vector<Attempt> &open = contextAt(site).open;
    if (open.empty() || !story.blocked)
        m_backlog.release(story.served);
    if (open.empty())
        return story;
    m_backlog.release(story.unnamed);
    if (story.blocked) {
        m_backlog.release(open.back().story.served);
        open.back().story = story;
    }
    return {};
}

void OsCalls::expectInnermost(const Site &site)
{
    if (site.task == EntityId::None)
        return;
    const std::vector<Attempt> &open = contextAt(site).open;
    const bool mayWait = !open.empty()
        && (open.back().call->timeout != Call::kAbsent
            || open.back().event.kind != EventKind::Operation);
    m_departures.expect(site.task, mayWait ? std::optional(waitOf(open.back())) : std::nullopt);
}

/// Lets the call's events go as they stand.
void OsCalls::abandon(Attempt &attempt)
{
    m_objects.settle(attempt.slot);
    m_objects.settle(attempt.story.served);
}

} // namespace cpt::systemview
