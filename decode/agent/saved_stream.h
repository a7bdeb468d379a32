#pragma once

#include "decode/common/format.h"

// What the agent sent over a UART, RTT or a socket, from any byte on.
namespace cpt::agent {

enum class StreamKind : std::uint8_t {
    OneCore, ///< one core's own bytes
    Drained  ///< the frames of cpt_drain()
};

/// Returns nothing unless `start` holds a piece or a block's header.
std::optional<StreamKind> surveyStream(Bytes start);

std::unique_ptr<StreamDecoder> makeStreamDecoder(StreamKind kind, DecodeContext &context);

} // namespace cpt::agent
