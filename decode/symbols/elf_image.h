#pragma once

#include "decode/symbols/symbols.h"

#include <map>

struct Dwfl;
struct Dwfl_Module;

namespace cpt {

/// Reads an ELF file through libdw, at the addresses that it was linked for. An unreadable file
/// appears empty. Throws Failure in a build without libdw.
class ElfImage {
public:
    explicit ElfImage(const Path &file);

    /// Returns the functions in the symbol table, with C++ names demangled.
    std::vector<Symbols::Function> functions() const { return symbols(true); }
    std::vector<Symbols::Function> variables() const { return symbols(false); }
    std::vector<Symbols::Segment> codeSegments() const;

    /// Fills in the source file and line, if the file has them.
    void addSource(std::uint64_t address, CodePlace &place) const;

private:
    std::vector<Symbols::Function> symbols(bool ofCode) const;

    std::shared_ptr<Dwfl> m_session;
    Dwfl_Module *m_module = nullptr;
    std::uint64_t m_bias = 0;
    /// The offset of the compilation unit for each range of code, by the start of the range.
    std::map<std::uint64_t, std::uint64_t> m_unitsByStart;
};

} // namespace cpt
