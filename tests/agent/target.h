#pragma once

#include "tests/agent/scripted_cpu.h"

#include <QByteArray>

#include <algorithm>
#include <limits>

namespace cpt::test {

// Holds freshly reset processors with an agent, and a host that receives its stream or link.
class Target {
public:
    static constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();

    Target(cpt_mode mode, std::size_t blocks)
        : memory(static_cast<qsizetype>(imageBytes(blocks)), '\x5A'),
          setup{.memory = memory.data(),
                .bytes = imageBytes(blocks),
                .cpu_hz = kHz,
                .send = send,
                .mode = mode}
    {
        current = this;
        reset();
    }

    // Resets the processors and the agent, but keeps the memory's contents.
    int reset()
    {
        resetCpus();
        return cpt_init(&setup);
    }

    QByteArray dump() const { return {memory.data(), memory.size()}; }

    /// Adds at most `bytes` to `stream`.
    void drain(std::size_t bytes = kAll)
    {
        const auto write = [](void *room, const std::uint8_t *from, std::size_t count) {
            return take(current->stream, *static_cast<std::size_t *>(room), from, count);
        };
        while (cpt_drain(write, &bytes) > 0) {}
    }

    QByteArray memory;
    cpt_setup setup;
    QByteArray stream;
    QByteArray link;             // The bytes that core 0 has sent.
    std::size_t linkRoom = kAll; // How many more bytes the link can take.
    int linkFailures = 0;

private:
    static std::size_t take(QByteArray &to, std::size_t &room, const std::uint8_t *bytes,
                            std::size_t count)
    {
        count = std::min(count, room);
        room -= count;
        to.append(reinterpret_cast<const char *>(bytes), static_cast<qsizetype>(count));
        return count;
    }

    static bool send(unsigned core, const std::uint8_t *bytes, std::size_t count)
    {
        const bool taken =
            core != 0 || take(current->link, current->linkRoom, bytes, count) == count;
        current->linkFailures += taken ? 0 : 1;
        return taken;
    }

    static inline Target *current = nullptr;
};

} // namespace cpt::test
