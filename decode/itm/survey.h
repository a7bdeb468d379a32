#pragma once

#include "decode/itm/parser.h"
#include "model/platform/files.h"

#include <set>

namespace cpt::itm {

/// Text can pass for packets, and so can what is left of it after deframing.
bool isText(Bytes bytes);

/// Holds what the start of a stream says about all of it.
struct Survey {
    /// ITM has no magic, but other data breaks its rules every few packets.
    bool looksLikeItm = false;
    /// The valid packets, less a penalty for invalid ones. It ranks two parses of the same bytes.
    std::int64_t evidence = 0;
    bool hasLocalTime = false;
    bool hasGlobalTime = false;
    bool hasExceptions = false;
    bool hasCounterWraps = false;
    std::set<std::uint8_t> agentPorts;

    static Survey of(Bytes start);
};

} // namespace cpt::itm
