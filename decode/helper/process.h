#pragma once

#include "decode/common/reader_process.h"

#include <chrono>

// This file has the helper's end of the pipe, and the limits that the helper sets on itself.
namespace cpt {

/// Writes the messages that a ReaderProcess reads.
class Outbox {
public:
    Outbox();

    template <typename Value>
    Outbox &putValue(const Value &value)
    {
        static_assert(std::is_trivially_copyable_v<Value>);
        return append(&value, sizeof value);
    }

    Outbox &put(std::uint64_t number) { return putValue(number); }

    Outbox &put(std::string_view text)
    {
        putValue(static_cast<Message::Length>(text.size()));
        return text.empty() ? *this : append(text.data(), text.size());
    }

    /// Ends the message.
    void send();

    /// Writes out the messages that are whole, and drops the rest. A signal handler may call it.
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

    std::string m_bytes;
    std::size_t m_size = sizeof(Message::Length); ///< It starts past the open message's length.
    std::size_t m_whole = 0;
};

/// Makes a crash, or a long silence, flush `outbox` and end the process. From here on, whatever a
/// library prints is kept for takePrinted().
void guardProcess(Outbox &outbox);

/// Ends the process once it has used `cpu` in all, or has taken `bytes` more of memory.
void limitProcess(std::chrono::seconds cpu, std::uint64_t bytes);

/// Returns the start of what has gone to standard output and error since the last call.
std::string takePrinted();

} // namespace cpt
