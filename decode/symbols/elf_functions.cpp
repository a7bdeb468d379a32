#include "decode/symbols/elf_functions.h"

#include "model/core/failure.h"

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

std::vector<Symbols::Function> elfFunctions(const Path &file)
{
    static constexpr Dwfl_Callbacks callbacks{.find_debuginfo = findNoDebugInfo,
                                              .section_address = dwfl_offline_section_address};
    const std::unique_ptr<Dwfl, decltype(&dwfl_end)> session(dwfl_begin(&callbacks), dwfl_end);
    Dwfl_Module *module = dwfl_report_elf(session.get(), "", file.c_str(), -1, 0, true);
    dwfl_report_end(session.get(), nullptr, nullptr);

    std::vector<Symbols::Function> functions;
    GElf_Addr bias = 0;
    GElf_Ehdr header{};
    if (!module || !gelf_getehdr(dwfl_module_getelf(module, &bias), &header))
        return functions;
    const GElf_Addr thumbBit = header.e_machine == EM_ARM ? 1 : 0;
    for (int index = 0, count = dwfl_module_getsymtab(module); index < count; ++index) {
        GElf_Sym symbol{};
        GElf_Addr address = 0;
        const char *name =
            dwfl_module_getsym_info(module, index, &symbol, &address, nullptr, nullptr, nullptr);
        if (name && GELF_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_shndx != SHN_UNDEF)
            functions.push_back({address & ~thumbBit, symbol.st_size, demangled(name)});
    }
    return functions;
}

#else

std::vector<Symbols::Function> elfFunctions(const Path &file)
{
    throw Failure(Fault::NoElfSupport, {file.string()});
}

#endif

} // namespace cpt
