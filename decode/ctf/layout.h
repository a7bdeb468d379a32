#pragma once

#include "model/core/files.h"

#include <vector>

// Which files make up a capture.
namespace cpt::ctf {

struct TraceFiles {
    Path metadata;
    std::vector<Path> streams;
    /// Its streams are packets that start with the format's magic number. If not, nothing marks a
    /// stream, and `streams` has every file that could be one.
    bool hasPackets = false;
    std::vector<Path> unreadable; ///< any of these may be a stream
};

/// The traces that `path` stands for, in order of name.
std::vector<TraceFiles> findTraces(const Path &path);

/// Returns the files that are read when `path` is the input, and none if it is no CTF.
std::vector<Path> filesOf(const Path &path);

bool startsWithPacket(const Path &path);
bool isVersion2(const Path &metadata);

} // namespace cpt::ctf
