#pragma once

#include "model/platform/files.h"

#include <functional>
#include <vector>

#include <linux/perf_event.h>

namespace cpt::record {

/// Maps the buffer through which the kernel delivers an event's records.
class Ring {
public:
    /// Maps less than `wantedBytes` if no more memory may be locked. Throws Failure if not even
    /// `leastBytes` or a page may.
    Ring(int event, std::size_t wantedBytes, std::size_t leastBytes = 0);

    /// Returns a descriptor that becomes readable when the buffer is half full.
    int descriptor() const { return m_event; }

    using Taker = std::function<void(const perf_event_header &, Bytes)>;

    /// Notes how far the kernel has written, for the next drain().
    void mark();

    /// Gives `take` the header and body of each record before the mark.
    void drain(const Taker &take);

    /// Gives `take` the records of `type` that have come by now, and leaves them in the ring.
    void peek(std::uint32_t type, const Taker &take);

    /// The kernel reports a loss only with the next record, which may never come.
    bool mayHideLoss() const { return m_wasFull; }

private:
    struct Unmapper {
        std::size_t size;
        void operator()(perf_event_mmap_page *page) const;
    };

    std::uint64_t head() const;
    void walk(std::uint64_t end, std::optional<std::uint32_t> type, const Taker &take);
    void copy(std::uint64_t position, void *target, std::size_t size) const;

    int m_event;
    std::unique_ptr<perf_event_mmap_page, Unmapper> m_page;
    Bytes m_data;
    std::vector<std::uint8_t> m_body;
    std::uint64_t m_mark = 0;
    bool m_wasFull = false;
};

} // namespace cpt::record
