#include "app/record/code_namer.h"

#include <fmt/format.h>

#include <chrono>

namespace cpt::record {
namespace {

/// Comes before the name of a mapping whose addresses mean nothing in any file that we know.
constexpr std::string_view kUnread = "?/";

/// A process in a container sees other files than we do.
Path asSeenBy(std::uint32_t pid, const std::string &file)
{
    std::error_code ignored;
    const Path inside = fmt::format("/proc/{}/root{}", pid, file);
    const bool differs = std::filesystem::is_regular_file(inside, ignored)
        && !std::filesystem::equivalent(inside, file, ignored);
    return differs ? inside : Path(file);
}

/// Code is named when the recording has ended, and a program may have been rebuilt by then. A time
/// in the future shows only that the board's clock is unset.
bool wasWrittenSince(const Path &file, std::uint64_t ns)
{
    using namespace std::chrono;
    std::error_code error;
    const auto written = std::filesystem::last_write_time(file, error);
    const auto sinceMapping = steady_clock::now().time_since_epoch() - nanoseconds(ns);
    const auto now = std::filesystem::file_time_type::clock::now();
    return !error && ns > 0 && written <= now && written > now - sinceMapping;
}

} // namespace

const CodeNamer::Module *CodeNamer::map(std::uint32_t pid, const Mapping &mapping)
{
    Module *module = nullptr;
    bool isNew = false;
    if (const Path path = asSeenBy(pid, mapping.file);
        mapping.file.starts_with('/') && !wasWrittenSince(path, mapping.ns)) {
        isNew = !m_byPath.contains(path.string());
        module = isNew ? m_byPath[path.string()] = read(path) : m_byPath[path.string()];
    }

    AddressSpace::Mapping result{.start = mapping.start,
                                 .size = mapping.size,
                                 .module = Path(mapping.file).filename().string()};
    if (mapping.file.starts_with('/'))
        result.module.insert(0, kUnread);
    for (std::size_t index = 0; module && index < module->segments.size(); ++index) {
        // A mapping starts at a page, so it may start before its segment does.
        const Symbols::Segment &segment = module->segments[index];
        if (segment.fileOffset < mapping.fileOffset + mapping.size
            && mapping.fileOffset < segment.fileOffset + segment.size) {
            result.linkedStart = segment.start + mapping.fileOffset - segment.fileOffset;
            result.module = module->key;
        }
    }
    m_processes[pid].map(std::move(result));
    return isNew ? module : nullptr;
}

CodeNamer::Module *CodeNamer::read(const Path &path)
{
    try {
        const std::optional<ElfFile> elf = ElfFile::open(path);
        if (!elf)
            return nullptr;
        std::string key = printable(path.filename().string());
        if (const int number = ++m_namesakes[key]; number > 1)
            key = fmt::format("{}/{}", number, key);
        Module module{key, path, Build::of(*elf), findDebugFile(*elf).refused, elf->codeSegments()};
        return &(m_modules[key] = std::move(module));
    } catch (const Failure &) {
        return nullptr; // Samples in this file still get its name.
    }
}

void CodeNamer::fork(std::uint32_t parent, std::uint32_t child)
{
    m_processes.insert_or_assign(child, AddressSpace(m_processes[parent]));
}

CodeNamer::Code CodeNamer::codeAt(std::uint32_t pid, std::uint64_t address)
{
    const AddressSpace::Mapping *mapping = m_processes[pid].mappingAt(address);
    if (!mapping)
        return {};
    const auto known = m_modules.find(mapping->module);
    if (known == m_modules.end())
        return {{.module = mapping->module}};

    Module &module = known->second;
    if (!module.symbols) {
        module.symbols.emplace();
        try {
            if (const auto elf = ElfFile::open(module.path); elf && module.build.has(*elf))
                module.symbols.emplace(*elf, findDebugFile(*elf).file);
        } catch (const Failure &) {
            module.symbols.emplace(); // The user can still give the file at import.
        }
    }
    Code code{.address = mapping->linkedStart + address - mapping->start};
    code.place = module.symbols->placeOf(code.address);
    code.place.module = module.key;
    return code;
}

std::string CodeNamer::kernelFunctionAt(std::uint64_t address)
{
    if (!m_kernel) {
        try {
            m_kernel.emplace(std::vector<Path>{"/proc/kallsyms"});
        } catch (const Failure &) {
            m_kernel.emplace();
        }
    }
    // The list has no sizes, so its last function before a gap would take in any code in the gap.
    constexpr std::uint64_t longestFunction = 0x20000;
    const Symbols::Function *function = m_kernel->functionAt(address);
    return function && address - function->start < longestFunction ? function->name : std::string();
}

} // namespace cpt::record
