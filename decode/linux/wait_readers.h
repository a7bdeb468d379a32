#pragma once

#include "decode/linux/wait_reader.h"

#include <set>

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
    void readNamedCall(Moment at, std::int64_t thread, CallEvent event);
    void readNumberedCall(Moment at, std::int64_t thread, CallEvent event);
    void readCall(Moment at, std::int64_t thread, const CallEvent &event);
    void learnAbi(Moment at, std::int64_t thread);

    /// Holds what raw_syscalls has shown of one thread.
    struct Numbering {
        std::optional<Abi> abi;
        std::optional<std::int64_t> open; ///< The number of its call, unless that has come by name.
    };

    OpenCalls m_calls;
    std::unordered_map<std::int64_t, Numbering> m_numberings;
    std::set<std::string, std::less<>> m_names; ///< The calls that the capture spells out.
    std::vector<std::unique_ptr<WaitReader>> m_readers;
};

} // namespace cpt::kernel
