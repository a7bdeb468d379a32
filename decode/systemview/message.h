#pragma once

#include "decode/systemview/packet.h"

#include <string>

namespace cpt::systemview {

/// Returns the line that a Print packet stands for, with any arguments put into its format.
std::string messageOf(const Packet &packet);

} // namespace cpt::systemview
