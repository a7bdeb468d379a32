#pragma once

#include "decode/symbols/address_space.h"

namespace cpt::record {

/// Follows what each process has mapped, and names its addresses from those files.
class CodeNamer {
public:
    struct Mapping {
        std::uint64_t start = 0;
        std::uint64_t size = 0;
        std::uint64_t fileOffset = 0;
        std::string file;
    };

    void map(std::uint32_t pid, const Mapping &mapping);
    void fork(std::uint32_t parent, std::uint32_t child);
    /// Drops a process's mappings. Call this when it execs or ends.
    void forget(std::uint32_t pid) { m_processes.erase(pid); }

    CodePlace placeOf(std::uint32_t pid, std::uint64_t address)
    {
        return m_processes[pid].placeOf(address);
    }

private:
    /// Returns null if `file` is gone or names no function.
    const Symbols *symbolsOf(const std::string &file);

    std::unordered_map<std::uint32_t, AddressSpace> m_processes;
    StringMap<std::optional<Symbols>> m_files;
};

} // namespace cpt::record
