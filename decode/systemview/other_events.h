#pragma once

#include "decode/systemview/os_calls.h"

// These functions return events that have no meaning of their own, without a time or a core.
namespace cpt::systemview {

/// Returns the event for a call, or for a packet of a module or the user.
EventHead callEvent(const Packet &packet, Os os, DecodeContext &context);

EventHead returnEvent(std::uint32_t id, const Arguments &arguments,
                      std::optional<std::uint32_t> value, Os os, DecodeContext &context);

} // namespace cpt::systemview
