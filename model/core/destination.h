#pragma once

#include "model/core/files.h"

#include <functional>
#include <optional>

namespace cpt {

/// Where the name of an output leads, once its symbolic links are followed.
struct Destination {
    /// Throws Failure if the links form a loop.
    explicit Destination(const Path &output);

    Path file; ///< it need not exist
    /// A pipe, a device or a file that a process has open. It is written to, and never replaced.
    bool isStream = false;
    std::optional<int> descriptor; ///< if it is one of ours, such as standard output
};

/// Has `write` make a file under a temporary name, and keeps that as `output` once it is whole.
void writeOutput(const Path &output, const std::function<void(const Path &draft)> &write);

} // namespace cpt
