#pragma once

#include <cstdint>
#include <string_view>

// This file defines what the helper program sends of a CTF trace.
namespace cpt::ctf {

/// Two of the reasons for which reading stops.
constexpr std::string_view kEndsInEvent = "it ends inside an event";
constexpr std::string_view kOutOfFiles = "too many open files";

/// Says how to read a field. A text has 0 bits, and a real is sent as the bits of a double.
enum class Form : std::uint8_t { Signed, Unsigned, Hex, Real, Text };

constexpr std::uint64_t kNoCpu = ~std::uint64_t{0};

/// A tag is the first number of each message. The comments list what follows it.
enum class Tag : std::uint8_t {
    Stream, ///< Stream, file, class id, Hz or 0, domain, host, kernel, each event's name.
    Type,   ///< Name, and for each field its name, bits, Form, and whether it is a context's.
    Event,  ///< Stream, ticks, CPU or kNoCpu, type, each field.
    Loss,   ///< Stream, ticks, CPU or kNoCpu.
    End,    ///< Stream, why it could not be read further or nothing.
    Done    ///< Why the traces could not be opened, or nothing.
};

} // namespace cpt::ctf
