#include "decode/linux/wait_readers.h"

#include "decode/linux_timers/timers.h"
#include "decode/linux_waits/descriptors.h"
#include "decode/linux_waits/futexes.h"
#include "decode/linux_waits/inheritance.h"

namespace cpt::kernel {

WaitReaders::WaitReaders(Translator &kernel)
{
    // The timers come first, since they tell the others which calls wait for a timer.
    for (const auto make : {makeSleepReader, makeIntervalReader, makeDeadlineReader,
                            makeFutexReader, makeInheritanceReader, makeDescriptorReader})
        m_readers.push_back(make(kernel, m_calls));
}

void WaitReaders::read(Moment at, Origin origin, std::string_view name,
                       std::span<const FieldView> fields)
{
    name.remove_prefix(name.find(':') + 1);
    if (const std::optional<CallEvent> event = parseCall(name, fields)) {
        if (origin.thread > 0 && event->number)
            readNumberedCall(at, origin.thread, *event);
        else if (origin.thread > 0)
            readNamedCall(at, origin.thread, *event);
        return;
    }
    if (name.ends_with("hrtimer_start") && !origin.inInterrupt)
        learnAbi(at, origin.thread);
    for (const auto &reader : m_readers)
        reader->readEvent(at, origin, name, fields);
}

void WaitReaders::readNamedCall(Moment at, std::int64_t thread, CallEvent event)
{
    constexpr std::size_t mostNames = 2000;
    auto name = m_names.find(event.call.name);
    if (name == m_names.end() && m_names.size() < mostNames)
        name = m_names.emplace(event.call.name).first;
    event.call.name = name == m_names.end() ? std::string_view() : *name;
    if (const auto numbering = m_numberings.find(thread); numbering != m_numberings.end())
        numbering->second.open.reset();
    readCall(at, thread, event);
}

/// A capture may have each call twice, by its name and by its number.
void WaitReaders::readNumberedCall(Moment at, std::int64_t thread, CallEvent event)
{
    Numbering &numbering = m_numberings[thread];
    if (numbering.abi)
        identify(event.call, event.number.value_or(-1), *numbering.abi);
    if (event.isReturn) {
        if (std::exchange(numbering.open, std::nullopt))
            readCall(at, thread, event);
    } else if ((numbering.open || !m_calls.contains(thread))
               && !m_names.contains(event.call.name)) {
        numbering.open = event.number;
        readCall(at, thread, event);
    }
}

/// No format says how a thread's calls are numbered, but a call in which it sleeps can prove that.
void WaitReaders::learnAbi(Moment at, std::int64_t thread)
{
    const auto found = m_numberings.find(thread);
    const auto call = m_calls.find(thread);
    if (found == m_numberings.end() || call == m_calls.end())
        return;
    Numbering &numbering = found->second;
    if (!numbering.open || numbering.abi)
        return;
    numbering.abi = abiOfSleep(*numbering.open, call->second);
    if (!numbering.abi)
        return;
    identify(call->second, *numbering.open, *numbering.abi);
    for (const auto &reader : m_readers)
        reader->enterCall(at, thread, call->second);
}

void WaitReaders::readCall(Moment at, std::int64_t thread, const CallEvent &event)
{
    SystemCall &call = m_calls[thread];
    if (!event.isReturn || call.name != event.call.name)
        call = event.call;
    if (!event.isReturn) {
        call.entered = at.time;
        for (const auto &reader : m_readers)
            reader->enterCall(at, thread, call);
        return;
    }
    for (const auto &reader : m_readers)
        reader->leaveCall(at, thread, call, event.result);
    m_calls.erase(thread);
}

State WaitReaders::beforeSwitchOut(Moment at, std::int64_t thread, State state)
{
    if (state == State::Sleeping)
        learnAbi(at, thread);
    if (thread > 0) {
        for (const auto &reader : m_readers)
            reader->beforeSwitchOut(at, thread, state);
    }
    return state;
}

void WaitReaders::beforeSwitchIn(Moment at, std::int64_t thread)
{
    if (thread <= 0)
        return;
    for (const auto &reader : m_readers)
        reader->beforeSwitchIn(at, thread);
}

void WaitReaders::beforeWake(Moment at, std::int64_t thread, Origin waker)
{
    if (thread <= 0)
        return;
    for (const auto &reader : m_readers)
        reader->beforeWake(at, thread, waker);
}

void WaitReaders::endThread(Moment at, std::int64_t thread)
{
    for (const auto &reader : m_readers)
        reader->endThread(at, thread);
    m_numberings.erase(thread);
    m_calls.erase(thread);
}

void WaitReaders::lose(Moment at)
{
    for (const auto &reader : m_readers)
        reader->lose(at);
    m_calls.clear();
}

void WaitReaders::restart()
{
    for (const auto &reader : m_readers)
        reader->restart();
    m_numberings.clear();
    m_calls.clear();
}

} // namespace cpt::kernel
