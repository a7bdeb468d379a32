#pragma once

#include "decode/symbols/address_space.h"
#include "decode/symbols/debug_files.h"

namespace cpt::record {

/// Follows what each process has mapped, and names its addresses from those files.
class CodeNamer {
public:
    struct Mapping {
        std::uint64_t start = 0;
        std::uint64_t size = 0;
        std::uint64_t fileOffset = 0;
        std::string file;
        std::uint64_t ns = 0; ///< When it was mapped, on the monotonic clock.
    };

    /// Describes a program or a library.
    struct Module {
        /// The file's name. A number goes before the name of a later namesake, as in "2/app".
        std::string key;
        Path path;
        Build build;
        std::vector<Path> refusedDebugFiles;
        std::vector<Symbols::Segment> segments;
        std::optional<Symbols> symbols; ///< These are read for the first sample in the module.
    };

    struct Code {
        CodePlace place;           ///< Its module is a key, or empty if no code lies there.
        std::uint64_t address = 0; ///< As it was linked, or 0 if that is unknown.
    };

    /// Returns the module if this is the first mapping of a readable ELF file, or else null.
    const Module *map(std::uint32_t pid, const Mapping &mapping);
    void fork(std::uint32_t parent, std::uint32_t child);
    /// Drops a process's mappings. Call this when it execs or ends.
    void forget(std::uint32_t pid) { m_processes.erase(pid); }

    Code codeAt(std::uint32_t pid, std::uint64_t address);

    /// Returns an empty string where the kernel keeps its symbols from this user.
    std::string kernelFunctionAt(std::uint64_t address);

private:
    /// Returns null if `path` is no ELF file.
    Module *read(const Path &path);

    std::unordered_map<std::uint32_t, AddressSpace> m_processes;
    StringMap<Module> m_modules;  ///< By key.
    StringMap<Module *> m_byPath; ///< Null for a file that cannot be read.
    StringMap<int> m_namesakes;
    std::optional<Symbols> m_kernel;
};

} // namespace cpt::record
