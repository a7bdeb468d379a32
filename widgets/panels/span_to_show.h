#pragma once

#include "model/core/capture.h"

namespace cpt {

/// `span` itself, or some of the capture around it if it is only an instant.
inline TimeRange spanToShow(TimeRange span, const Capture &capture)
{
    const Duration margin = span.start == span.end ? capture.span.length() / 200 : Duration::zero();
    return {span.start - margin, span.end + margin};
}

} // namespace cpt
