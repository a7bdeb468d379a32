#pragma once

#include "decode/common/options.h"
#include "decode/ports/function_records.h"
#include "model/core/catalog.h"

namespace cpt::ports {

/// Guesses a port's kind from its first packets, and returns Raw if in doubt. It never returns
/// Counter, since the packets cannot show that a rising value is a counter.
PortKind guessKind(const StimulusPort &address, std::span<const PortPacket> sample,
                   const Symbols &symbols);

} // namespace cpt::ports
