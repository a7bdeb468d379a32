#pragma once

#include "model/platform/files.h"

#include <array>
#include <string_view>

namespace cpt::systemview {

/// Lists the standard packets. Higher ids belong to the OS, a module or the user.
enum class Id : std::uint16_t {
    Nop,
    Overflow,
    IsrEnter,
    IsrExit,
    TaskRun,
    TaskStop,
    TaskReady,
    TaskBlock,
    TaskCreate,
    TaskInfo,
    TraceStart,
    TraceStop,
    TimeInCycles,
    TimeInMicroseconds,
    Description,
    MarkerStart,
    MarkerStop,
    Idle,
    IsrToScheduler,
    TimerEnter,
    TimerExit,
    StackInfo,
    ModuleDescription,
    DataSample,
    Init, ///< The first id whose packets have a length.
    ResourceName,
    Print,
    ModuleCount,
    CallEnd,
    TaskTerminate,
    Reserved,
    Extended
};

/// Lists the values of an extended packet's first number.
enum class ExtendedId : std::uint8_t {
    Mark,
    MarkerName,
    HeapDefine,
    HeapAllocate,
    HeapAllocateTagged,
    HeapFree,
    DataName
};

/// Reads values from the front of some bytes. After the first failure, all values are 0 or empty.
class Fields {
public:
    enum class State : std::uint8_t { Good, Exhausted, Invalid };

    Fields() = default;
    explicit Fields(Bytes bytes) : m_rest(bytes) {}

    std::uint32_t number();
    std::string_view text();
    Bytes take(std::size_t count);

    State state() const { return m_state; }
    bool good() const { return m_state == State::Good; }
    std::size_t left() const { return m_rest.size(); }

private:
    std::uint8_t byte();

    Bytes m_rest;
    State m_state = State::Good;
};

/// Holds one packet, with views into the bytes that it was read from.
struct Packet {
    Id id = Id::Nop;
    std::uint8_t core = 0;                  ///< Relative to the stream's core.
    std::array<std::uint32_t, 4> numbers{}; ///< The numbers before any text.
    std::string_view text;
    Fields rest;             ///< The remaining fields, in a packet that has a length.
    std::uint32_t delta = 0; ///< Ticks since the packet before.
    std::size_t size = 0;

    bool isScheduling() const;
};

/// No valid packet is longer.
constexpr std::size_t kMaxPacketBytes = 17'000;
constexpr std::size_t kSyncZeros = 10;

/// Reads the packet at the start of `bytes`. With `coreInId`, its id has a bit for the core.
Fields::State parsePacket(Bytes bytes, bool coreInId, Packet &packet);

} // namespace cpt::systemview
