#pragma once

#include <cstdint>
#include <string_view>

// What the helper program sends of a CTF trace.
namespace cpt::ctf {

/// Two of the reasons for which reading stops.
constexpr std::string_view kEndsInEvent = "it ends inside an event";
constexpr std::string_view kOutOfFiles = "too many open files";

/// The first number of each message. The comments list what follows.
enum class Tag : std::uint8_t {
    Stream, ///< stream, file, class id, Hz or 0, domain, host, kernel, each event's name
    Type,   ///< name, and for each field its name and bits, which are 0 for a text
    Event,  ///< stream, ticks, CPU, type, each field
    Loss,   ///< stream, ticks, CPU
    End,    ///< stream, why it could not be read further or nothing
    Done    ///< why the traces could not be opened, or nothing
};

} // namespace cpt::ctf
