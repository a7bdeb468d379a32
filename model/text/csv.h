#pragma once

#include <string>
#include <string_view>

namespace cpt::text {

/// Text as one field of RFC 4180. What a spreadsheet would take for a formula gets an apostrophe
/// in front, so that it stays text.
std::string csvField(std::string_view text, char separator = ',');

} // namespace cpt::text
