#pragma once

#include "decode/symbols/elf_file.h"
#include "model/core/call_stacks.h"

#include <optional>
#include <string>
#include <vector>

namespace cpt {

class SourceLines;

/// Holds the functions and variables of some programs, at the addresses that they were linked for.
class Symbols {
public:
    struct Function {
        std::uint64_t start = 0;
        std::uint64_t size = 0; ///< If unknown, 0: the function then reaches to the next.
        std::string name;
        std::size_t file = 0; ///< An index into the files given.
    };

    using Segment = ElfFile::Segment;

    /// Each file is ELF, or text as `nm` writes it: a System.map or /proc/kallsyms. An ELF file's
    /// separate debug file is read too. Throws Failure if any file has no functions.
    explicit Symbols(const std::vector<Path> &files = {});

    /// Reads one program, which may have no functions.
    Symbols(const ElfFile &program, const std::optional<ElfFile> &debugFile);

    /// Returns null if no function is known to hold `address`.
    const Function *functionAt(std::uint64_t address) const;

    /// Returns "name+0x1c", or the address in hexadecimal.
    std::string describe(std::uint64_t address) const;

    /// Returns "name" or "name+0x1c" for the variable that holds `address`, or else nothing.
    std::string nameOfVariable(std::uint64_t address) const;

    /// Includes the source line if the file has it. Is empty if no function holds `address`.
    CodePlace placeOf(std::uint64_t address) const;

    const std::vector<Segment> &codeSegments() const { return m_codeSegments; }

private:
    struct Source {
        std::string name;
        std::shared_ptr<SourceLines> lines; ///< May be null.
    };

    void add(const ElfFile &program, const std::optional<ElfFile> &debugFile);
    void addList(const Path &path);
    void sort();

    std::vector<Source> m_sources;
    std::vector<Segment> m_codeSegments;
    std::vector<Function> m_functions; ///< Sorted by start.
    std::vector<Function> m_variables; ///< The same.
};

} // namespace cpt
