#include "decode/ctf/zephyr_events.h"

namespace cpt::ctf::zephyr {
namespace {

struct Known {
    std::string_view name;
    Meaning meaning;
};

/// Lists old and new names alike.
constexpr std::array kKnown{Known{"thread_switched_in", Meaning::SwitchIn},
                            Known{"thread_switched_out", Meaning::SwitchOut},
                            Known{"thread_create", Meaning::Create},
                            Known{"thread_info", Meaning::Describe},
                            Known{"thread_name_set", Meaning::Describe},
                            Known{"thread_priority_set", Meaning::Describe},
                            Known{"thread_sched_priority_set", Meaning::Describe},
                            Known{"thread_ready", Meaning::Ready},
                            Known{"thread_sched_ready", Meaning::Ready},
                            Known{"thread_pending", Meaning::Pend},
                            Known{"thread_sched_pend", Meaning::Pend},
                            Known{"thread_suspend", Meaning::Suspend},
                            Known{"thread_sched_suspend", Meaning::Suspend},
                            Known{"thread_resume", Meaning::Resume},
                            Known{"thread_sched_resume", Meaning::Resume},
                            Known{"thread_wakeup", Meaning::Wakeup},
                            Known{"thread_sched_wakeup", Meaning::Wakeup},
                            Known{"thread_abort", Meaning::Abort},
                            Known{"thread_sched_abort", Meaning::Abort},
                            Known{"k_sleep_enter", Meaning::Sleep},
                            Known{"k_sleep_exit", Meaning::Awake},
                            Known{"thread_sleep_enter", Meaning::Sleep},
                            Known{"thread_sleep_exit", Meaning::Awake},
                            Known{"thread_sleep_ticks_enter", Meaning::Sleep},
                            Known{"thread_sleep_ticks_exit", Meaning::Awake},
                            Known{"thread_usleep_enter", Meaning::Sleep},
                            Known{"thread_usleep_exit", Meaning::Awake},
                            Known{"isr_enter", Meaning::EnterIsr},
                            Known{"isr_exit", Meaning::ExitIsr},
                            Known{"isr_exit_to_scheduler", Meaning::ExitIsr},
                            Known{"idle", Meaning::Idle},
                            Known{"timer_start", Meaning::StartTimer},
                            Known{"timer_stop", Meaning::StopTimer},
                            Known{"timer_status_sync_enter", Meaning::Implied},
                            Known{"timer_status_sync_blocking", Meaning::AwaitTimer},
                            Known{"timer_status_sync_exit", Meaning::LeaveTimer},
                            Known{"timer_expiry_enter", Meaning::EnterCallback},
                            Known{"timer_expiry_exit", Meaning::ExitCallback},
                            Known{"named_event", Meaning::Value},
                            Known{"func_entry_with_context", Meaning::EnterFunction},
                            Known{"func_exit_with_context", Meaning::ExitFunction},
                            Known{"sched_switched_in", Meaning::SwitchIn},
                            Known{"sched_switched_out", Meaning::SwitchOut}};

/// Says which events of a call count.
enum class Shape : std::uint8_t {
    Certain, ///< The first. The exit may come after a switch, and adds nothing.
    Pends,   ///< The entry and the exit. Only the scheduler's event shows a wait.
    Blocks   ///< As Pends, but the call's own "blocking" event can be trusted.
};

struct KnownCall {
    std::string_view name; ///< Events may add "_enter", "_blocking" or "_exit".
    Shape shape;
    Api api;
};

constexpr auto knownCalls()
{
    using enum ObjectKind;
    using enum ObjectOperation;
    using enum Shape;
    using enum Success;
    using K = KnownCall;
    // The calls on FIFOs and LIFOs only wrap those on queues.
    return std::array{K{"semaphore_init", Certain, {"Semaphore", Semaphore, Create}},
                      K{"semaphore_reset", Certain, {"Semaphore", Semaphore, Reset}},
                      K{"semaphore_give", Certain, {"Semaphore", Semaphore, Give}},
                      K{"semaphore_take", Blocks, {"Semaphore", Semaphore, Take}},
                      K{"mutex_lock", Blocks, {"Mutex", Mutex, Take}},
                      K{"mutex_unlock", Certain, {"Mutex", Mutex, Give}},
                      K{"condvar_signal", Certain, {"Condition", Condition, Give}},
                      K{"condvar_broadcast", Certain, {"Condition", Condition, Give}},
                      K{"condvar_wait", Pends, {"Condition", Condition, Take}},
                      K{"msgq_init", Certain, {"Message queue", Queue, Create}},
                      K{"msgq_purge", Certain, {"Message queue", Queue, Reset}},
                      K{"msgq_peek", Certain, {"Message queue", Queue, Peek}},
                      K{"msgq_put", Pends, {"Message queue", Queue, Send, Zero, true}},
                      K{"msgq_put_front", Pends, {"Message queue", Queue, SendToFront, Zero, true}},
                      K{"msgq_get", Pends, {"Message queue", Queue, Receive, Zero, true}},
                      K{"queue_init", Certain, {"Queue", Queue, Create}},
                      K{"queue_append", Certain, {"Queue", Queue, Send}},
                      K{"queue_insert", Certain, {"Queue", Queue, Send}},
                      K{"queue_prepend", Certain, {"Queue", Queue, SendToFront}},
                      K{"queue_alloc_append", Pends, {"Queue", Queue, Send, Zero, true}},
                      K{"queue_alloc_prepend", Pends, {"Queue", Queue, SendToFront, Zero, true}},
                      K{"queue_get", Pends, {"Queue", Queue, Receive, NotZero}},
                      K{"stack_init", Certain, {"Stack", Queue, Create}},
                      K{"stack_push", Pends, {"Stack", Queue, SendToFront, Zero, true}},
                      K{"stack_pop", Pends, {"Stack", Queue, Receive}},
                      K{"event_init", Certain, {"Event", EventGroup, Create}},
                      K{"event_post", Certain, {"Event", EventGroup, Set}},
                      K{"event_wait", Pends, {"Event", EventGroup, Wait, NotZero}},
                      K{"poll", Pends, {"Poll", EventGroup, Wait}},
                      K{"poll_signal_raise", Certain, {"Poll signal", EventGroup, Set}},
                      K{"poll_signal_reset", Certain, {"Poll signal", EventGroup, Reset}},
                      K{"pipe_init", Certain, {"Pipe", StreamBuffer, Create}},
                      K{"pipe_reset", Certain, {"Pipe", StreamBuffer, Reset}},
                      K{"pipe_write", Pends, {"Pipe", StreamBuffer, Send, Count, true}},
                      K{"pipe_read", Pends, {"Pipe", StreamBuffer, Receive, Count, true}},
                      K{"mem_slab_alloc", Pends, {"Slab", Heap, Allocate}},
                      K{"mem_slab_free", Certain, {"Slab", Heap, Free}},
                      K{"heap_alloc", Pends, {"Heap", Heap, Allocate, NotZero}},
                      K{"heap_aligned_alloc", Pends, {"Heap", Heap, Allocate, NotZero}},
                      K{"heap_sys_k_malloc", Pends, {"Heap", Heap, Allocate, NotZero}},
                      K{"heap_sys_k_aligned_alloc", Pends, {"Heap", Heap, Allocate, NotZero}},
                      K{"heap_free", Certain, {"Heap", Heap, Free}}};
}

/// Returns the step that `suffix` stands for, or nothing if other events imply it.
std::optional<Step> stepOf(Shape shape, std::string_view suffix)
{
    if (shape == Shape::Certain)
        return suffix.empty() || suffix == "_enter" ? std::optional(Step::Whole) : std::nullopt;
    if (suffix == "_blocking")
        return shape == Shape::Blocks ? std::optional(Step::Blocks) : std::nullopt;
    return suffix == "_enter" ? Step::Enter : Step::Exit;
}

std::string_view suffixOf(std::string_view event)
{
    for (const std::string_view suffix : {"_enter", "_blocking", "_exit"}) {
        if (event.ends_with(suffix))
            return suffix;
    }
    return {};
}

} // namespace

Plan::Plan(const EventType &type)
    : thread(type.find({"thread_id"})),
      name(type.find({"name", "thread_name"})),
      priority(type.find({"prio"})),
      cpu(type.find({"cpu_id", "cpu"})),
      function(type.find({"callee"})),
      result(type.find({"ret", "result"})),
      amount(type.find({"events", "len"})),
      mask(type.find({"events_mask"})),
      timeout(type.find({"timeout", "duration", "us"})),
      period(type.find({"period"})),
      arguments{type.find({"arg0"}), type.find({"arg1"})}
{
    // The object comes first, under a name that varies.
    if (!type.fields.empty() && type.fields.front().bits > 0)
        object = 0;

    static constexpr auto calls = knownCalls();
    const std::string_view event = type.name;
    const std::string_view suffix = suffixOf(event);
    const std::string_view stem = event.substr(0, event.size() - suffix.size());
    if (const auto known = std::ranges::find(kKnown, event, &Known::name); known != kKnown.end()) {
        meaning = known->meaning;
    } else if (const auto call = std::ranges::find(calls, stem, &KnownCall::name);
               call != calls.end() && object) {
        const std::optional<Step> own = stepOf(call->shape, suffix);
        meaning = own ? Meaning::Call : Meaning::Implied;
        step = own.value_or(Step::Whole);
        api = call->api;
    }
    if (namesThread() && !thread)
        meaning = Meaning::Other;
}

} // namespace cpt::ctf::zephyr
