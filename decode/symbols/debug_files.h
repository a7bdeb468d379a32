#pragma once

#include "decode/symbols/elf_file.h"

// Finds separate debug files where gdb would, but only on this machine: never through debuginfod.
namespace cpt {

/// Tells one build of a program from all others, whether or not a file of it is stripped.
struct Build {
    std::string id; ///< If there is a build id, it alone decides.
    std::optional<std::uint32_t> debugFileCrc;
    ElfFile::Segment text;
    std::optional<std::uint32_t> textCrc;

    static Build of(const ElfFile &program);

    /// Returns "id=ab12…", or else "text=START:SIZE:CRC debug=CRC", with hexadecimal numbers.
    std::string spelling() const;
    static Build parse(std::string_view spelling);

    /// Returns whether `file` is this build's program or its debug file.
    bool has(const ElfFile &file) const;
};

struct DebugSearch {
    std::optional<ElfFile> file;
    std::vector<Path> refused; ///< These have the right name, but are from another build.
};

/// Looks by build id in /usr/lib/debug, and then by debug link: beside the program, in .debug/ and
/// in /usr/lib/debug. Any folder above the program may be a target's root, and stand for "/".
/// Finds nothing for a program that lacks neither symbols nor lines.
DebugSearch findDebugFile(const ElfFile &program);

/// Returns the symbols of `debugFile` if there is one and it has them, or else those of `program`.
/// A version, as in "memcpy@@GLIBC_2.14", is left out.
std::vector<ElfFile::Symbol> symbolsOf(const ElfFile &program,
                                       const std::optional<ElfFile> &debugFile);

} // namespace cpt
