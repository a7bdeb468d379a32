#include "decode/systemview/call_reader.h"

namespace cpt::systemview {
namespace {

// FreeRTOS's calls on queues have these arguments, if they have four.
constexpr std::size_t kItem = 1;
constexpr std::size_t kMode = 3;

ObjectOperation operationOf(const Call &call, const Arguments &arguments, const Names &names)
{
    using enum ObjectOperation;
    if (call.kind == ObjectKind::EventGroup && call.arguments == 3 && arguments[1] == 0)
        return Clear; // Zephyr sets the bits under a mask to nothing.
    if (call.kind != ObjectKind::Queue || call.arguments != 4)
        return call.operation;
    if (call.operation == Receive)
        return arguments[kMode] != 0 && names.addressOf(arguments[kItem]) != 0 ? Peek : Receive;
    return arguments[kMode] == 1 ? SendToFront : arguments[kMode] == 2 ? Overwrite : Send;
}

} // namespace

std::optional<Arguments> Arguments::of(Fields fields)
{
    Arguments arguments;
    while (fields.good() && fields.left() > 0 && arguments.count < arguments.values.size())
        arguments.values[arguments.count++] = fields.number();
    return fields.good() && fields.left() == 0 ? std::optional(arguments) : std::nullopt;
}

std::optional<Attempt> CallReader::read(const Call &call, const Arguments &arguments,
                                        const Site &site, bool awaitsMutex)
{
    Attempt attempt{&call, arguments, {.time = site.time, .entity = site.task, .core = site.core}};
    EventHead &event = attempt.event;
    if (call.role == Call::Role::Sleep || call.role == Call::Role::AwaitPeriod) {
        if (site.task == EntityId::None)
            return std::nullopt;
        if (call.kind == ObjectKind::Timer)
            event.object = objectOf(call, arguments, site, awaitsMutex);
        // FreeRTOS's timer task calls the hook of a periodic wait as it waits for a command.
        const bool isPeriodic = call.role == Call::Role::AwaitPeriod
            && (event.object == ObjectId::None || m_objects.stateOf(event.object).isPeriodic)
            && m_names.catalog().entities[site.task].name != "Tmr Svc";
        event.kind = isPeriodic ? EventKind::AwaitPeriod : EventKind::Delay;
        return attempt;
    }

    event.kind = EventKind::Operation;
    if (call.role == Call::Role::CreateQueue)
        return attempt;
    if (call.operation == ObjectOperation::Reset && arguments[1] != 0)
        return std::nullopt; // The queue is being created.
    event.object = objectOf(call, arguments, site, awaitsMutex);
    if (event.object == ObjectId::None)
        return std::nullopt;
    event.operation = operationOf(call, arguments, m_names);
    if (call.amount != Call::kAbsent)
        event.offset = arguments[event.operation == call.operation ? call.amount : 2];
    if (call.kind == ObjectKind::Notification && call.operation == ObjectOperation::Take
        && (call.clears == Call::kAbsent || arguments[call.clears] != 0))
        event.value = 0;
    if (event.operation == ObjectOperation::Start)
        m_objects.stateOf(event.object).isPeriodic = arguments[2] != 0 && arguments[2] != kForever;
    return attempt;
}

ObjectId CallReader::objectOf(const Call &call, const Arguments &arguments, const Site &site,
                              bool awaitsMutex)
{
    if (call.kind == ObjectKind::Notification) {
        const EntityId owner =
            call.handle == Call::Handle::Caller ? site.task : m_names.task(arguments[0]);
        return owner == EntityId::None ? ObjectId::None
                                       : m_names.notification(owner, arguments[call.index]);
    }
    const std::uint32_t address =
        call.handle == Call::Handle::Address ? arguments[0] : m_names.addressOf(arguments[0]);
    if (address == 0)
        return ObjectId::None;
    const bool isQueue = m_names.os() != Os::Zephyr
        && (call.kind == ObjectKind::Queue || call.kind == ObjectKind::Semaphore);
    if (!isQueue)
        return m_objects.at(address, call.kind);
    return m_objects.queueAt(address,
                             awaitsMutex && consumes(call.operation)
                                 ? ObjectKind::Mutex
                                 : kindShownBy(call, arguments, site));
}

/// FreeRTOS's hooks do not name the kind of a queue, but a semaphore has no items.
std::optional<ObjectKind> CallReader::kindShownBy(const Call &call, const Arguments &arguments,
                                                  const Site &site)
{
    using enum ObjectKind;
    if (call.kind == Semaphore)
        return Semaphore;
    const bool isHook = call.result == Call::Result::NoEnd;
    if (needsInput(call.operation)) {
        if (m_names.addressOf(arguments[kItem]) != 0)
            return Queue;
        if (call.arguments != 4)
            return Semaphore;
        m_takesAreMarked |= arguments[kMode] == 0;
        if (arguments[kMode] == 0)
            return Semaphore;
        return m_takesAreMarked && arguments[call.timeout] != 0 ? std::optional(Queue)
                                                                : std::nullopt;
    }
    if (call.arguments != 4)
        return std::nullopt;
    if ((isHook ? arguments[kItem] : m_names.addressOf(arguments[kItem])) != 0) {
        m_sendsShowItems |= m_names.os() == Os::FreeRtos && !call.fromIsr;
        return Queue;
    }
    const ObjectId object = m_objects.queueAt(m_names.addressOf(arguments[0]), std::nullopt);
    const bool givesBack =
        site.task != EntityId::None && m_objects.stateOf(object).holder == site.task;
    return !isHook || (m_objects.isUnsure(object) && (m_sendsShowItems || givesBack))
        ? std::optional(Semaphore)
        : std::nullopt;
}

/// The hooks on queues record a failure as they do a success, but a failure has no time left.
std::optional<bool> CallReader::succeeded(const Attempt &attempt)
{
    const Call &call = *attempt.call;
    const Arguments &arguments = attempt.arguments;
    Objects::State &state = m_objects.stateOf(attempt.event.object);
    if (call.kind == ObjectKind::StreamBuffer && call.amount != Call::kAbsent)
        return arguments[call.amount] != 0;
    if (!needsInput(call.operation)) {
        if (call.kind != ObjectKind::Queue || call.arguments != 4 || call.fromIsr)
            return true;
        state.hidesItems |= arguments[kItem] == 0;
        return arguments[kItem] == 0 || !state.hidesItems; // Then only a failure shows its item.
    }
    if (call.kind != ObjectKind::Queue)
        return state.count > 0 ? std::optional(true) : std::nullopt;
    if (arguments[call.timeout] != 0)
        return true;
    if (m_takesAreMarked && call.arguments == 4 && m_names.addressOf(arguments[kItem]) == 0
        && m_objects.kindOf(attempt.event.object) != ObjectKind::Queue)
        return arguments[kMode] == 0;
    return state.count > 0 ? std::optional(true) : std::nullopt;
}

} // namespace cpt::systemview
