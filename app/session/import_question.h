#pragma once

#include "app/import/preview.h"
#include "app/session/request.h"

namespace cpt {

/// Lists what only the user can say about a capture, the most pressing first.
enum class ImportQuestion : std::uint8_t { None, Format, Sources, WideMasters, ClockRate };

/// Returns the question that the start of a capture leaves open.
ImportQuestion questionIn(const Preview &preview);

/// Returns what the window should ask before importing. Reads only the start of the inputs, or
/// their cached store, and never touches an input that can be read only once.
ImportQuestion questionBefore(const ResolvedRequest &request, const Cancellation &cancellation);

} // namespace cpt
