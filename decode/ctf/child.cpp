#include "decode/ctf/child.h"

#include "decode/ctf/library.h"

#include <utility>

namespace cpt::ctf {
namespace {

constexpr std::size_t kBatchBytes = std::size_t{1} << 16;
constexpr std::size_t kLengthBytes = sizeof(std::uint64_t);
constexpr std::uint64_t kMegabyte = 1 << 20;

ChildProcess::Arguments argumentsFor(const std::vector<Path> &folders, std::uint64_t inputBytes)
{
    ChildProcess::Arguments arguments{std::to_string(inputBytes)};
    arguments.insert(arguments.end(), folders.begin(), folders.end());
    return arguments;
}

std::uint8_t live(const ChildProcess::Arguments &arguments, const ChildProcess::Inside &process)
{
    const std::uint64_t inputBytes = std::stoull(arguments.at(0));
    Outbox outbox(process);
    ChildProcess::Inside::onDeath([&] { outbox.flush(); });
    ChildProcess::Inside::limit(std::chrono::seconds(1 + 4 * inputBytes / kMegabyte),
                                512 * kMegabyte + inputBytes / 16);
    sendTraces({arguments.begin() + 1, arguments.end()}, outbox);
    outbox.flush();
    return 0;
}

const ChildProcess::Routine kReadCtf("counterpoint-read-ctf", live);

} // namespace

Outbox::Outbox(const ChildProcess::Inside &process)
    : m_process(process), m_bytes(2 * kBatchBytes, '\0')
{
    put(0); // room for the first message's length
}

void Outbox::send()
{
    const std::uint64_t length = m_size - m_whole - kLengthBytes;
    std::memcpy(m_bytes.data() + m_whole, &length, kLengthBytes);
    m_whole = m_size;
    if (m_whole >= kBatchBytes)
        flush();
    put(0);
}

void Outbox::flush()
{
    m_process.send(
        {reinterpret_cast<const std::uint8_t *>(m_bytes.data()), std::exchange(m_whole, 0)});
    m_size = 0;
}

Child::Child(const std::vector<Path> &folders, std::uint64_t inputBytes)
    : m_process(kReadCtf, argumentsFor(folders, inputBytes))
{
}

std::optional<Message> Child::next(const Cancellation &cancellation)
{
    if (!fill(kLengthBytes, cancellation))
        return std::nullopt;
    const std::uint64_t length = Message(std::string_view(m_bytes).substr(m_taken)).number();
    m_taken += kLengthBytes;
    if (!fill(length, cancellation))
        return std::nullopt;
    return Message(
        std::string_view(m_bytes).substr(std::exchange(m_taken, m_taken + length), length));
}

/// Waits until `count` bytes are there to take.
bool Child::fill(std::size_t count, const Cancellation &cancellation)
{
    while (m_bytes.size() - m_taken < count) {
        m_bytes.erase(0, std::exchange(m_taken, 0));
        const std::size_t kept = m_bytes.size();
        m_bytes.resize(kept + kBatchBytes);
        const std::size_t got = m_process.receive(
            {reinterpret_cast<std::uint8_t *>(&m_bytes[kept]), kBatchBytes}, cancellation);
        m_bytes.resize(kept + got);
        if (got == 0)
            return false;
    }
    return true;
}

} // namespace cpt::ctf
