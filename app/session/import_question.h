#pragma once

#include "app/import/preview.h"
#include "app/session/request.h"

namespace cpt {

/// What only the user can say about a capture, the most pressing first.
enum class ImportQuestion : std::uint8_t { None, Format, Sources, WideMasters, ClockRate };

/// What the start of a capture leaves open.
ImportQuestion questionIn(const Preview &preview);

/// What the window should ask before importing. It reads only the start of the inputs, or their
/// cached store; nothing of those that can be read only once.
ImportQuestion questionBefore(const ResolvedRequest &request, const Cancellation &cancellation);

} // namespace cpt
