#pragma once

#include "model/analysis/explain/explanation.h"
#include "model/text/prose.h"

namespace cpt::text {

/// Holds an explanation in words, for the window, the command line and the report alike.
struct ExplanationText {
    Prose headline; ///< How the job fared, and the main cause.
    Prose root;     ///< What lay behind that cause, and the counters that moved.
    Prose evidence; ///< What the counters add, or why they add nothing.
    Prose basis;    ///< What the job was compared with, and what was left out.
};

ExplanationText tell(const Explanation &explanation, const Capture &capture);

} // namespace cpt::text
