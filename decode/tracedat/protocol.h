#pragma once

#include "decode/linux/events.h"

// The helper program sends a trace.dat file as messages, each of which is a Record, a text, and a
// text of fields. Each field is a FieldForm, a name, and a number or a text.
namespace cpt::tracedat {

/// Holds a kernel event with its fields picked out, or a report about the reading itself.
struct Record {
    enum class Kind : std::uint8_t {
        Event,  ///< The fields are as in a kernel::Event.
        Start,  ///< The text names the clock, and `number` is whether it counts ticks.
        End,    ///< `number` is an Ending.
        Text,   ///< A piece of a latency tracer's text, which the file holds in place of events.
        Damage, ///< Records of `cpu` are missing at the byte `number`.
    };

    struct Task {
        std::int32_t id = 0;
        std::int32_t priority = INT32_MIN; ///< INT32_MIN stands for none.
        std::array<char, 16> name{};
    };

    std::uint64_t ticks = 0;
    std::int64_t number = 0;
    Task thread;
    Task next;
    std::int32_t current = 0; ///< The thread that logged it.
    float progress = 0;
    std::uint16_t cpu = 0;
    Kind kind = Kind::Event;
    kernel::Tracepoint tracepoint = kernel::Tracepoint::Ignored;
    kernel::State state = kernel::State::Unknown;
    kernel::Context context = kernel::Context::Unknown;
    bool afterLoss = false;
};

enum class FieldForm : std::uint8_t { Decimal, Hex, Text };

enum class Ending : std::uint8_t {
    Whole,
    Truncated, ///< The library found the file shorter than its header says, and read none of it.
    Refused,
    Latency, ///< The file holds a latency tracer's text.
    Crashed
};

} // namespace cpt::tracedat
