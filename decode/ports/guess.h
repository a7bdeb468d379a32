#pragma once

#include "decode/common/options.h"
#include "decode/ports/function_records.h"
#include "model/core/catalog.h"

namespace cpt::ports {

/// What a port's first packets seem to be; Raw if in doubt. It never says Counter, since a rising
/// value is none for all that the packets show.
PortKind guessKind(const StimulusPort &address, std::span<const PortPacket> sample,
                   const Symbols &symbols);

} // namespace cpt::ports
