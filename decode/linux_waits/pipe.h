#pragma once

#include "decode/linux_waits/wait_objects.h"

#include <deque>

namespace cpt::kernel {

/// Follows what lies in a pipe, socket, message queue or eventfd, so that a read can be linked to
/// its write. A trace shows neither what a descriptor is nor all who write to it, so the links stop
/// for good as soon as the reads and writes do not add up.
class Pipe {
public:
    /// Takes the entry of a write. A queue keeps its order only within one `priority`.
    void beginWrite(const Supply &supply, std::optional<std::int64_t> bytes,
                    std::uint64_t priority);
    /// Takes its return, with the bytes that it did write.
    void endWrite(EntityId writer, std::int64_t bytes);

    /// Returns the oldest write of which the read took the first byte, if that is known.
    std::optional<Supply> read(std::int64_t bytes);

    /// Notes that a reader has to wait, so that the pipe holds nothing.
    void findEmpty();

    /// Notes that one read takes all that has been written, as it does from an eventfd.
    void makeCounter() { m_isCounter = true; }

    /// Stops the links until the pipe is next found empty.
    void forget();
    void distrust();

private:
    struct Write {
        Supply supply;
        std::optional<std::int64_t> bytes;
        std::int64_t taken = 0;
        bool hasReturned = false;

        bool isSpent() const { return bytes && taken >= *bytes; }
    };

    std::deque<Write> m_writes;
    std::optional<std::uint64_t> m_priority;
    bool m_isKnown = false; ///< Whether `m_writes` is all that the pipe holds.
    bool m_isTrusted = true;
    bool m_isCounter = false;
};

} // namespace cpt::kernel
