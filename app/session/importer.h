#pragma once

#include "decode/options.h"
#include "model/core/files.h"
#include "model/core/problems.h"
#include "model/core/progress.h"
#include "model/ingest/plan.h"

namespace cpt {

struct ImportRequest {
    std::vector<Path> inputs; ///< all go on one timeline
    DecodeOptions options;
    Threads threads = Threads::Two; ///< the store is the same either way
};

/// Decodes the inputs into a store at `destination`, which appears only when it is whole. Scratch
/// files go beside it. `describe` words the problems for readers that have only SQL.
///
/// Throws Failure if an input is unusable, or if there are no events at all.
void importCapture(const ImportRequest &request, const Path &destination, const Progress &progress,
                   const std::function<std::string(const Problem &)> &describe);

} // namespace cpt
