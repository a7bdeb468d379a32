#pragma once

#include <cstdint>

namespace cpt {

enum class Scheme : std::uint8_t { System, Light, Dark };

} // namespace cpt
