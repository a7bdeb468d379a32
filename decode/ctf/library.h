#pragma once

#include "decode/ctf/child.h"
#include "model/core/files.h"

// The side that uses libbabeltrace2.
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

/// Loads the system's plugin for CTF files, and no other. Returns whether there is one.
bool loadPlugin();

/// Sends what the traces in `folders` hold, in order of time. Only a Child may call it.
void sendTraces(const std::vector<Path> &folders, Outbox &outbox);

} // namespace cpt::ctf
