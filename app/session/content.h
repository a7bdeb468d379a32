#pragma once

#include "model/core/progress.h"
#include "model/platform/files.h"

#include <string>
#include <vector>

// Content identifies a capture, wherever it lies and whatever it is called.
namespace cpt {

struct ContentFile {
    Path path;
    std::uint64_t bytes = 0;
    std::string digest;
};

using Content = std::vector<ContentFile>;

/// Says whether `input` can be read only once.
bool isPipe(const Path &input);

/// Adds the files that `input` consists of. Others in its folder, such as a report, do not count.
void addContent(Content &content, const Path &input, const Cancellation &cancellation);

} // namespace cpt
