#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cpt::sim {

/// Says where to store within a stimulus port to get each kind of packet.
enum class StmAccess : std::uint8_t {
    DataMarkedTimestamped = 0x00,
    DataMarked = 0x08,
    DataTimestamped = 0x10,
    Data = 0x18,
    FlagTimestamped = 0x60,
    Flag = 0x68,
    TriggerTimestamped = 0x70,
    Trigger = 0x78,
};

constexpr std::uint32_t stmPortBytes = 0x100;
/// Adding this to an offset asks for invariant timing in place of guaranteed delivery.
constexpr std::uint32_t stmInvariantTiming = 0x80;

/// Returns an address relative to the first stimulus port.
constexpr std::uint32_t stmOffset(std::uint16_t channel, StmAccess access)
{
    return channel * stmPortBytes + static_cast<std::uint32_t>(access);
}

struct StmSettings {
    std::uint32_t timestampHz = 100'000'000;
    /// ASYNC, VERSION and FREQ come again before the first store after this many bytes.
    std::size_t syncBytes = 4096;
    bool grayTimestamps = false;
};

/// Models a CoreSight STM, which turns stores to its stimulus ports into STPv2. Like the hardware,
/// it names a master or channel only when that changes, and sends only the changed end of a
/// timestamp. Its FIFO never fills, so it drops nothing; a test reports a loss with an error.
class StmModel {
public:
    explicit StmModel(const StmSettings &settings = {});

    /// Sets the timestamp of the stores that follow.
    void setTime(std::uint64_t ticks) { m_time = ticks; }

    /// Stores 8, 16, 32 or 64 bits, or 4, which STPv2 has although no processor does. Throws
    /// std::invalid_argument for any other width, and for an offset that is reserved or beyond the
    /// last port.
    void store(std::uint8_t master, std::uint32_t offset, unsigned bits, std::uint64_t value);

    /// Sends MERR, which says that data from `master` was lost.
    void injectMasterError(std::uint8_t master, std::uint8_t code = 0);
    /// Sends GERR, which says that data from unknown masters was lost.
    void injectGlobalError(std::uint8_t code = 0);

    /// Sends ASYNC, VERSION and FREQ now.
    void synchronise();

    /// Returns how many bytes takeBytes() would give.
    std::size_t size() const { return m_bytes.size(); }

    /// Returns the stream since the last call, padded to a whole byte with a NULL packet.
    [[nodiscard]] std::vector<std::uint8_t> takeBytes();

private:
    void synchroniseIfDue();
    void selectMaster(std::uint8_t master);
    void selectChannel(std::uint16_t channel);
    void putOpcode(unsigned opcode);
    void putTimestamp();
    void putNibbles(std::uint64_t value, unsigned count);

    StmSettings m_settings;
    std::uint64_t m_time = 0;

    // These hold what a decoder knows from the stream so far.
    std::optional<std::uint8_t> m_master;
    std::uint16_t m_channel = 0;
    std::optional<std::uint64_t> m_sentTime; ///< As encoded.

    std::vector<std::uint8_t> m_bytes;
    bool m_lastByteHalfFull = false;
    std::size_t m_bytesSinceSync;
};

} // namespace cpt::sim
