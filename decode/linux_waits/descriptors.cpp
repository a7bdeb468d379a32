#include "decode/linux_waits/descriptors.h"

#include "decode/linux_waits/pipe.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace cpt::kernel {
namespace {

bool readsData(const SystemCall &call)
{
    return call.kind == Call::Read || call.kind == Call::Receive || call.kind == Call::QueueReceive;
}

bool writesData(const SystemCall &call)
{
    return call.kind == Call::Write || call.kind == Call::Send || call.kind == Call::QueueSend;
}

/// Returns whether no other reader tells of the call's sleeps.
bool needsName(const SystemCall &call)
{
    return !call.name.empty() && !call.awaitsTimer && call.kind != Call::Futex
        && call.kind != Call::Nanosleep && call.kind != Call::ClockNanosleep
        && call.kind != Call::Yield && call.kind != Call::Exit;
}

std::optional<std::int32_t> descriptorOf(const SystemCall &call)
{
    const bool hasOne = readsData(call) || writesData(call) || call.kind == Call::Epoll
        || call.kind == Call::Close || call.kind == Call::OnDescriptor || call.kind == Call::Other;
    const std::optional<std::uint64_t> first = hasOne ? call.arguments[0] : std::nullopt;
    return first ? std::optional(static_cast<std::int32_t>(*first)) : std::nullopt;
}

/// The calls that gather their data from several places say how much it is only as they return.
std::optional<std::int64_t> bytesToWrite(const SystemCall &call)
{
    constexpr std::uint64_t mostBytes = 0x7FFF'F000;
    const std::optional<std::uint64_t> count = call.arguments[2];
    if (!count || call.name == "writev" || call.name == "sendmsg")
        return std::nullopt;
    return static_cast<std::int64_t>(std::min(*count, mostBytes));
}

bool onlyPeeks(const SystemCall &call)
{
    constexpr std::uint64_t peekFlag = 2;
    const std::size_t flags = call.name == "recvmsg" ? 2 : 3;
    return call.kind == Call::Receive && (call.arguments[flags].value_or(0) & peekFlag) != 0;
}

ObjectOutcome outcomeOfCall(const SystemCall &call, std::int64_t result)
{
    constexpr std::int64_t tryAgain = -11; // After a sleep, this is a socket's or signal's timeout.
    const bool polls = call.kind == Call::Poll || call.kind == Call::Epoll;
    return result == (polls ? 0 : tryAgain) ? ObjectOutcome::TimedOut : outcomeOf(result);
}

class DescriptorReader final : public WaitReader {
public:
    DescriptorReader(Translator &kernel, OpenCalls &calls)
        : WaitReader(kernel, calls), m_objects(kernel)
    {
    }

    void enterCall(Moment at, std::int64_t thread, const SystemCall &call) override
    {
        m_open.erase(thread);
        if (!writesData(call) && call.kind != Call::Close)
            return;
        const std::optional<Descriptor> descriptor = descriptorIn(thread, call);
        const auto target = descriptor ? m_targets.find(*descriptor) : m_targets.end();
        if (target == m_targets.end())
            return;
        if (call.kind == Call::Close)
            m_targets.erase(target);
        else
            beginWrite(at, thread, call, *target->second);
    }

    void leaveCall(Moment at, std::int64_t thread, const SystemCall &call,
                   std::optional<std::int64_t> result) override
    {
        const auto node = m_open.extract(thread);
        const Open open = node ? node.mapped() : Open{};
        if (!result)
            return;
        if (open.target)
            endWrite(at, thread, call, *open.target, *result);
        Input *input = readsData(call) ? findInput(thread, call) : nullptr;
        const std::optional<Supply> supply = input ? take(*input, call, *result) : std::nullopt;
        // With no link, nothing says when a call that did not wait could have returned. Its work
        // then stays in the job before, whose response time covers it.
        if (open.object == ObjectId::None && (!supply || call.awaitsTimer))
            return;
        EventHead event =
            operationOn(open.object != ObjectId::None ? open.object : input->object,
                        entityOf(thread), operationOf(call), outcomeOfCall(call, *result));
        if (readsData(call) && *result > 0 && call.name != "recvmmsg")
            event.offset = *result;
        if (!open.hasSlept && supply)
            event.entry = EntryKind::Start;
        linkTo(event, at.time, supply.value_or(Supply{}));
        kernel().emit(at, event);
    }

