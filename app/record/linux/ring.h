#pragma once

#include "model/platform/files.h"

#include <functional>
#include <vector>

#include <linux/perf_event.h>

namespace cpt::record {

/// Maps the buffer through which the kernel delivers an event's records.
class Ring {
public:
    /// Maps less than `wantedBytes` if no more memory may be locked. Throws Failure if none may.
    Ring(int event, std::size_t wantedBytes);

    /// Returns a descriptor that becomes readable when the buffer is half full.
    int descriptor() const { return m_event; }

    /// Gives `take` each new record's header and body.
    void drain(const std::function<void(const perf_event_header &, Bytes)> &take);

    /// The kernel reports a loss only with the next record, which may never come.
    bool mayHideLoss() const { return m_wasFull; }

private:
    struct Unmapper {
        std::size_t size;
        void operator()(perf_event_mmap_page *page) const;
    };

    void copy(std::uint64_t position, void *target, std::size_t size) const;

    int m_event;
    std::unique_ptr<perf_event_mmap_page, Unmapper> m_page;
    Bytes m_data;
    std::vector<std::uint8_t> m_body;
    bool m_wasFull = false;
};

} // namespace cpt::record
