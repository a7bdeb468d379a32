#pragma once

#include "model/platform/files.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <string_view>

namespace cpt {

inline std::string_view asText(Bytes bytes)
{
    return {reinterpret_cast<const char *>(bytes.data()), bytes.size()};
}

inline Bytes asBytes(std::string_view text)
{
    return {reinterpret_cast<const std::uint8_t *>(text.data()), text.size()};
}

/// Returns the number that `bytes` start with.
template <typename Number>
Number loadNumber(Bytes bytes, bool bigEndian)
{
    assert(bytes.size() >= sizeof(Number));
    std::array<std::uint8_t, sizeof(Number)> copy{};
    std::copy_n(bytes.begin(), copy.size(), copy.begin());
    if (bigEndian != (std::endian::native == std::endian::big))
        std::ranges::reverse(copy);
    return std::bit_cast<Number>(copy);
}

} // namespace cpt
