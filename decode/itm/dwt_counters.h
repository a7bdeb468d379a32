#pragma once

#include <array>
#include <string_view>

namespace cpt::itm {

/// These are the DWT's 8-bit counters, in the order of their flags in a wrap packet. The agent uses
/// the same names.
constexpr std::array<std::string_view, 5> kDwtCounterNames{"dwt_cpi", "dwt_exc", "dwt_sleep",
                                                           "dwt_lsu", "dwt_fold"};
constexpr unsigned kDwtCounterFlags = (1U << kDwtCounterNames.size()) - 1;

} // namespace cpt::itm
