#pragma once

#include "decode/common/format.h"
#include "decode/systemview/header.h"
#include "decode/systemview/stream.h"

namespace cpt::systemview {

/// Holds what must be known of a region before its first event, but may be said anywhere in it.
struct Survey {
    bool hasPackets = false;
    bool reportsBlocking = false;
    bool reportsWaking = false;
    bool namesKnownOs = false;
    std::uint32_t tickHz = 0; ///< 0 if it is unknown, as is `cpuHz`.
    std::uint32_t cpuHz = 0;

    /// Learns from the packets that `stream` has so far. Returns whether more bytes could help.
    bool read(Stream &stream);
};

/// Returns a decoder for a raw stream, as RTT, a UART or TCP carries it.
std::unique_ptr<StreamDecoder> makeStreamDecoder(const Survey &survey, DecodeContext &context);

} // namespace cpt::systemview
