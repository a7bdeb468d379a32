#include "decode/ctf/zephyr_calls.h"

#include <utility>

namespace cpt::ctf {
namespace {

using zephyr::Step;
using zephyr::Success;

/// A wait on a condition holds calls on its mutex, and an ISR that is not traced adds its own.
constexpr std::size_t kMaxNestedCalls = 4;
constexpr std::int32_t kTryAgain = -11; // Zephyr's -EAGAIN, with which a wait times out.

bool succeeded(Success success, std::int32_t result)
{
    return success == Success::Zero ? result == 0
        : success == Success::Count ? result >= 0
                                    : result != 0;
}

} // namespace

void ZephyrCalls::add(const zephyr::Plan &plan, const Record &event, Thread &caller)
{
    const zephyr::Api &api = plan.api;
    Call call{api, m_names.object(api.kind, api.noun, event.bits(plan.object)), m_gaps};
    if (plan.amount)
        call.amount = static_cast<std::uint32_t>(event.bits(plan.amount));
    if (plan.step == Step::Whole)
        return finish(call, plan, event, caller);

    // Calls inside this one have lost their exits.
    std::vector<Call> &calls = caller.calls;
    const auto own = std::ranges::find_if(calls, [&](const Call &each) {
        return each.object == call.object && each.api.operation == api.operation
            && each.gaps == m_gaps;
    });
    if (own != calls.end() && plan.step != Step::Enter)
        call = *own;
    calls.erase(own, calls.end());
    if (plan.step == Step::Exit)
        return finish(call, plan, event, caller);

    if (calls.size() == kMaxNestedCalls)
        calls.erase(calls.begin());
    calls.push_back(call);
    if (plan.step == Step::Blocks)
        block(calls.back(), caller);
}

void ZephyrCalls::pend(Thread &thread)
{
    if (Call *call = innermost(thread))
        block(*call, thread);
    else if (thread.leave != LeaveReason::Blocked)
        thread.leave = LeaveReason::Finished;
}

void ZephyrCalls::wake(Thread &caller, Thread &thread, const std::function<void()> &wake)
{
    Call *const cause = innermost(caller);
    const bool isCause = cause && cause->api.wakes && !cause->hasWaited;
    if (isCause && !std::exchange(cause->isReported, true))
        report(*cause, ObjectOutcome::Done);
    wake();

    Call *const woken = innermost(thread);
    if (!woken || !std::exchange(woken->waits, false))
        return;
    // The receiver has put the waiting sender's message into the queue, and may take it at once.
    if (isCause && woken->object == cause->object && woken->api.kind == ObjectKind::Queue
        && supplies(woken->api.operation) && !std::exchange(woken->isReported, true))
        report(*woken, ObjectOutcome::Done, thread.entity);
}

bool ZephyrCalls::mayInherit(Thread &caller, const Thread &thread) const
{
    const Call *call = innermost(caller);
    return thread.mutexesHeld > 0 || (call && call->api.kind == ObjectKind::Mutex);
}

zephyr::Call *ZephyrCalls::innermost(Thread &caller) const
{
    return caller.calls.empty() || caller.calls.back().gaps != m_gaps ? nullptr
                                                                      : &caller.calls.back();
}

void ZephyrCalls::block(Call &call, Thread &caller)
{
    const bool isInput = consumes(call.api.operation) && call.api.kind != ObjectKind::Mutex;
    caller.leave = isInput ? LeaveReason::Finished : LeaveReason::Blocked;
    call.hasWaited = true;
    if (!std::exchange(call.waits, true) && !call.isReported)
        report(call, ObjectOutcome::Blocked);
}

void ZephyrCalls::finish(Call call, const zephyr::Plan &plan, const Record &event, Thread &caller)
{
    if (call.isReported)
        return;
    const auto result = static_cast<std::int32_t>(event.number(plan.result));
    if (plan.result && !succeeded(call.api.success, result)) {
        const bool timedOut =
            call.hasWaited && (result == kTryAgain || call.api.success == Success::NotZero);
        return report(call, timedOut ? ObjectOutcome::TimedOut : ObjectOutcome::Failed);
    }

    if (plan.result && call.api.success == Success::Count)
        call.amount = result;
    if (plan.mask) { // A post gives the bits of its mask new values.
        const std::int64_t mask = static_cast<std::uint32_t>(event.bits(plan.mask));
        const std::int64_t set = call.amount & mask;
        call.api.operation = set != 0 ? ObjectOperation::Set : ObjectOperation::Clear;
        call.amount = set != 0 ? set : mask;
    }
    if (call.api.kind != ObjectKind::Mutex || changesHands(call, caller))
        report(call, ObjectOutcome::Done);
}

/// A mutex's owner may lock it again, and only the outermost lock and unlock count.
bool ZephyrCalls::changesHands(const Call &call, Thread &caller)
{
    Lock &mutex = m_mutexes[call.object];
    const bool locks = call.api.operation == ObjectOperation::Take;
    const bool isOwner = mutex.depth > 0 && mutex.gaps == m_gaps && mutex.entity == caller.entity;
    if (isOwner && (locks || mutex.depth > 1)) {
        mutex.depth += locks ? 1 : -1;
        return false;
    }
    if (!isOwner && !locks)
        return false;

    if (mutex.depth > 0 && mutex.owner->entity == mutex.entity && mutex.owner->mutexesHeld > 0)
        --mutex.owner->mutexesHeld;
    mutex = {&caller, caller.entity, locks ? 1 : 0, m_gaps};
    caller.mutexesHeld += mutex.depth;
    return true;
}

void ZephyrCalls::report(const Call &call, ObjectOutcome outcome, EntityId by)
{
    // The events have no levels, but only an empty semaphore or queue makes a taker wait.
    const bool isEmpty = outcome == ObjectOutcome::Blocked && consumes(call.api.operation)
        && (call.api.kind == ObjectKind::Semaphore || call.api.kind == ObjectKind::Queue);
    m_emit({.value = isEmpty ? 0 : kNoLevel,
            .offset = call.amount,
            .entity = by,
            .object = call.object,
            .kind = EventKind::Operation,
            .operation = call.api.operation,
            .outcome = outcome});
}

} // namespace cpt::ctf
