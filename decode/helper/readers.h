#pragma once

#include "decode/helper/process.h"

namespace cpt::ctf {

/// Loads the system's plugin for CTF files, and no other. Returns whether there is one.
bool loadPlugin();

/// Sends what the traces in `folders` hold, in order of time. Time and memory are limited to what
/// `inputBytes` of undamaged input can need.
void sendTraces(const std::vector<Path> &folders, std::uint64_t inputBytes, Outbox &outbox);

} // namespace cpt::ctf

namespace cpt::tracedat {

/// Sends the records of all the file's buffers, in order of time.
void sendRecords(const Path &path, Outbox &outbox);

} // namespace cpt::tracedat
