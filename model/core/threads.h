#pragma once

#include <cstdint>

namespace cpt {

/// Whether each stage of an import has a thread to itself.
enum class Threads : std::uint8_t { One, Several };

} // namespace cpt
