#pragma once

#include "model/platform/files.h"

#include <vector>

namespace cpt {

/// Most outputs are of the kind that their extension names. JUnit and recordings may have any name.
enum class OutputKind : std::uint8_t { ByExtension, Junit, Recording };

/// Throws Failure if writing `output` would overwrite one of `inputs`, or a file in one.
void refuseToOverwrite(const std::vector<Path> &inputs, const Path &output);

/// Says whether `file` is a plain file that starts as an output of that kind does.
bool isEarlierOutput(const Path &file, OutputKind kind);

/// Throws Failure if writing `output` would replace one of `inputs`, or any other file that may be
/// a capture, a store or a config and is no earlier output of that kind.
void guardOutput(const std::vector<Path> &inputs, const Path &output,
                 OutputKind kind = OutputKind::ByExtension);

} // namespace cpt
