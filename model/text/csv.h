#pragma once

#include <string>
#include <string_view>

namespace cpt::text {

/// Returns `text` as one RFC 4180 field. Text that a spreadsheet would take for a formula gets an
/// apostrophe in front.
std::string csvField(std::string_view text, char separator = ',');

} // namespace cpt::text
