#include "decode/hwpmc/images.h"

namespace cpt::hwpmc {
namespace {

/// Without its ELF file, an image is taken to reach to the next, but no further than this.
constexpr std::uint64_t kLargestImage = std::uint64_t{512} << 20U;

std::vector<Symbols::Segment> segmentsOf(const Symbols *symbols)
{
    return symbols ? symbols->codeSegments() : std::vector<Symbols::Segment>{};
}

} // namespace

SymbolFiles::SymbolFiles(const std::vector<Path> &files)
{
    for (const Path &file : files)
        m_byName.try_emplace(file.filename().string(), std::vector{file});
}

const Symbols *SymbolFiles::of(const std::string &image) const
{
    for (const char *suffix : {"", ".debug", ".full", ".symbols"}) {
        if (const auto found = m_byName.find(image + suffix); found != m_byName.end())
            return &found->second;
    }
    return nullptr;
}

void Images::exec(const Record &record, const SymbolFiles &files)
{
    *this = {};
    place(record.name, record.bias, 0, files.of(record.name));
    if (record.start != 0 && record.start != record.bias) {
        const std::string linker = "ld-elf.so.1";
        place(linker, record.start, 0, files.of(linker));
    }
}

void Images::mapIn(const Record &record, const SymbolFiles &files)
{
    const Symbols *symbols = files.of(record.name);
    const std::vector<Symbols::Segment> segments = segmentsOf(symbols);
    const bool inKernel = record.pid == kKernel;
    if (inKernel
        && (segments.empty() ? record.name == "kernel" : segments[0].start >= record.start))
        place(record.name, record.start, record.start, symbols); // It lies where it was linked.
    else if (segments.empty())
        place(record.name, record.start, 0, nullptr); // Its layout is unknown.
    else if (inKernel)
        place(record.name, record.start, 0, symbols);
    else // For a process, only the pages with code are logged.
        place(record.name, record.start, segments[0].start >> record.pageShift << record.pageShift,
              symbols);
}

void Images::mapOut(const Record &record)
{
    if (record.start >= record.end)
        return;
    m_starts.erase(m_starts.lower_bound(record.start), m_starts.lower_bound(record.end));
    m_starts.insert(record.start);
    m_space.map({record.start, record.end - record.start});
}

void Images::place(const std::string &name, std::uint64_t start, std::uint64_t linkedStart,
                   const Symbols *symbols)
{
    const auto next = std::next(m_starts.insert(start).first);
    const std::uint64_t room =
        next == m_starts.end() ? kLargestImage : std::min(kLargestImage, *next - start);
    const std::vector<Symbols::Segment> segments = segmentsOf(symbols);
    if (segments.empty())
        return m_space.map({start, room, linkedStart, name, symbols});

    m_space.map({start, room}); // The previous image was assumed to reach too far.
    for (const Symbols::Segment &segment : segments) {
        const std::uint64_t address = start + (segment.start - linkedStart);
        m_starts.insert(address);
        m_space.map({address, segment.size, segment.start, name, symbols});
    }
}

} // namespace cpt::hwpmc
