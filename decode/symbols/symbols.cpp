#include "decode/symbols/symbols.h"

#include "decode/symbols/debug_files.h"
#include "decode/symbols/source_lines.h"
#include "model/core/error_codes.h"
#include "model/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace cpt {
namespace {

using Functions = std::vector<Symbols::Function>;

constexpr std::uint64_t kLongestUnsized = 0x1000;

/// Calls `use` with each line of a plain file, which may be one in /proc. A long line is cut.
/// Leaving out zeros and a byte-order mark is enough to read the UTF-16 that PowerShell writes.
void forEachLine(const Path &path, const std::function<void(std::string_view)> &use)
{
    constexpr std::size_t longestLine = 16384;
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
        return;
    std::ifstream file(path, std::ios::binary);
    std::vector<char> piece(longestLine);
    std::string line;
    while (file.read(piece.data(), std::ssize(piece)).gcount() > 0) {
        for (const char byte : std::span(piece.data(), static_cast<std::size_t>(file.gcount()))) {
            if (byte == '\n' || byte == '\r') {
                use(line);
                line.clear();
            } else if (byte != 0 && line.size() < longestLine
                       && (!line.empty() || static_cast<unsigned char>(byte) < 0x80)) {
                line += byte;
            }
        }
    }
    use(line);
}

/// Of several names for one address, the highest in rank is shown: "write" and not "__GI___write",
/// nor the name of a part of the kernel that happens to start there.
auto rankAmongAliases(std::string_view name)
{
    const bool marksPart = name.starts_with('_')
        && (name.ends_with("text") || name.ends_with("text_start") || name.ends_with("text_end"));
    const auto underscores = std::ssize(name.substr(0, name.find_first_not_of('_')));
    return std::tuple(!marksPart, -underscores, -std::ssize(name));
}

bool isListedBefore(const ElfFile::Symbol &left, const ElfFile::Symbol &right)
{
    if (left.address != right.address)
        return left.address < right.address;
    return std::tuple(left.size > 0, left.isGlobal, rankAmongAliases(left.name))
        < std::tuple(right.size > 0, right.isGlobal, rankAmongAliases(right.name));
}

const Symbols::Function *holderOf(const Functions &sorted, std::uint64_t address)
{
    const auto after = std::ranges::upper_bound(sorted, address, {}, &Symbols::Function::start);
    if (after == sorted.begin())
        return nullptr;
    const Symbols::Function &nearest = *std::prev(after);
    return address - nearest.start < (nearest.size > 0 ? nearest.size : kLongestUnsized) ? &nearest
                                                                                         : nullptr;
}

std::string nameWithin(const Symbols::Function &symbol, std::uint64_t address)
{
    return address == symbol.start ? symbol.name
                                   : fmt::format("{}+{:#x}", symbol.name, address - symbol.start);
}

} // namespace

Symbols::Symbols(const std::vector<Path> &files)
{
    for (const Path &path : files) {
        File::open(path); // This says why a file cannot be read.
        const std::size_t before = m_functions.size();
        if (const std::optional<ElfFile> program = ElfFile::open(path))
            add(*program, findDebugFile(*program).file);
        else
            addList(path);
        if (m_functions.size() == before)
            throw Failure(ErrorCode::BadSymbols, {path.string()});
    }
    sort();
}

Symbols::Symbols(const ElfFile &program, const std::optional<ElfFile> &debugFile)
{
    add(program, debugFile);
    sort();
}

void Symbols::add(const ElfFile &program, const std::optional<ElfFile> &debugFile)
{
    std::vector<ElfFile::Symbol> symbols = symbolsOf(program, debugFile);
    std::ranges::stable_sort(symbols, isListedBefore);
    for (const ElfFile::Symbol &symbol : symbols) {
        // _init has no size, and must not take in the stubs for library calls that follow it.
        const std::uint64_t size =
            symbol.size > 0 ? symbol.size : std::min(symbol.room, kLongestUnsized);
        if (symbol.isFunction)
            m_functions.push_back({symbol.address, size, demangled(symbol.name), m_sources.size()});
        else if (symbol.size > 0) // The linker's own symbols only mark places.
            m_variables.push_back({symbol.address, size, demangled(symbol.name)});
    }
    std::ranges::copy(program.codeSegments(), std::back_inserter(m_codeSegments));
    const ElfFile &lines = debugFile && !program.hasSourceLines() ? *debugFile : program;
    m_sources.push_back(
        {program.path().filename().string(),
         lines.hasSourceLines() ? std::make_shared<SourceLines>(lines.path()) : nullptr});
}

/// Lines are "address type name". A symbol ends where the next of any type starts.
void Symbols::addList(const Path &path)
{
    Functions functions;
    Functions variables;
    std::vector<std::uint64_t> starts;
    forEachLine(path, [&](std::string_view line) {
        const std::uint64_t address = parseDigits(takeWord(line), 16).value_or(0);
        const std::string_view type = takeWord(line);
        const std::string_view name = trimmed(line.substr(0, line.find("\t[")));
        // Without the privilege, /proc/kallsyms has 0 for every address.
        if (address == 0 || type.size() != 1 || name.empty())
            return;
        starts.push_back(address);
        if (type.find_first_of("tTwW") == 0)
            functions.push_back({address, 0, std::string(name), m_sources.size()});
        else if (type.find_first_of("bBdD") == 0)
            variables.push_back({address, 0, std::string(name)});
    });
    std::sort(starts.begin(), starts.end());
    std::ranges::stable_sort(functions, [](const Function &left, const Function &right) {
        return left.start != right.start
            ? left.start < right.start
            : rankAmongAliases(left.name) < rankAmongAliases(right.name);
    });
    const auto sized = [&](Function &symbol) {
        const auto next = std::upper_bound(starts.begin(), starts.end(), symbol.start);
        symbol.size = next == starts.end() ? 0 : *next - symbol.start;
        return std::move(symbol);
    };
    std::ranges::transform(functions, std::back_inserter(m_functions), sized);
    std::ranges::transform(variables, std::back_inserter(m_variables), sized);
    std::erase_if(m_variables, [](const Function &each) { return each.size == 0; });
    m_sources.push_back({path.filename().string(), nullptr});
}

void Symbols::sort()
{
    std::ranges::stable_sort(m_functions, {}, &Function::start);
    std::ranges::stable_sort(m_variables, {}, &Function::start);
}

const Symbols::Function *Symbols::functionAt(std::uint64_t address) const
{
    return holderOf(m_functions, address);
}

std::string Symbols::describe(std::uint64_t address) const
{
    const Function *function = functionAt(address);
    return function ? nameWithin(*function, address) : fmt::format("{:#x}", address);
}

std::string Symbols::nameOfVariable(std::uint64_t address) const
{
    const Function *variable = holderOf(m_variables, address);
    return variable ? nameWithin(*variable, address) : std::string();
}

CodePlace Symbols::placeOf(std::uint64_t address) const
{
    const Function *function = functionAt(address);
    if (!function)
        return {};
    const Source &source = m_sources[function->file];
    CodePlace place{function->name, source.name};
    if (source.lines)
        source.lines->addTo(place, address);
    return place;
}

} // namespace cpt
