#pragma once

#include "model/platform/files.h"

#include <vector>

// This file finds the files that make up a CTF capture.
namespace cpt::ctf {

struct TraceFiles {
    Path metadata;
    std::vector<Path> streams;
    /// Whether the streams are packets that start with the format's magic number. If not, nothing
    /// marks a stream, and `streams` has every file that could be a stream.
    bool hasPackets = false;
    std::vector<Path> unreadable; ///< Any of these may be a stream.
};

/// Returns the traces that `path` stands for, in order of name.
std::vector<TraceFiles> findTraces(const Path &path);

/// Returns the files that are read when `path` is the input, and none if it is no CTF.
std::vector<Path> filesOf(const Path &path);

bool startsWithPacket(const Path &path);
bool isVersion2(const Path &metadata);

} // namespace cpt::ctf
