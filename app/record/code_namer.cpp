#include "app/record/code_namer.h"

#include "model/core/failure.h"

namespace cpt::record {

void CodeNamer::map(std::uint32_t pid, const Mapping &mapping)
{
    AddressSpace::Mapping result{.start = mapping.start,
                                 .size = mapping.size,
                                 .module = Path(mapping.file).filename().string()};
    if (const Symbols *symbols = symbolsOf(mapping.file)) {
        for (const Symbols::Segment &segment : symbols->codeSegments()) {
            // A mapping starts at a page, so it may start before its segment does.
            if (segment.fileOffset < mapping.fileOffset + mapping.size
                && mapping.fileOffset < segment.fileOffset + segment.size) {
                result.linkedStart = segment.start + mapping.fileOffset - segment.fileOffset;
                result.symbols = symbols;
            }
        }
    }
    m_processes[pid].map(std::move(result));
}

void CodeNamer::fork(std::uint32_t parent, std::uint32_t child)
{
    m_processes.insert_or_assign(child, AddressSpace(m_processes[parent]));
}

const Symbols *CodeNamer::symbolsOf(const std::string &file)
{
    const auto [known, isNew] = m_files.try_emplace(file);
    std::optional<Symbols> &symbols = known->second;
    std::error_code ignored;
    if (isNew && file.starts_with('/') && std::filesystem::is_regular_file(file, ignored)) {
        try {
            symbols.emplace(std::vector<Path>{file});
        } catch (const Failure &) {
            return nullptr; // Samples in this file still get their module's name.
        }
    }
    return symbols ? &*symbols : nullptr;
}

} // namespace cpt::record
