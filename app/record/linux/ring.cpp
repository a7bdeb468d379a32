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

Ring::Ring(int event, std::size_t wantedBytes, std::size_t leastBytes)
    : m_event(event), m_page(nullptr, {})
{
    const auto pageBytes = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    leastBytes = std::max(leastBytes, pageBytes);
    for (std::size_t size = std::max(wantedBytes, pageBytes); size >= leastBytes; size /= 2) {
        void *start = mmap(nullptr, pageBytes + size, PROT_READ | PROT_WRITE, MAP_SHARED, event, 0);
        if (start != MAP_FAILED) {
            m_page = {static_cast<perf_event_mmap_page *>(start), {pageBytes + size}};
            m_data = {static_cast<const std::uint8_t *>(start) + pageBytes, size};
            return;
        }
    }
    throw cannotRecord(errno, "mmap: ");
}

void Ring::mark()
{
    m_mark = head();
}

void Ring::drain(const Taker &take)
{
    constexpr std::uint64_t longestUsualRecord = 1200; // This fits a call chain of 127 frames.
    const std::uint64_t tail = m_page->data_tail;
    if (tail == m_mark)
        return;
    walk(m_mark, std::nullopt, take);
    // The ring may have filled up while it was read.
    m_wasFull = static_cast<std::uint32_t>(head() - tail) + longestUsualRecord > m_data.size();
    std::atomic_ref(m_page->data_tail).store(m_mark, std::memory_order_release);
}

void Ring::peek(std::uint32_t type, const Taker &take)
{
    walk(head(), type, take);
}

std::uint64_t Ring::head() const
{
    return std::atomic_ref(m_page->data_head).load(std::memory_order_acquire);
}

void Ring::walk(std::uint64_t end, std::optional<std::uint32_t> type, const Taker &take)
{
    std::uint64_t position = m_page->data_tail;
    // A 32-bit kernel's positions wrap.
    auto left = static_cast<std::uint32_t>(end - position);
    for (perf_event_header header{}; left > 0; position += header.size, left -= header.size) {
        copy(position, &header, sizeof header);
        if (header.size <= sizeof header || header.size > left)
            break;
        if (type && header.type != *type)
            continue;
        m_body.resize(header.size - sizeof header);
        copy(position + sizeof header, m_body.data(), m_body.size());
        take(header, m_body);
    }
}

void Ring::copy(std::uint64_t position, void *target, std::size_t size) const
{
    const Bytes toEnd = m_data.subspan(static_cast<std::size_t>(position) & (m_data.size() - 1));
    const std::size_t first = std::min(size, toEnd.size());
    std::memcpy(target, toEnd.data(), first);
    std::memcpy(static_cast<std::uint8_t *>(target) + first, m_data.data(), size - first);
}

} // namespace cpt::record
