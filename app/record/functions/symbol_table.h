#pragma once

#include "app/record/functions/function_name.h"
#include "app/record/functions/program_files.h"
#include "decode/symbols/elf_file.h"

namespace cpt::record {

/// Holds the functions of one file, by its own symbols or by those of its separate debug file.
class SymbolTable {
public:
    struct Match {
        const SymbolTable *table = nullptr;
        ElfFile::Symbol symbol;
        FunctionName name;
        FunctionName::Fit fit = FunctionName::Fit::None;
    };

    /// The table is empty unless the file is ELF.
    explicit SymbolTable(CodeFile file);

    const CodeFile &file() const { return m_file; }
    bool isElf() const { return m_elf.has_value(); }
    /// Returns whether only the functions that the file exports have names.
    bool isStripped() const { return m_isStripped; }

    /// Returns each function that `text` may mean, with the compiler's copies of it.
    std::vector<Match> matching(const std::string &text) const;

    /// Returns the names of all functions, in as much detail as `typed` has.
    std::vector<std::string> namesLike(const FunctionName &typed) const;

    /// Returns the offset for a uprobe. Throws Failure if that would harm the program, or would
    /// record something other than the function's calls.
    std::uint64_t probeOffsetOf(const Match &match) const;

private:
    CodeFile m_file;
    std::optional<ElfFile> m_elf;
    std::vector<ElfFile::Symbol> m_functions;
    bool m_isStripped = false;
};

} // namespace cpt::record
