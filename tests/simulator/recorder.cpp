#include "tests/simulator/recorder.h"

#include <array>

namespace cpt::sim {
namespace {

unsigned kindOf(const ObjectSpec &spec)
{
    return spec.isQueue ? CPT_KIND_QUEUE : CPT_KIND_SEMAPHORE;
}

std::uint64_t agentTimeOf(std::int64_t tick)
{
    return cpt_os_tick_time(static_cast<std::uint32_t>(tick));
}

} // namespace

void Recorder::createObject(std::size_t object, const ObjectSpec &spec)
{
    recordFrom(Recording::Facts, cpt_object_create, kindOf(spec), object, spec.name.c_str(),
               spec.capacity, spec.initial);
}

void Recorder::operate(const TrueOperation &operation, const ObjectSpec &spec, bool toFront)
{
    constexpr std::array outcomes{CPT_OUTCOME_DONE, CPT_OUTCOME_BLOCKED, CPT_OUTCOME_TIMED_OUT,
                                  CPT_OUTCOME_FAILED};
    const cpt_operation send = toFront ? CPT_OP_SEND_TO_FRONT : CPT_OP_SEND;
    const cpt_operation supply = spec.isQueue ? send : CPT_OP_GIVE;
    const cpt_operation consume = spec.isQueue ? CPT_OP_RECEIVE : CPT_OP_TAKE;
    recordFrom(Recording::Facts, cpt_object_operation, kindOf(spec), operation.object,
               operation.supplies ? supply : consume,
               outcomes[static_cast<std::size_t>(operation.result)], operation.level);
}

void Recorder::tick(std::int64_t number, Ticks length)
{
    cpt_os_tick(static_cast<std::uint32_t>(number),
                static_cast<std::uint32_t>(std::chrono::seconds(1) / length));
}

void Recorder::delay(std::int64_t due)
{
    recordFrom(Recording::Facts, cpt_task_delay, agentTimeOf(due));
}

void Recorder::awaitPeriod(std::size_t task, std::int64_t due, std::int64_t period, bool blocks)
{
    recordFrom(Recording::Facts, cpt_task_await_period, agentTimeOf(due),
               cpt_os_tick_span(static_cast<std::uint32_t>(period)), blocks);
    if (!blocks && m_ledger.recording() == Recording::Overruns) {
        activate(task);
        switchTo(task, CPT_FINISHED);
    }
}

} // namespace cpt::sim
