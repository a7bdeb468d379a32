#pragma once

#include "model/core/files.h"

#include <functional>
#include <iosfwd>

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

/// Saves a file atomically: `write` makes it under a temporary name, and it becomes `output` only
/// once it is whole. Links and permissions stay. A Failure leaves what was there, and names
/// `output`.
void writeOutput(const Path &output, const std::function<void(const Path &temporary)> &write);

/// Calls writeOutput() for contents that are in memory, such as a string or a QByteArray.
void writeFile(const Path &output, std::span<const char> contents);

/// Calls writeOutput() for contents that are made piece by piece.
void writeStreamed(const Path &output, const std::function<void(std::ostream &)> &write);

} // namespace cpt
