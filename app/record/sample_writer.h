#pragma once

#include "app/record/code_namer.h"
#include "app/record/record.h"
#include "model/core/problems.h"

namespace cpt::record {

/// Writes the call chains of samples as `perf script` would print them.
class SampleWriter {
public:
    /// Takes a record of the kind Map. Appends a note to `text` for a new program or library, and
    /// returns the problems with its debug file.
    std::vector<Problem> map(const Record &record, std::string &text);
    void fork(std::uint32_t parent, std::uint32_t child) { m_namer.fork(parent, child); }
    /// Drops a process's mappings. Call this when it execs or ends.
    void forget(std::uint32_t pid) { m_namer.forget(pid); }

    /// Appends the frames of a Sample to `text`, and the empty line that ends them. The chain must
    /// have the kernel's PERF_CONTEXT_ markers.
    void writeCallChain(const Record &record, std::string &text);

private:
    CodeNamer m_namer;
};

} // namespace cpt::record
