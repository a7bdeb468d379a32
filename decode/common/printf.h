#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>

namespace cpt {

using PrintfArgument = std::variant<std::int64_t, std::uint64_t, double, std::string>;

/// Returns the next argument, for a conversion such as 'd' or 's', or nothing if none is left.
using PrintfArguments = std::function<std::optional<PrintfArgument>(char conversion)>;

/// Formats as printf() does. A conversion with no argument stays as it is written, and a number
/// that does not suit its conversion is shown as an address.
std::string formatPrintf(std::string_view format, const PrintfArguments &next);

} // namespace cpt
