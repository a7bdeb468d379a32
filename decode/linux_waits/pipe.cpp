#include "decode/linux_waits/pipe.h"

#include <utility>

namespace cpt::kernel {

void Pipe::beginWrite(const Supply &supply, std::optional<std::int64_t> bytes,
                      std::uint64_t priority)
{
    constexpr std::size_t mostWrites = 65'536;
    if (std::exchange(m_priority, priority).value_or(priority) != priority)
        distrust();
    if (m_writes.size() == mostWrites)
        forget();
    if (m_isKnown)
        m_writes.push_back({supply, bytes});
}

void Pipe::endWrite(EntityId writer, std::int64_t bytes)
{
    constexpr std::ptrdiff_t mostSearched = 256;
    const auto last = m_writes.rbegin() + std::min(std::ssize(m_writes), mostSearched);
    const auto write = std::find_if(m_writes.rbegin(), last, [&](const Write &each) {
        return each.supply.sender == writer && !each.hasReturned;
    });
    if (write == last)
        return;
    write->hasReturned = true;
    write->bytes = bytes;
    if (write->isSpent())
        m_writes.erase(std::next(write).base());
}

std::optional<Supply> Pipe::read(std::int64_t bytes)
{
    if (!m_isKnown)
        return std::nullopt;
    std::optional<Supply> first;
    while (!m_writes.empty() && (bytes > 0 || (m_isCounter && m_writes.front().hasReturned))) {
        Write &write = m_writes.front();
        if (!first && write.taken == 0)
            first = write.supply;
        const std::int64_t left = write.bytes ? *write.bytes - write.taken : bytes;
        const std::int64_t part = m_isCounter ? left : std::min(left, bytes);
        write.taken += part;
        bytes -= std::min(part, bytes);
        if (!write.isSpent())
            break;
        m_writes.pop_front();
    }
    if (bytes == 0)
        return first;
    distrust();
    return std::nullopt;
}

void Pipe::findEmpty()
{
    if (std::ranges::any_of(m_writes, &Write::hasReturned))
        distrust();
    m_isKnown = m_isTrusted;
}

void Pipe::forget()
{
    m_writes.clear();
    m_isKnown = false;
}

void Pipe::distrust()
{
    forget();
    m_isTrusted = false;
}

} // namespace cpt::kernel
