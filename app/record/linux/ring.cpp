#include "app/record/linux/ring.h"

#include "app/record/linux/plan.h"

#include <atomic>
#include <cerrno>
#include <cstring>

#include <sys/mman.h>

namespace cpt::record {

void Ring::Unmapper::operator()(perf_event_mmap_page *page) const
{
    munmap(page, size);
}

Ring::Ring(int event, std::size_t wantedBytes) : m_event(event), m_page(nullptr, {})
{
    const auto pageBytes = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    for (std::size_t size = std::max(wantedBytes, pageBytes); size >= pageBytes; size /= 2) {
        void *start = mmap(nullptr, pageBytes + size, PROT_READ | PROT_WRITE, MAP_SHARED, event, 0);
        if (start != MAP_FAILED) {
            m_page = {static_cast<perf_event_mmap_page *>(start), {pageBytes + size}};
            m_data = {static_cast<const std::uint8_t *>(start) + pageBytes, size};
            return;
        }
    }
    throw cannotRecord(errno, "mmap: ");
}

void Ring::drain(const std::function<void(const perf_event_header &, Bytes)> &take)
{
    constexpr std::uint64_t longestUsualRecord = 1200; // This fits a call chain of 127 frames.
    const std::uint64_t head = std::atomic_ref(m_page->data_head).load(std::memory_order_acquire);
    std::uint64_t tail = m_page->data_tail;
    if (tail != head)
        m_wasFull = head - tail + longestUsualRecord > m_data.size();
    for (perf_event_header header{}; tail < head; tail += header.size) {
        copy(tail, &header, sizeof header);
        if (header.size <= sizeof header || header.size > head - tail)
            break;
        m_body.resize(header.size - sizeof header);
        copy(tail + sizeof header, m_body.data(), m_body.size());
        take(header, m_body);
    }
    std::atomic_ref(m_page->data_tail).store(head, std::memory_order_release);
}

void Ring::copy(std::uint64_t position, void *target, std::size_t size) const
{
    const Bytes toEnd = m_data.subspan(static_cast<std::size_t>(position % m_data.size()));
    const std::size_t first = std::min(size, toEnd.size());
    std::memcpy(target, toEnd.data(), first);
    std::memcpy(static_cast<std::uint8_t *>(target) + first, m_data.data(), size - first);
}

} // namespace cpt::record
