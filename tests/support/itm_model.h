#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace cpt::sim {

enum class ExceptionAction : std::uint8_t { Entered = 1, Exited = 2, Returned = 3 };

/// Models the ITM of a Cortex-M, which turns stores to its stimulus ports and the DWT's exception
/// reports into packets. It sends syncs and timestamps only when told to.
class ItmModel {
public:
    /// Throws std::invalid_argument unless `port` is below 32 and `bits` is 8, 16 or 32.
    void store(unsigned port, unsigned bits, std::uint64_t value);

    /// Number 0 is thread mode, and IRQ n is 16 + n.
    void exception(unsigned number, ExceptionAction action);

    /// Dates the packets since the last timestamp `ticks` later. `ticks` is from 1 to 2^28 - 1.
    void timestamp(std::uint32_t ticks);

    /// Says that packets were dropped.
    void overflow();
    void synchronise();

    const std::vector<std::uint8_t> &bytes() const { return m_bytes; }

private:
    void putSourcePacket(unsigned header, unsigned bytes, std::uint64_t value);
    void put(std::uint64_t byte) { m_bytes.push_back(static_cast<std::uint8_t>(byte)); }

    std::vector<std::uint8_t> m_bytes;
};

} // namespace cpt::sim