    void beforeSwitchOut(Moment at, std::int64_t thread, State &state) override
    {
        const bool sleeps = state == State::Sleeping;
        const SystemCall *call =
            sleeps || state == State::Uninterruptible ? callOf(thread) : nullptr;
        if (!call || !needsName(*call))
            return;
        Input *input = readsData(*call) ? makeInput(thread, *call) : nullptr;
        Open &open = m_open[thread];
        open.object = input ? input->object : objectOf(thread, *call);
        open.hasSlept |= sleeps;
        open.awaited = sleeps ? input : nullptr;
        if (open.awaited && !onlyPeeks(*call)) {
            input->pipe.findEmpty();
            m_followed.insert(input);
        }
        EventHead event =
            operationOn(open.object, entityOf(thread), operationOf(*call), ObjectOutcome::Blocked);
        if (!sleeps)
            event.leave = LeaveReason::Blocked;
        kernel().emit(at, event);
    }

    /// Only the write that wakes a reader shows that their descriptors belong together.
    void beforeWake(Moment at, std::int64_t thread, Origin waker) override
    {
        const auto open = m_open.find(thread);
        Input *input =
            open == m_open.end() ? nullptr : std::exchange(open->second.awaited, nullptr);
        const SystemCall *call = input && !waker.inInterrupt ? callOf(waker.thread) : nullptr;
        if (!call || !writesData(*call) || call->name == "sendmmsg")
            return;
        const std::optional<Descriptor> descriptor = descriptorIn(waker.thread, *call);
        if (!descriptor || m_targets.size() == kMostTargets || m_open[waker.thread].target == input)
            return;
        if (Input *before = std::exchange(m_targets[*descriptor], input); before && before != input)
            before->pipe.distrust();
        if (call->kind == Call::Write && descriptor->second == input->number
            && bytesToWrite(*call) == sizeof(std::uint64_t))
            input->pipe.makeCounter();
        beginWrite(at, waker.thread, *call, *input);
    }

    void endThread(Moment, std::int64_t thread) override { m_open.erase(thread); }

    void lose(Moment) override
    {
        m_open.clear();
        for (Input *input : std::exchange(m_followed, {}))
            input->pipe.forget();
    }

    void restart() override
    {
        lose({});
        m_targets.clear();
        m_inputs.clear();
        m_others.clear();
        m_objects.restart();
    }

private:
    static constexpr std::size_t kMostTargets = 100'000;

    /// Holds a process, or a thread whose process is unknown, and one of its descriptors.
    using Descriptor = std::pair<std::int64_t, std::int32_t>;

    struct Input {
        ObjectId object = ObjectId::None;
        std::int32_t number = 0;
        Pipe pipe;
    };

    /// Holds what is known of the call that a thread is in.
    struct Open {
        ObjectId object = ObjectId::None; ///< Set once the call has blocked.
        bool hasSlept = false;
        Input *awaited = nullptr; ///< Set while it sleeps for input.
        Input *target = nullptr;  ///< What it writes to.
    };

    static ObjectOperation operationOf(const SystemCall &call)
    {
        return readsData(call) ? ObjectOperation::Receive : ObjectOperation::Wait;
    }

    std::optional<Descriptor> descriptorIn(std::int64_t thread, const SystemCall &call) const
    {
        const std::optional<std::int32_t> number = descriptorOf(call);
        if (!number)
            return std::nullopt;
        return Descriptor{kernel().threads().update({thread}).process.value_or(thread), *number};
    }

