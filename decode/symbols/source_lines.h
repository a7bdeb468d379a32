#pragma once

#include "model/core/call_stacks.h"
#include "model/platform/files.h"

#include <map>

struct Dwfl;
struct Dwfl_Module;

namespace cpt {

/// Reads the source lines of an ELF file through libdw, at the addresses that it was linked for.
/// It finds none in an unreadable file, or in a build without libdw.
class SourceLines {
public:
    explicit SourceLines(Path file) : m_file(std::move(file)) {}

    /// Fills in the source file and line, if they are known. The first call opens the file.
    void addTo(CodePlace &place, std::uint64_t address);

private:
    void open();

    Path m_file;
    std::shared_ptr<Dwfl> m_session;
    Dwfl_Module *m_module = nullptr;
    std::uint64_t m_bias = 0;
    /// The offset of the compilation unit for each range of code, by the start of the range.
    std::map<std::uint64_t, std::uint64_t> m_unitsByStart;
};

} // namespace cpt
