#pragma once

#include <cstdint>
#include <string_view>

// This file defines what the helper program sends of a CTF trace.
namespace cpt::ctf {

/// Two of the reasons for which reading stops.
constexpr std::string_view kEndsInEvent = "it ends inside an event";
constexpr std::string_view kOutOfFiles = "too many open files";

/// A tag is the first number of each message. The comments list what follows it.
enum class Tag : std::uint8_t {
    Stream, ///< Stream, file, class id, Hz or 0, domain, host, kernel, each event's name.
    Type,   ///< Name, and for each field its name and bits, which are 0 for a text.
    Event,  ///< Stream, ticks, CPU, type, each field.
    Loss,   ///< Stream, ticks, CPU.
    End,    ///< Stream, why it could not be read further or nothing.
    Done    ///< Why the traces could not be opened, or nothing.
};

} // namespace cpt::ctf
