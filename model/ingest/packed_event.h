#pragma once

#include "model/core/event.h"

#include <cstring>

// An event that has to wait is packed as its head, its masks, and the readings up to the last that
// was taken.
namespace cpt {

static_assert(std::is_trivially_copyable_v<EventHead> && std::is_trivially_copyable_v<Readings>);
constexpr std::size_t kMaxPackedBytes = sizeof(EventHead) + sizeof(Readings);

/// Copies the masks and the readings, a few at a time, and returns how many bytes that is.
inline std::size_t copyReadings(void *to, const void *from)
{
    constexpr std::size_t masks = offsetof(Readings, values);
    constexpr std::size_t step = 2 * sizeof(std::uint64_t);
    CounterMask taken = 0;
    std::memcpy(&taken, static_cast<const std::uint8_t *>(from) + offsetof(Readings, taken),
                sizeof taken);
    std::memcpy(to, from, masks);
    std::size_t size = masks;
    for (; taken != 0; taken >>= 2U, size += step)
        std::memcpy(static_cast<std::uint8_t *>(to) + size,
                    static_cast<const std::uint8_t *>(from) + size, step);
    return size;
}

/// Returns how many bytes it wrote.
inline std::size_t pack(std::uint8_t *to, const EventHead &event, const Readings &readings)
{
    std::memcpy(to, &event, sizeof event);
    return sizeof event + copyReadings(to + sizeof event, &readings);
}

/// Returns how many bytes it read.
inline std::size_t unpack(const std::uint8_t *from, EventHead &event, Readings &readings)
{
    std::memcpy(&event, from, sizeof event);
    return sizeof event + copyReadings(&readings, from + sizeof event);
}

} // namespace cpt
