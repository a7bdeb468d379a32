#pragma once

#include "widgets/charts/chart_content.h"
#include "widgets/theme.h"

#include <span>

namespace cpt {

enum class ChartFormat : std::uint8_t { Png, Svg, Csv };

/// Returns the bytes of a file with one chart, or with the same chart of two captures. A picture
/// includes the captions and the captures' names.
QByteArray chartFile(std::span<const ChartContent> charts, ChartFormat format, const Theme &theme);

} // namespace cpt
