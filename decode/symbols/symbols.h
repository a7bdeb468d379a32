#pragma once

#include "model/core/call_stacks.h"
#include "model/core/files.h"

#include <optional>
#include <string>
#include <vector>

namespace cpt {

class ElfImage;

/// The functions of some programs, at the addresses that they were linked for.
class Symbols {
public:
    struct Function {
        std::uint64_t start = 0;
        std::uint64_t size = 0; ///< 0 if its file does not say: it then reaches to the next
        std::string name;
        std::size_t file = 0; ///< an index into the files given
    };

    /// Executable code in an ELF file.
    struct Segment {
        std::uint64_t start = 0;
        std::uint64_t size = 0;
        std::uint64_t fileOffset = 0;
    };

    /// Each file is ELF, or text as `nm` writes it: a System.map or /proc/kallsyms. Throws Failure
    /// if one has no functions.
    explicit Symbols(const std::vector<Path> &files = {});

    /// Null if no function is known to hold `address`.
    const Function *functionAt(std::uint64_t address) const;

    /// "name+0x1c", or the address in hexadecimal.
    std::string describe(std::uint64_t address) const;

    /// With the source line, where the file has it. Empty if no function holds `address`.
    CodePlace placeOf(std::uint64_t address) const;

    std::vector<Segment> codeSegments() const;

private:
    struct Source {
        std::string name;
        std::shared_ptr<const ElfImage> image; ///< null for a list of symbols
    };

    std::vector<Source> m_sources;
    std::vector<Function> m_functions; ///< by start
};

} // namespace cpt
