#include "tests/support/stm_model.h"

#include <bit>
#include <stdexcept>
#include <utility>

namespace cpt::sim {
namespace {

/// Each hexadecimal digit is a nibble. The opcodes for 16, 32 and 64 bits follow those for 8.
enum Opcode : unsigned {
    Master8 = 0x1,
    MasterError = 0x2,
    Channel8 = 0x3,
    Data8 = 0x4,
    Data8MarkedTimestamped = 0x8,
    Data4 = 0xC,
    Data4MarkedTimestamped = 0xD,
    FlagTimestamped = 0xE,
    GlobalError = 0xF2,
    Channel16 = 0xF3,
    Data8Timestamped = 0xF4,
    Data8Marked = 0xF8,
    Data4Timestamped = 0xFC,
    Data4Marked = 0xFD,
    Flag = 0xFE,
    Version = 0xF00,
    Trigger = 0xF06,
    TriggerTimestamped = 0xF07,
    Frequency = 0xF08,
};

constexpr unsigned asyncOnesNibbles = 21;
constexpr unsigned versionWithBinaryTimestamps = 3;
constexpr unsigned versionWithGrayTimestamps = 4;

struct Packet {
    unsigned opcode = 0;
    unsigned valueNibbles = 0;
    bool timestamped = false;
};

unsigned significantNibbles(std::uint64_t value)
{
    return static_cast<unsigned>(64 - std::countl_zero(value) + 3) / 4;
}

Packet packetFor(std::uint32_t offset, unsigned bits)
{
    if (bits < 4 || bits > 64 || !std::has_single_bit(bits))
        throw std::invalid_argument("A store to the STM is 4, 8, 16, 32 or 64 bits wide");
    const auto data = [&](Opcode forNibble, Opcode forByte, bool timestamped) {
        const auto size = static_cast<unsigned>(std::countr_zero(bits / 8));
        return Packet{bits == 4 ? forNibble : forByte + size, bits / 4, timestamped};
    };

    switch (static_cast<StmAccess>(offset % stmInvariantTiming)) {
    case StmAccess::DataMarkedTimestamped:
        return data(Data4MarkedTimestamped, Data8MarkedTimestamped, true);
    case StmAccess::DataMarked:
        return data(Data4Marked, Data8Marked, false);
    case StmAccess::DataTimestamped:
        return data(Data4Timestamped, Data8Timestamped, true);
    case StmAccess::Data:
        return data(Data4, Data8, false);
    case StmAccess::FlagTimestamped:
        return {FlagTimestamped, 0, true};
    case StmAccess::Flag:
        return {Flag, 0, false};
    case StmAccess::TriggerTimestamped:
        return {TriggerTimestamped, 2, true};
    case StmAccess::Trigger:
        return {Trigger, 2, false};
    }
    throw std::invalid_argument("This offset within a stimulus port is reserved");
}

} // namespace

StmModel::StmModel(const StmSettings &settings)
    : m_settings(settings), m_bytesSinceSync(settings.syncBytes)
{
}

void StmModel::store(std::uint8_t master, std::uint32_t offset, unsigned bits, std::uint64_t value)
{
    const Packet packet = packetFor(offset, bits);
    const std::uint32_t channel = offset / stmPortBytes;
    if (!std::in_range<std::uint16_t>(channel))
        throw std::invalid_argument("The STM has only 65,536 stimulus ports");

    synchroniseIfDue();
    selectMaster(master);
    selectChannel(static_cast<std::uint16_t>(channel));
    putOpcode(packet.opcode);
    putNibbles(value, packet.valueNibbles);
    if (packet.timestamped)
        putTimestamp();
}

void StmModel::injectMasterError(std::uint8_t master, std::uint8_t code)
{
    synchroniseIfDue();
    selectMaster(master);
    putOpcode(MasterError);
    putNibbles(code, 2);
    m_channel = 0;
}

void StmModel::injectGlobalError(std::uint8_t code)
{
    synchroniseIfDue();
    putOpcode(GlobalError);
    putNibbles(code, 2);
    m_master.reset();
}

void StmModel::synchronise()
{
    for (unsigned nibble = 0; nibble < asyncOnesNibbles; ++nibble)
        putNibbles(0xF, 1);
    putNibbles(0, 1);
    putOpcode(Version);
    putNibbles(m_settings.grayTimestamps ? versionWithGrayTimestamps : versionWithBinaryTimestamps,
               1);
    putOpcode(Frequency);
    putNibbles(m_settings.timestampHz, 8);

    // A decoder may start here, knowing nothing.
    m_master.reset();
    m_sentTime.reset();
    m_bytesSinceSync = 0;
}

std::vector<std::uint8_t> StmModel::takeBytes()
{
    m_lastByteHalfFull = false; // The empty half is zero, which is NULL.
    return std::exchange(m_bytes, {});
}

void StmModel::synchroniseIfDue()
{
    if (m_bytesSinceSync >= m_settings.syncBytes)
        synchronise();
}

void StmModel::selectMaster(std::uint8_t master)
{
    if (m_master == master)
        return;
    putOpcode(Master8);
    putNibbles(master, 2);
    m_master = master;
    m_channel = 0;
}

void StmModel::selectChannel(std::uint16_t channel)
{
    if (m_channel == channel)
        return;
    const bool sameHighByte = (m_channel ^ channel) <= 0xFF;
    putOpcode(sameHighByte ? Channel8 : Channel16);
    putNibbles(channel, sameHighByte ? 2 : 4);
    m_channel = channel;
}

void StmModel::putOpcode(unsigned opcode)
{
    putNibbles(opcode, significantNibbles(opcode));
}

void StmModel::putTimestamp()
{
    const std::uint64_t time = m_settings.grayTimestamps ? m_time ^ m_time >> 1 : m_time;
    const unsigned changed = m_sentTime ? significantNibbles(*m_sentTime ^ time) : 16;
    // The length is one nibble, in which 13 stands for 14 and 14 for 16.
    const unsigned nibbles = changed <= 12 ? changed : changed + changed % 2;
    putNibbles(nibbles <= 12 ? nibbles : 6 + nibbles / 2, 1);
    putNibbles(time, nibbles);
    m_sentTime = time;
}

/// A value goes most significant nibble first, and a byte fills from its low half.
void StmModel::putNibbles(std::uint64_t value, unsigned count)
{
    while (count-- > 0) {
        const auto nibble = static_cast<std::uint8_t>((value >> (4 * count)) & 0xF);
        if (m_lastByteHalfFull) {
            m_bytes.back() |= static_cast<std::uint8_t>(nibble << 4);
        } else {
            m_bytes.push_back(nibble);
            ++m_bytesSinceSync;
        }
        m_lastByteHalfFull = !m_lastByteHalfFull;
    }
}

} // namespace cpt::sim
