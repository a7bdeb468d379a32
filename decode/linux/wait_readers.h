#pragma once

#include "decode/linux/wait_reader.h"

namespace cpt::kernel {

/// Pairs the entries and returns of system calls, and tells each WaitReader what happens.
class WaitReaders {
public:
    explicit WaitReaders(Translator &kernel);

    /// Takes any Tracepoint::Other, under the name that its tracer gives it.
    void read(Moment at, Origin origin, std::string_view name, std::span<const FieldView> fields);

    /// Returns the state in which the thread leaves.
    State beforeSwitchOut(Moment at, std::int64_t thread, State state);
    void beforeSwitchIn(Moment at, std::int64_t thread);
    void beforeWake(Moment at, std::int64_t thread, Origin waker);
    void endThread(Moment at, std::int64_t thread);
    void lose(Moment at);
    void restart();

private:
    void readCall(Moment at, std::int64_t thread, const CallEvent &event);

    OpenCalls m_calls;
    std::vector<std::unique_ptr<WaitReader>> m_readers;
};

} // namespace cpt::kernel