    ObjectId makeObject(const SystemCall &call, Descriptor descriptor)
    {
        return m_objects.make(fmt::format("{} {} fd {}", call.name, writesData(call) ? "to" : "of",
                                          descriptor.second),
                              ObjectKind::SystemCall, descriptor.first);
    }

    Input *findInput(std::int64_t thread, const SystemCall &call)
    {
        const std::optional<Descriptor> descriptor = descriptorIn(thread, call);
        const auto found = descriptor ? m_inputs.find(*descriptor) : m_inputs.end();
        return found == m_inputs.end() ? nullptr : &found->second;
    }

    Input *makeInput(std::int64_t thread, const SystemCall &call)
    {
        const std::optional<Descriptor> descriptor = descriptorIn(thread, call);
        if (Input *known = findInput(thread, call); known || !descriptor || m_objects.isFull())
            return known;
        return &(m_inputs[*descriptor] = {makeObject(call, *descriptor), descriptor->second});
    }

    /// A call with no descriptor, or one too many, has an object that all threads share.
    ObjectId objectOf(std::int64_t thread, const SystemCall &call)
    {
        std::optional<Descriptor> descriptor = descriptorIn(thread, call);
        if (m_objects.isFull() && !m_others.contains({call.name, descriptor}))
            descriptor.reset();
        const auto [entry, isNew] = m_others.try_emplace({call.name, descriptor});
        if (isNew)
            entry->second = descriptor
                ? makeObject(call, *descriptor)
                : m_objects.make(fmt::format("{}()", call.name), ObjectKind::SystemCall);
        return entry->second;
    }

    /// A reader can be done before the write returns, so the write counts from its entry.
    void beginWrite(Moment at, std::int64_t thread, const SystemCall &call, Input &input)
    {
        if (call.name == "sendmmsg")
            return input.pipe.distrust();
        const std::optional<std::int64_t> bytes = bytesToWrite(call);
        input.pipe.beginWrite({entityOf(thread), at.time}, bytes,
                              call.kind == Call::QueueSend ? call.arguments[3].value_or(0) : 0);
        m_open[thread].target = &input;
        EventHead event = operationOn(input.object, entityOf(thread), ObjectOperation::Send);
        event.offset = bytes.value_or(kNoOffset);
        kernel().emit(at, event);
    }

    void endWrite(Moment at, std::int64_t thread, const SystemCall &call, Input &input,
                  std::int64_t result)
    {
        const bool isWhole = call.kind == Call::QueueSend && result == 0;
        input.pipe.endWrite(entityOf(thread),
                            isWhole ? bytesToWrite(call).value_or(0)
                                    : std::max<std::int64_t>(result, 0));
        if (result < 0)
            kernel().emit(at,
                          operationOn(input.object, entityOf(thread), ObjectOperation::Send,
                                      outcomeOf(result)));
    }

    static std::optional<Supply> take(Input &input, const SystemCall &call, std::int64_t result)
    {
        if (call.name == "recvmmsg") // Its result counts messages.
            input.pipe.distrust();
        return result > 0 && !onlyPeeks(call) ? input.pipe.read(result) : std::nullopt;
    }

    WaitObjects m_objects;
    std::map<Descriptor, Input> m_inputs;
    std::map<Descriptor, Input *> m_targets; ///< By the descriptor that writes to each.
    std::set<Input *> m_followed;            ///< Those whose contents may be known.
    std::map<std::pair<std::string_view, std::optional<Descriptor>>, ObjectId> m_others;
    std::unordered_map<std::int64_t, Open> m_open;
};

} // namespace

std::unique_ptr<WaitReader> makeDescriptorReader(Translator &kernel, OpenCalls &calls)
{
    return std::make_unique<DescriptorReader>(kernel, calls);
}

} // namespace cpt::kernel
