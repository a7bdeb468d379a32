#pragma once

#include <algorithm>
#include <cstdint>

namespace cpt::sim {

// Models a cache with random replacement by averages: loading a tenth of its capacity evicts a
// tenth of every other user's lines. Each user keeps its own Footprint, so the cost does not grow
// with the number of users.
class Cache {
public:
    struct Footprint {
        const Cache *cache = nullptr;
        std::uint64_t lines = 0;
        std::uint64_t loadsSeen = 0;
    };

    explicit Cache(std::uint64_t capacityLines) : m_capacity(capacityLines) {}

    /// Brings `footprint` up to date, and returns how much of a working set must be loaded. Lines
    /// that the user left in another cache are of no use to it.
    std::uint64_t missingLines(Footprint &footprint, std::uint64_t workingSetLines) const
    {
        const std::uint64_t evicting = footprint.cache == this
            ? std::min(m_loads - footprint.loadsSeen, m_capacity)
            : m_capacity;
        footprint = {this, footprint.lines - footprint.lines * evicting / m_capacity, m_loads};
        return std::min(workingSetLines, m_capacity) - footprint.lines;
    }

    // Records that the user loaded `lines`, of which `kept` belong to its working set.
    void load(Footprint &footprint, std::uint64_t lines, std::uint64_t kept)
    {
        m_loads += lines;
        footprint.loadsSeen += lines;
        footprint.lines += kept;
    }

    void flush() { m_loads += m_capacity; }

private:
    std::uint64_t m_capacity;
    std::uint64_t m_loads = 0;
};

} // namespace cpt::sim
