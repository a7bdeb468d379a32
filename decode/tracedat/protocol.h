#pragma once

#include "decode/linux/translator.h"

// What the helper program sends of a trace.dat file: each message is a Record and a text.
namespace cpt::tracedat {

/// A kernel event with its fields picked out, or news of the reading itself.
struct Record {
    enum class Kind : std::uint8_t {
        Start,  ///< `number` is whether the clock counts ticks
        End,    ///< `number` is an Ending
        Damage, ///< records of `cpu` are missing at the byte `number`
        Switch, ///< from `first` to `second`
        Wake,   ///< of `first`
        WakeNew,
        Irq, ///< `number`, and the name as the text
        Softirq,
        Vector,
        InterruptExit,
        Marker,    ///< by `first`
        Frequency, ///< `number` for the CPU `first.id`
        IdleState,
        Ignored,
        Other ///< its name is the text
    };

    struct Task {
        std::int32_t id = 0;
        std::int32_t priority = 0;
        std::array<char, 16> name{};
    };

    std::uint64_t ticks = 0;
    std::int64_t number = 0;
    Task first;
    Task second;
    std::int32_t current = 0; ///< the thread that logged it
    float progress = 0;
    std::uint16_t cpu = 0;
    Kind kind = Kind::Ignored;
    kernel::State state = kernel::State::Unknown;
    bool afterLoss = false;
};

enum class Ending : std::uint8_t {
    Whole,
    Truncated, ///< the library found the file shorter than its header says, and read none of it
    Refused,
    Latency, ///< it holds text
    Crashed
};

} // namespace cpt::tracedat
