#pragma once

#include "decode/itm/dwt_counters.h"

#include <array>
#include <cstdint>
#include <optional>

namespace cpt::itm {

struct Packet {
    enum class Kind : std::uint8_t {
        Stimulus,   ///< `source` is the port.
        Hardware,   ///< `source` is the DWT's discriminator.
        LocalTime,  ///< `value` is the ticks since the last timestamp. It dates earlier packets.
        GlobalTime, ///< `value` is the whole timestamp.
        Overflow,
        Sync,
        Invalid
    };

    Kind kind = Kind::Invalid;
    std::uint8_t source = 0;
    std::uint8_t bytes = 0;
    std::uint64_t value = 0;

    /// Returns the flags of the DWT's 8-bit counters that the packet reports as wrapped.
    std::uint8_t wrapFlags() const
    {
        return kind == Kind::Hardware && source == 0 ? value & kDwtCounterFlags : 0;
    }
};

/// Splits an ITM stream into packets, as the Armv7-M and Armv8-M manuals define them.
///
/// Syncs are rare, so parsing starts at the first byte, and resumes right after an invalid byte.
class Parser {
public:
    /// Returns the packet that `byte` completes, if any.
    std::optional<Packet> feed(std::uint8_t byte);

    /// Notes that bytes are missing, so the current packet cannot be completed.
    void breakOff() { m_header.reset(); }

    /// Returns how many bytes the latest packet had.
    unsigned packetBytes() const { return 1 + m_length; }

private:
    std::optional<Packet> begin(std::uint8_t header);
    std::optional<Packet> complete();
    bool wantsMore(std::uint8_t last) const;

    std::optional<std::uint8_t> m_header;
    std::array<std::uint8_t, 6> m_payload{};
    unsigned m_length = 0;
    unsigned m_zeros = 0;
    std::uint8_t m_page = 0;
    std::uint64_t m_globalTime = 0;
    bool m_awaitsHighTime = false;
};

} // namespace cpt::itm
