#include "decode/symbols/source_lines.h"

#ifdef CPT_HAS_LIBDW
#include <elfutils/libdwfl.h>
#endif

namespace cpt {

#ifdef CPT_HAS_LIBDW

namespace {

/// Only the file itself is read: libdw's own search could go out to a debuginfod server.
int findNoDebugInfo(Dwfl_Module *, void **, const char *, Dwarf_Addr, const char *, const char *,
                    GElf_Word, char **)
{
    return -1;
}

} // namespace

void SourceLines::open()
{
    static constexpr Dwfl_Callbacks callbacks{.find_debuginfo = findNoDebugInfo,
                                              .section_address = dwfl_offline_section_address};
    m_session.reset(dwfl_begin(&callbacks), dwfl_end);
    m_module = dwfl_report_elf(m_session.get(), "", m_file.c_str(), -1, 0, true);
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

void SourceLines::addTo(CodePlace &place, std::uint64_t address)
{
    if (!m_session)
        open();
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

void SourceLines::addTo(CodePlace &, std::uint64_t) {}

#endif

} // namespace cpt
