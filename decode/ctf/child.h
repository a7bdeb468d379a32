#pragma once

#include "decode/common/child_process.h"

#include <cstring>
#include <optional>
#include <string_view>

namespace cpt::ctf {

/// One message from a child: numbers and texts, taken in the order in which they were put.
class Message {
public:
    explicit Message(std::string_view bytes) : m_rest(bytes) {}

    std::uint64_t number()
    {
        std::uint64_t value = 0;
        if (const std::string_view bytes = take(sizeof value); bytes.size() == sizeof value)
            std::memcpy(&value, bytes.data(), sizeof value);
        return value;
    }

    std::string_view text() { return take(number()); }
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

/// Where a child writes its messages.
class Outbox {
public:
    explicit Outbox(const ChildProcess::Inside &process);

    Outbox &put(std::uint64_t number) { return append(&number, sizeof number); }
    Outbox &put(std::string_view text) { return put(text.size()).append(text.data(), text.size()); }

    /// Ends the message.
    void send();

    /// Writes out the messages that are whole. A signal handler may call it.
    void flush();

private:
    Outbox &append(const void *bytes, std::size_t count)
    {
        if (m_size + count > m_bytes.size())
            m_bytes.resize(2 * (m_size + count));
        std::memcpy(m_bytes.data() + m_size, bytes, count);
        m_size += count;
        return *this;
    }

    const ChildProcess::Inside &m_process;
    std::string m_bytes;
    std::size_t m_size = 0;
    std::size_t m_whole = 0;
};

/// Reads traces in a process of its own. On damaged input libbabeltrace2 can abort, loop or take
/// all memory, and it is neither thread-safe nor quick to cancel.
class Child {
public:
    /// The child's time and memory are limited to what `inputBytes` can honestly need.
    Child(const std::vector<Path> &folders, std::uint64_t inputBytes);

    /// Nothing once the child has ended, well or badly. It is valid until the next call.
    std::optional<Message> next(const Cancellation &cancellation);

private:
    bool fill(std::size_t count, const Cancellation &cancellation);

    ChildProcess m_process;
    std::string m_bytes;
    std::size_t m_taken = 0;
};

} // namespace cpt::ctf
