#include "decode/symbols/symbols.h"

#include "decode/common/input.h"
#include "decode/common/line_reader.h"
#include "decode/symbols/elf_image.h"
#include "model/core/error_codes.h"
#include "model/core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace cpt {
namespace {

using Functions = std::vector<Symbols::Function>;

/// Lines are "address type name". A symbol ends where the next of any type starts.
Functions listed(const File &file, std::string_view types)
{
    Functions functions;
    std::vector<std::uint64_t> starts;
    LineReader lines(file);
    while (std::optional<std::string_view> line = lines.next()) {
        const std::optional<std::uint64_t> address = parseDigits(takeWord(*line), 16);
        const std::string_view type = takeWord(*line);
        const std::string_view name = trimmed(line->substr(0, line->find("\t[")));
        // Without the privilege, /proc/kallsyms has 0 for every address.
        if (address.value_or(0) == 0 || type.size() != 1 || name.empty())
            continue;
        starts.push_back(*address);
        if (types.find(type) != std::string_view::npos)
            functions.push_back({*address, 0, std::string(name)});
    }
    std::sort(starts.begin(), starts.end());
    for (Symbols::Function &function : functions) {
        if (const auto next = std::upper_bound(starts.begin(), starts.end(), function.start);
            next != starts.end())
            function.size = *next - function.start;
    }
    return functions;
}

const Symbols::Function *holderOf(const Functions &sorted, std::uint64_t address)
{
    constexpr std::uint64_t longestUnsized = 0x1000;
    const auto after = std::ranges::upper_bound(sorted, address, {}, &Symbols::Function::start);
    if (after == sorted.begin())
        return nullptr;
    const Symbols::Function &nearest = *std::prev(after);
    return address - nearest.start < (nearest.size > 0 ? nearest.size : longestUnsized) ? &nearest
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
        const File file = File::open(path);
        const auto image =
            hasMagic(file, 0, "\177ELF") ? std::make_shared<const ElfImage>(path) : nullptr;
        Functions found = image ? image->functions() : listed(file, "tTwW");
        if (found.empty())
            throw Failure(ErrorCode::BadSymbols, {path.string()});
        for (Function &function : found) {
            function.file = m_sources.size();
            m_functions.push_back(std::move(function));
        }
        for (Function &variable : image ? image->variables() : listed(file, "bBdD")) {
            if (variable.size > 0) // The linker's own symbols only mark places.
                m_variables.push_back(std::move(variable));
        }
        m_sources.push_back({path.filename().string(), image});
    }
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
    if (source.image)
        source.image->addSource(address, place);
    return place;
}

std::vector<Symbols::Segment> Symbols::codeSegments() const
{
    std::vector<Segment> segments;
    for (const Source &source : m_sources) {
        if (source.image)
            std::ranges::copy(source.image->codeSegments(), std::back_inserter(segments));
    }
    return segments;
}

} // namespace cpt
