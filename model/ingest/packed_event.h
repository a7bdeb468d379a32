#pragma once

#include "model/core/event.h"

#include <cstring>

// An event that has to wait is packed as its head, its masks, and only the readings that were
// taken.
namespace cpt {

static_assert(std::is_trivially_copyable_v<EventHead>);
constexpr std::size_t kMaxPackedBytes = sizeof(EventHead) + sizeof(Readings);

/// Returns how many bytes it wrote.
inline std::size_t pack(std::uint8_t *start, const EventHead &event, const Readings &readings)
{
    std::uint8_t *at = start;
    const auto put = [&](const auto &field) {
        std::memcpy(at, &field, sizeof field);
        at += sizeof field;
    };
    put(event);
    put(readings.taken);
    put(readings.settled);
    put(readings.estimated);
    put(readings.unsure);
    forEachCounter(readings.taken, [&](std::size_t counter) { put(readings.values[counter]); });
    return static_cast<std::size_t>(at - start);
}

/// Returns how many bytes it read.
inline std::size_t unpack(const std::uint8_t *start, EventHead &event, Readings &readings)
{
    const std::uint8_t *at = start;
    const auto get = [&](auto &field) {
        std::memcpy(&field, at, sizeof field);
        at += sizeof field;
    };
    get(event);
    get(readings.taken);
    get(readings.settled);
    get(readings.estimated);
    get(readings.unsure);
    forEachCounter(readings.taken, [&](std::size_t counter) { get(readings.values[counter]); });
    return static_cast<std::size_t>(at - start);
}

} // namespace cpt
