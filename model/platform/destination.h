#pragma once

#include "model/platform/files.h"

#include <functional>
#include <iosfwd>

namespace cpt {

/// Says where the name of an output leads, once its symbolic links are followed.
struct Destination {
    /// Throws Failure if the links form a loop.
    explicit Destination(const Path &output);

    Path file; ///< The file need not exist.
    /// Whether it is a pipe, a device or a process's open file, which is never replaced.
    bool isStream = false;
    std::optional<int> descriptor; ///< Set if this process has it open, as with standard output.
};

/// Saves a file atomically: `write` makes it under a temporary name, and it becomes `output` only
/// once it is whole. Links and permissions are kept. On an error, any existing file is left as it
/// was, and the Failure names `output`.
void writeOutput(const Path &output, const std::function<void(const Path &temporary)> &write);

/// Calls writeOutput() for contents that are in memory, such as a string or a QByteArray.
void writeFile(const Path &output, std::span<const char> contents);

/// Calls writeOutput() for contents that are made piece by piece.
void writeStreamed(const Path &output, const std::function<void(std::ostream &)> &write);

} // namespace cpt
