#include "decode/symbols/elf_image.h"

#include "model/core/error_codes.h"

#ifdef CPT_HAS_LIBDW
#include <elfutils/libdwfl.h>

#include <cxxabi.h>
#endif

namespace cpt {

#ifdef CPT_HAS_LIBDW

namespace {

std::string demangled(const char *name)
{
    const bool mangled = std::string_view(name).starts_with("_Z");
    const std::unique_ptr<char, decltype(&std::free)> plain(
        mangled ? abi::__cxa_demangle(name, nullptr, nullptr, nullptr) : nullptr, std::free);
    return plain ? plain.get() : name;
}

/// Only the file itself is read: libdw's own search could go out to a debuginfod server.
int findNoDebugInfo(Dwfl_Module *, void **, const char *, Dwarf_Addr, const char *, const char *,
                    GElf_Word, char **)
{
    return -1;
}

} // namespace

ElfImage::ElfImage(const Path &file)
{
    static constexpr Dwfl_Callbacks callbacks{.find_debuginfo = findNoDebugInfo,
                                              .section_address = dwfl_offline_section_address};
    m_session.reset(dwfl_begin(&callbacks), dwfl_end);
    m_module = dwfl_report_elf(m_session.get(), "", file.c_str(), -1, 0, true);
    dwfl_report_end(m_session.get(), nullptr, nullptr);

    // libdw finds an address only through .debug_aranges, which Clang does not write.
    for (Dwarf_Die *unit = nullptr; (unit = dwfl_module_nextcu(m_module, unit, &m_bias));) {
        Dwarf_Addr base = 0;
        Dwarf_Addr start = 0;
        Dwarf_Addr end = 0;
        for (std::ptrdiff_t at = 0; (at = dwarf_ranges(unit, at, &base, &start, &end)) > 0;)
            m_unitsByStart[start] = dwarf_dieoffset(unit);
    }
}

std::vector<Symbols::Function> ElfImage::symbols(bool ofCode) const
{
    std::vector<Symbols::Function> found;
    GElf_Addr bias = 0;
    GElf_Ehdr header{};
    if (!m_module || !gelf_getehdr(dwfl_module_getelf(m_module, &bias), &header))
        return found;
    const GElf_Addr thumbBit = ofCode && header.e_machine == EM_ARM ? 1 : 0;
    for (int index = 0, count = dwfl_module_getsymtab(m_module); index < count; ++index) {
        GElf_Sym symbol{};
        GElf_Addr address = 0;
        const char *name =
            dwfl_module_getsym_info(m_module, index, &symbol, &address, nullptr, nullptr, nullptr);
        if (name && GELF_ST_TYPE(symbol.st_info) == (ofCode ? STT_FUNC : STT_OBJECT)
            && symbol.st_shndx != SHN_UNDEF)
            found.push_back({address & ~thumbBit, symbol.st_size, demangled(name)});
    }
    return found;
}

std::vector<Symbols::Segment> ElfImage::codeSegments() const
{
    std::vector<Symbols::Segment> segments;
    GElf_Addr bias = 0;
    Elf *elf = m_module ? dwfl_module_getelf(m_module, &bias) : nullptr;
    GElf_Phdr header{};
    for (int index = 0; elf && gelf_getphdr(elf, index, &header); ++index) {
        if (header.p_type == PT_LOAD && (header.p_flags & PF_X))
            segments.push_back({header.p_vaddr, header.p_memsz, header.p_offset});
    }
    return segments;
}

void ElfImage::addSource(std::uint64_t address, CodePlace &place) const
{
    const auto next = m_unitsByStart.upper_bound(address - m_bias);
    if (next == m_unitsByStart.begin())
        return;
    Dwarf_Addr bias = 0;
    Dwarf_Die unit{};
    Dwarf_Die *found =
        dwarf_offdie(dwfl_module_getdwarf(m_module, &bias), std::prev(next)->second, &unit);
    Dwarf_Line *row = dwarf_getsrc_die(found, address - bias);
    int line = 0;
    if (const char *file = dwarf_linesrc(row, nullptr, nullptr);
        file && dwarf_lineno(row, &line) == 0) {
        place.file = file;
        place.line = line;
    }
}

#else

ElfImage::ElfImage(const Path &file)
{
    throw Failure(ErrorCode::NoElfSupport, {file.string()});
}

std::vector<Symbols::Function> ElfImage::symbols(bool) const
{
    return {};
}

std::vector<Symbols::Segment> ElfImage::codeSegments() const
{
    return {};
}

void ElfImage::addSource(std::uint64_t, CodePlace &) const {}

#endif

} // namespace cpt
