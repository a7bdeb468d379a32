#pragma once

#include "model/analysis/explain/explanation.h"
#include "model/text/prose.h"

namespace cpt::text {

/// An explanation in words, for the window, the command line and the report alike.
struct ExplanationText {
    Prose headline; ///< how the job fared, and the main cause
    Prose evidence; ///< what the counters add, or that they cannot
    Prose basis;    ///< what it was compared with, and what was left out
};

ExplanationText tell(const Explanation &explanation, const Capture &capture);

} // namespace cpt::text
