#pragma once

#include "decode/common/format.h"
#include "decode/ctf/staging_folder.h"

namespace cpt::ctf {

/// Groups the traces that share a clock and CPUs: those of one host, or one stream without packets.
struct System {
    std::string name;
    bool hasPackets = false;
    bool mayBeForeign = false; ///< It is one of several files, any of which may be the stream.
    std::vector<std::unique_ptr<StagingFolder>> stages;
};

struct Findings {
    bool events = false;
    bool undatedEvents = false; ///< Whether events without a time were left out.
    std::map<Path, Time> cutAt; ///< The last time in each stream that a stage has cut.
};

/// Reports progress from `start` to `start + share`.
Findings decodeSystem(const System &system, const Input &input, DecodeContext &context,
                      double start, double share);

/// Returns the name of `file` for messages, since an archive's files lie in a scratch folder.
std::string fileName(const Path &file, const Input &input);

} // namespace cpt::ctf
