#include "decode/linux/wait_readers.h"

#include "decode/linux/descriptors.h"
#include "decode/linux/futexes.h"
#include "decode/linux/timers.h"

namespace cpt::kernel {

WaitReaders::WaitReaders(Translator &kernel)
{
    // The timers come first, since they tell the others which calls wait for a timer.
    for (const auto make : {makeTimerReader, makeFutexReader, makeDescriptorReader})
        m_readers.push_back(make(kernel, m_calls));
}

void WaitReaders::read(Moment at, Origin origin, std::string_view name,
                       std::span<const FieldView> fields)
{
    name.remove_prefix(name.find(':') + 1);
    if (const std::optional<CallEvent> event = parseCall(name, fields)) {
        if (origin.thread > 0 && !event->number)
            readCall(at, origin.thread, *event);
        return;
    }
    for (const auto &reader : m_readers)
        reader->readEvent(at, origin, name, fields);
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
    m_calls.clear();
}

} // namespace cpt::kernel
