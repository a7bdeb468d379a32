#pragma once

#include "decode/common/format.h"

// This file decodes what the agent sent over a UART, RTT or a socket, from any byte on.
namespace cpt::agent {

enum class StreamKind : std::uint8_t {
    OneCore, ///< One core's own bytes.
    Drained  ///< The frames of cpt_drain().
};

/// Returns nothing unless `start` holds a piece or a block's header.
std::optional<StreamKind> surveyStream(Bytes start);

std::unique_ptr<StreamDecoder> makeStreamDecoder(StreamKind kind, DecodeContext &context);

} // namespace cpt::agent
