#pragma once

#include "model/core/progress.h"
#include "model/platform/files.h"

#include <array>
#include <csignal>
#include <cstring>
#include <optional>
#include <string>
#include <vector>

namespace cpt {

/// Reads one message from the helper program. Values are taken in the order in which they were put.
class Message {
public:
    using Length = std::uint32_t; ///< A length precedes each message.

    explicit Message(std::string_view bytes) : m_rest(bytes) {}

    /// Returns an empty value if the message is too short.
    template <typename Value>
    Value value()
    {
        Value result{};
        if (const std::string_view bytes = take(sizeof result); bytes.size() == sizeof result)
            std::memcpy(&result, bytes.data(), sizeof result);
        return result;
    }

    std::uint64_t number() { return value<std::uint64_t>(); }
    std::string_view text() { return take(value<Length>()); }
    bool atEnd() const { return m_rest.empty(); }

private:
    std::string_view take(std::size_t count)
    {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::string_view m_rest;
};

/// Runs the helper program, in which a library's crash or endless loop does no harm.
class ReaderProcess {
public:
    /// The helper writes to this descriptor. Its first message names the library that it lacks, and
    /// is otherwise empty.
    static constexpr int kPipe = 3;

    /// Damaged input can cause these signals. Any other comes from outside.
    static constexpr std::array kCrashSignals{SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,
                                              SIGTRAP, SIGABRT, SIGPROF, SIGXCPU};

    /// Returns where the helper belongs, which is relative to the running program.
    static Path helperPath();

    /// The first argument names the format. Throws Failure if the program does not start, or lacks
    /// the library for `inputName`.
    ReaderProcess(const std::string &inputName, std::vector<std::string> arguments,
                  Cancellation cancellation, const Path &program = helperPath());

    /// Waits for a message, which is valid until the next call. Returns nothing once the helper has
    /// ended or crashed, and throws Failure if it was killed.
    std::optional<Message> next();

private:
    /// Ends the process when it is destroyed.
    struct Child {
        Child(const Path &program, std::vector<std::string> arguments);
        ~Child();
        Child(const Child &) = delete;
        Child &operator=(const Child &) = delete;

        void throwIfKilled() const;

        int id = -1;
        int pipe = -1;
    };

    bool waitFor(std::size_t count);

    Child m_child;
    Cancellation m_cancellation;
    std::string m_buffer;
    std::string_view m_unread; ///< A view into m_buffer.
};

} // namespace cpt
