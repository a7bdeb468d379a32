#include "app/record/functions/symbol_table.h"

#include "decode/symbols/debug_files.h"
#include "model/core/error_codes.h"

#include <array>

#include <elf.h>
#include <sys/utsname.h>

namespace cpt::record {
namespace {

/// Returns false for code that only belongs to a function: what is reached by a jump, such as its
/// cold paths, and the thunks and resolvers that lead to it.
bool startsFunction(const ElfFile::Symbol &symbol)
{
    const std::string &name = symbol.name;
    return symbol.isFunction && !name.starts_with("_ZT") && !name.starts_with("_ZG")
        && name.find(".cold") == std::string::npos && !name.ends_with(".resolver");
}

/// A return probe replaces the return address. These have none, or use it for more than a return.
bool needsItsReturnAddress(std::string_view name)
{
    constexpr std::array<std::string_view, 13> names{
        "start",     "setjmp",      "sigsetjmp", "getcontext", "swapcontext", "vfork", "clone",
        "cxa_throw", "cxa_rethrow", "dlopen",    "dlsym",      "restore_rt",  "mcount"};
    if (name == "start" || name.starts_with("_Z"))
        return false;
    name.remove_prefix(std::min(name.find_first_not_of('_'), name.size()));
    return std::ranges::count(names, name) > 0 || name.starts_with("Unwind_");
}

/// A 64-bit kernel calls itself armv8l to programs that ask to see a 32-bit machine.
bool kernelIsArm64()
{
    utsname system{};
    const std::string_view machine = uname(&system) == 0 ? system.machine : "";
    return machine.starts_with("aarch64") || machine.starts_with("armv8");
}

} // namespace

SymbolTable::SymbolTable(CodeFile file) : m_file(std::move(file)), m_elf(ElfFile::open(m_file.path))
{
    if (!m_elf)
        return;
    const std::optional<ElfFile> debugFile =
        m_elf->hasSymbolTable() ? std::nullopt : findDebugFile(*m_elf).file;
    m_isStripped = !m_elf->hasSymbolTable() && !(debugFile && debugFile->hasSymbolTable());
    m_functions = symbolsOf(*m_elf, debugFile);
    std::erase_if(m_functions, [this](const ElfFile::Symbol &symbol) {
        return !startsFunction(symbol) || !m_elf->fileOffsetOf(symbol.address);
    });
}

std::vector<SymbolTable::Match> SymbolTable::matching(const std::string &text) const
{
    const FunctionName typed = FunctionName::typed(text);
    const std::string keyword = typed.keyword();
    std::vector<Match> matches;
    for (const ElfFile::Symbol &symbol : m_functions) {
        if (symbol.name.find(keyword) == std::string::npos)
            continue;
        FunctionName name = FunctionName::ofSymbol(symbol.name);
        const auto fit = symbol.name == text ? FunctionName::Fit::Whole : typed.fitTo(name);
        if (fit != FunctionName::Fit::None)
            matches.push_back({this, symbol, std::move(name), fit});
    }
    return matches;
}

std::vector<std::string> SymbolTable::namesLike(const FunctionName &typed) const
{
    std::vector<std::string> names;
    names.reserve(m_functions.size());
    for (const ElfFile::Symbol &symbol : m_functions)
        names.push_back(typed.spell(FunctionName::ofSymbol(symbol.name)));
    return names;
}

std::uint64_t SymbolTable::probeOffsetOf(const Match &match) const
{
    const auto refusal = [&](ErrorCode code) {
        return Failure(code, {match.name.scoped, m_file.name});
    };
    // Go moves its stacks, and stops at a return address that it does not know.
    const bool isGo = std::ranges::count(m_functions, "runtime.main", &ElfFile::Symbol::name) > 0;
    if (isGo || needsItsReturnAddress(match.symbol.name))
        throw refusal(ErrorCode::FunctionIsFragile);
    if (match.symbol.isIndirect)
        throw refusal(ErrorCode::FunctionIsIndirect);
    // The kernel would accept both of these probes. It would never set the first, and would put an
    // Arm instruction among Thumb ones for the second.
    if (m_elf->machine() == EM_ARM && kernelIsArm64())
        throw refusal(ErrorCode::FunctionIs32Bit);
    if (match.symbol.isThumb)
        throw refusal(ErrorCode::FunctionIsThumb);
    return m_elf->fileOffsetOf(match.symbol.address).value_or(0);
}

} // namespace cpt::record
