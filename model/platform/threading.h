#pragma once

#include <cstdint>

namespace cpt {

/// Says whether each stage of an import has a thread to itself.
enum class Threading : std::uint8_t { One, Several };

} // namespace cpt
