#include "decode/symbols/debug_files.h"

#include "decode/symbols/mini_debug_info.h"
#include "model/core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace cpt {
namespace {

std::vector<Path> placesOfDebugFile(const ElfFile &program)
{
    std::error_code ignored;
    const Path folder = std::filesystem::canonical(program.path(), ignored).parent_path();
    const std::string id = program.buildId();
    const std::optional<ElfFile::DebugLink> link = program.debugLink();
    const Path name = link ? Path(link->name).filename() : Path();

    std::vector<Path> byId;
    std::vector<Path> byLink{folder / name, folder / ".debug" / name};
    Path root;
    for (const Path &part : folder) {
        root /= part;
        const Path debug = root / "usr/lib/debug";
        if (!id.empty())
            byId.push_back(debug / ".build-id" / id.substr(0, 2) / (id.substr(2) + ".debug"));
        byLink.push_back((debug / folder.lexically_relative(root) / name).lexically_normal());
    }
    if (link)
        byId.insert(byId.end(), byLink.begin(), byLink.end());
    return byId;
}

} // namespace

Build Build::of(const ElfFile &program)
{
    Build build{program.buildId()};
    if (!build.id.empty())
        return build;
    if (const std::optional<ElfFile::DebugLink> link = program.debugLink())
        build.debugFileCrc = link->crc;
    build.text = program.text();
    build.textCrc = program.crcOf(build.text);
    return build;
}

std::string Build::spelling() const
{
    if (!id.empty())
        return "id=" + id;
    std::string words;
    if (textCrc)
        words = fmt::format("text={:x}:{:x}:{:x}", text.start, text.size, *textCrc);
    if (debugFileCrc)
        words += fmt::format("{}debug={:x}", words.empty() ? "" : " ", *debugFileCrc);
    return words;
}

Build Build::parse(std::string_view spelling)
{
    Build build;
    while (!trimmed(spelling).empty()) {
        std::string_view value = takeWord(spelling);
        const std::string_view key = takeField(value, "=");
        const auto number = [&] { return parseDigits(takeField(value, ":"), 16).value_or(0); };
        if (key == "id") {
            build.id = value;
        } else if (key == "debug") {
            build.debugFileCrc = static_cast<std::uint32_t>(number());
        } else if (key == "text") {
            build.text = {number(), number()};
            build.textCrc = static_cast<std::uint32_t>(number());
        }
    }
    return build;
}

bool Build::has(const ElfFile &file) const
{
    // A build id outlives later changes to a debug file, such as compression. A CRC does not.
    if (!id.empty())
        return file.buildId() == id;
    return (textCrc && file.crcOf(text) == textCrc) || (debugFileCrc && file.crc() == debugFileCrc);
}

DebugSearch findDebugFile(const ElfFile &program)
{
    DebugSearch search;
    if (program.hasSymbolTable() && program.hasSourceLines())
        return search;
    for (const Path &path : placesOfDebugFile(program)) {
        std::optional<ElfFile> file = ElfFile::open(path);
        if (std::error_code ignored;
            !file || std::filesystem::equivalent(path, program.path(), ignored))
            continue;
        if (Build::of(program).has(*file))
            return {std::move(file), {}};
        search.refused.push_back(path);
    }
    return search;
}

std::vector<ElfFile::Symbol> symbolsOf(const ElfFile &program,
                                       const std::optional<ElfFile> &debugFile)
{
    const bool isInDebugFile =
        !program.hasSymbolTable() && debugFile && debugFile->hasSymbolTable();
    std::vector<ElfFile::Symbol> symbols = isInDebugFile ? debugFile->symbols() : program.symbols();
    if (!isInDebugFile && !program.hasSymbolTable())
        std::ranges::move(miniDebugSymbols(program.path()), std::back_inserter(symbols));
    for (ElfFile::Symbol &symbol : symbols)
        symbol.name.resize(std::min(symbol.name.size(), symbol.name.find('@', 1)));
    return symbols;
}

} // namespace cpt
