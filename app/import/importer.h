#pragma once

#include "decode/common/options.h"
#include "model/core/problems.h"
#include "model/core/progress.h"
#include "model/platform/files.h"
#include "model/platform/threading.h"

namespace cpt {

class EventSource;
struct ImportOverview;

struct ImportRequest {
    std::vector<Path> inputs; ///< All inputs go on one timeline.
    DecodeOptions options;
    Threading threads = Threading::Several; ///< The store is the same either way.
    /// If set, this gets a coarse overview of the data so far, a few times a second, on any thread.
    std::function<void(std::shared_ptr<const ImportOverview>)> onOverview;
    /// If set, this gets each input and the file or folder it was unpacked to, while that exists.
    std::function<void(const Path &input, const Path &unpacked)> onInput;
    /// Further inputs that are not files. They come after `inputs`.
    std::vector<std::shared_ptr<EventSource>> sources;
};

/// Decodes the inputs into a store at `destination`, which appears only when it is whole. Scratch
/// files go beside it. `describe` words the problems for readers that have only SQL.
///
/// Throws Failure if an input is unusable, or if there are no events at all.
void importCapture(const ImportRequest &request, const Path &destination, const Progress &progress,
                   const std::function<std::string(const Problem &)> &describe);

} // namespace cpt
