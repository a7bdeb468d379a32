#include "decode/symbols/elf_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include <cxxabi.h>
#include <elf.h>

namespace cpt {
namespace {

struct Elf32 {
    using Header = Elf32_Ehdr;
    using Section = Elf32_Shdr;
    using Program = Elf32_Phdr;
};

struct Elf64 {
    using Header = Elf64_Ehdr;
    using Section = Elf64_Shdr;
    using Program = Elf64_Phdr;
};

/// No table of a real program is larger.
constexpr std::uint64_t kLargestTable = std::uint64_t{1} << 30U;

/// Returns zeros for what lies past the end of `bytes`.
template <typename Plain>
Plain plainAt(std::string_view bytes, std::uint64_t offset)
{
    Plain value{};
    if (offset <= bytes.size() && bytes.size() - offset >= sizeof value)
        std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

std::string_view stringAt(std::string_view table, std::uint64_t offset)
{
    constexpr std::size_t longest = 16384;
    if (offset >= table.size())
        return {};
    table = table.substr(static_cast<std::size_t>(offset), longest);
    return table.substr(0, table.find('\0'));
}

std::uint64_t alignedUp(std::uint64_t value, std::uint64_t alignment)
{
    return alignment > 1 ? (value + alignment - 1) / alignment * alignment : value;
}

std::string inHexadecimal(std::string_view bytes)
{
    constexpr std::size_t longestId = 64;
    std::string text;
    for (const char byte : bytes.substr(0, longestId))
        text += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return text;
}

/// This is the CRC-32 of zlib, which the static recorder does not link.
constexpr auto kCrcTable = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; ++bit)
            table[byte] = table[byte] >> 1U ^ (table[byte] & 1U ? 0xEDB88320U : 0U);
    }
    return table;
}();

} // namespace

template <typename Number>
Number ElfFile::native(Number value) const
{
    if (m_isBigEndian != (std::endian::native == std::endian::big)) {
        auto *bytes = reinterpret_cast<std::uint8_t *>(&value);
        std::reverse(bytes, bytes + sizeof value);
    }
    return value;
}

std::string ElfFile::contentsOf(const Part &part) const
{
    if (part.offset > m_file.size())
        return {};
    const std::uint64_t size = std::min(part.sizeInFile, m_file.size() - part.offset);
    std::string bytes(size <= kLargestTable ? static_cast<std::size_t>(size) : 0, '\0');
    bytes.resize(
        m_file.read(part.offset, {reinterpret_cast<std::uint8_t *>(bytes.data()), bytes.size()}));
    return bytes;
}

template <typename Class>
bool ElfFile::readHeaders()
{
    using Section = typename Class::Section;
    using Program = typename Class::Program;
    const auto header =
        plainAt<typename Class::Header>(contentsOf({.sizeInFile = sizeof(Elf64_Ehdr)}), 0);
    m_machine = native(header.e_machine);
    m_isRelocatable = native(header.e_type) == ET_REL;

    std::string table = contentsOf(
        {.offset = native(header.e_phoff), .sizeInFile = native(header.e_phnum) * sizeof(Program)});
    m_headerBytes = sizeof header + table.size();
    for (std::size_t at = 0; at + sizeof(Program) <= table.size(); at += sizeof(Program)) {
        const auto each = plainAt<Program>(table, at);
        m_segments.push_back({native(each.p_type), native(each.p_flags), native(each.p_vaddr),
                              native(each.p_memsz), native(each.p_offset), native(each.p_filesz),
                              native(each.p_align)});
    }

    // The first section holds the numbers that are too large for the header.
    constexpr std::uint64_t mostSections = std::uint64_t{1} << 20U;
    Part sections{.offset = native(header.e_shoff), .sizeInFile = sizeof(Section)};
    const auto first = plainAt<Section>(contentsOf(sections), 0);
    const std::uint64_t count = header.e_shnum ? native(header.e_shnum) : native(first.sh_size);
    sections.sizeInFile *= sections.offset > 0 ? std::min(count, mostSections) : 0;
    table = contentsOf(sections);
    for (std::size_t at = 0; at + sizeof(Section) <= table.size(); at += sizeof(Section)) {
        const auto each = plainAt<Section>(table, at);
        const bool isInFile = native(each.sh_type) != SHT_NOBITS;
        m_sections.push_back({native(each.sh_type), native(each.sh_flags), native(each.sh_addr),
                              native(each.sh_size), native(each.sh_offset),
                              isInFile ? native(each.sh_size) : 0, native(each.sh_addralign),
                              native(each.sh_link), native(each.sh_name)});
    }
    const std::uint32_t names =
        header.e_shstrndx == SHN_XINDEX ? native(first.sh_link) : native(header.e_shstrndx);
    if (names < m_sections.size())
        m_sectionNames = contentsOf(m_sections[names]);
    if (m_isRelocatable)
        layOutSections();
    return header.e_ident[EI_MAG0] == ELFMAG0;
}

std::optional<ElfFile> ElfFile::open(const Path &path)
{
    const std::string head = headOf(path, EI_NIDENT);
    if (head.size() < EI_NIDENT || !head.starts_with(ELFMAG))
        return std::nullopt;
    ElfFile elf(File::open(path), path);
    elf.m_is64Bit = head[EI_CLASS] == ELFCLASS64;
    elf.m_isBigEndian = head[EI_DATA] == ELFDATA2MSB;
    if (elf.m_is64Bit ? elf.readHeaders<Elf64>() : elf.readHeaders<Elf32>())
        return elf;
    return std::nullopt;
}

/// A kernel module has no addresses yet. Its loader, like libdw, puts each section after the last.
void ElfFile::layOutSections()
{
    std::uint64_t end = 0;
    for (Part &each : m_sections) {
        if (each.flags & SHF_ALLOC) {
            each.address = alignedUp(end, each.alignment);
            end = each.address + each.size;
        }
    }
}

const ElfFile::Part *ElfFile::section(std::string_view name) const
{
    const auto found = std::ranges::find_if(m_sections, [&](const Part &each) {
        return each.sizeInFile > 0 && stringAt(m_sectionNames, each.name) == name;
    });
    return found == m_sections.end() ? nullptr : &*found;
}

ElfFile::Part ElfFile::loadedAt(std::uint64_t address) const
{
    for (const Part &each : m_segments) {
        if (const std::uint64_t into = address - each.address;
            each.type == PT_LOAD && into < each.sizeInFile)
            return {.flags = each.flags,
                    .offset = each.offset + into,
                    .sizeInFile = each.sizeInFile - into};
    }
    return {};
}

template <typename Entry>
std::vector<ElfFile::Symbol> ElfFile::symbolsIn(const Part &table, const Part &names) const
{
    const std::string entries = contentsOf(table);
    const std::string strings = contentsOf(names);
    // In a damaged file, every symbol could have the same long name.
    std::uint64_t allowance = 16 * std::uint64_t{strings.size() + entries.size()};
    std::vector<Symbol> found;
    for (std::size_t at = 0; at + sizeof(Entry) <= entries.size(); at += sizeof(Entry)) {
        const auto entry = plainAt<Entry>(entries, at);
        const int type = ELF64_ST_TYPE(entry.st_info);
        const bool isFunction = type == STT_FUNC || type == STT_GNU_IFUNC;
        const std::size_t index = native(entry.st_shndx);
        const std::string_view name = stringAt(strings, native(entry.st_name));
        if (name.size() > allowance)
            break;
        allowance -= name.size();
        if ((!isFunction && type != STT_OBJECT) || index == SHN_UNDEF || name.empty())
            continue;
        const Part home = index < m_sections.size() ? m_sections[index] : Part{};
        std::uint64_t address = native(entry.st_value) + (m_isRelocatable ? home.address : 0);
        const bool isThumb = isFunction && m_machine == EM_ARM && (address & 1U);
        address -= isThumb ? 1 : 0;
        found.push_back({std::string(name), address, native(entry.st_size), isFunction,
                         type == STT_GNU_IFUNC, isThumb, ELF64_ST_BIND(entry.st_info) != STB_LOCAL,
                         home.size - std::min(home.size, address - home.address)});
    }
    return found;
}

std::vector<ElfFile::Symbol> ElfFile::symbols() const
{
    const std::uint32_t type = hasSymbolTable() ? SHT_SYMTAB : SHT_DYNSYM;
    const auto listed = std::ranges::find(m_sections, type, &Part::type);
    const auto [table, names] = listed != m_sections.end() && listed->link < m_sections.size()
        ? std::pair(*listed, m_sections[listed->link])
        : exportedSymbolTable();
    return m_is64Bit ? symbolsIn<Elf64_Sym>(table, names) : symbolsIn<Elf32_Sym>(table, names);
}

/// Finds the symbols and their names as the loader does, since sstrip removes the list of sections.
std::pair<ElfFile::Part, ElfFile::Part> ElfFile::exportedSymbolTable() const
{
    const auto entries = dynamicEntries();
    const auto valueOf = [&](std::uint64_t tag) {
        const auto found =
            std::ranges::find_if(entries, [&](auto &each) { return each.first == tag; });
        return found == entries.end() ? 0 : found->second;
    };
    const std::uint64_t start = valueOf(DT_SYMTAB);
    Part table = start > 0 ? loadedAt(start) : Part{};
    // Nothing states the table's size, but one of these always follows it.
    for (const std::uint64_t tag :
         std::array<std::uint64_t, 4>{DT_STRTAB, DT_VERSYM, DT_HASH, DT_GNU_HASH}) {
        if (valueOf(tag) > start)
            table.sizeInFile = std::min(table.sizeInFile, valueOf(tag) - start);
    }
    Part names = loadedAt(valueOf(DT_STRTAB));
    names.sizeInFile = std::min(names.sizeInFile, valueOf(DT_STRSZ));
    return {table, names};
}

std::vector<std::pair<std::uint64_t, std::uint64_t>> ElfFile::dynamicEntries() const
{
    constexpr std::size_t mostEntries = 4096;
    const auto segment = std::ranges::find(m_segments, std::uint32_t{PT_DYNAMIC}, &Part::type);
    const std::string table = segment == m_segments.end() ? "" : contentsOf(*segment);
    const auto word = [&](std::size_t index) -> std::uint64_t {
        return m_is64Bit ? native(plainAt<std::uint64_t>(table, index * 8))
                         : native(plainAt<std::uint32_t>(table, index * 4));
    };
    std::vector<std::pair<std::uint64_t, std::uint64_t>> entries;
    for (std::size_t at = 0; word(at) != DT_NULL && entries.size() < mostEntries; at += 2)
        entries.emplace_back(word(at), word(at + 1));
    return entries;
}

ElfFile::Needs ElfFile::needs() const
{
    Needs needs;
    if (const auto found = std::ranges::find(m_segments, std::uint32_t{PT_INTERP}, &Part::type);
        found != m_segments.end())
        needs.interpreter = stringAt(contentsOf(*found), 0);
    const std::string strings = contentsOf(exportedSymbolTable().second);
    for (const auto &[tag, value] : dynamicEntries()) {
        if (tag == DT_NEEDED)
            needs.libraries.emplace_back(stringAt(strings, value));
        else if (tag == DT_RPATH || tag == DT_RUNPATH)
            (tag == DT_RPATH ? needs.rpath : needs.runpath) = stringAt(strings, value);
    }
    return needs;
}

bool ElfFile::hasSymbolTable() const
{
    return std::ranges::count(m_sections, std::uint32_t{SHT_SYMTAB}, &Part::type) > 0;
}

bool ElfFile::hasSourceLines() const
{
    return section(".debug_line") || section(".zdebug_line");
}

std::vector<ElfFile::Segment> ElfFile::codeSegments() const
{
    std::vector<Segment> segments;
    for (const Part &each : m_segments) {
        if (each.type == PT_LOAD && (each.flags & PF_X))
            segments.push_back({each.address, each.size, each.offset});
    }
    return segments;
}

std::optional<std::uint64_t> ElfFile::fileOffsetOf(std::uint64_t address) const
{
    const Part rest = loadedAt(address);
    return rest.flags & PF_X ? std::optional(rest.offset) : std::nullopt;
}

std::string ElfFile::buildId() const
{
    // The segments of a debug file may point at the wrong bytes, so sections come first.
    constexpr std::uint64_t mostBytes = 65536;
    const std::uint32_t type = m_sections.empty() ? PT_NOTE : SHT_NOTE;
    std::uint64_t room = 16 * mostBytes;
    for (const Part &part : m_sections.empty() ? m_segments : m_sections) {
        if (part.type != type || part.sizeInFile > std::min(mostBytes, room))
            continue;
        room -= part.sizeInFile;
        const std::string notes = contentsOf(part);
        const std::uint64_t alignment = part.alignment == 8 ? 8 : 4;
        for (std::uint64_t at = 0; at + sizeof(Elf32_Nhdr) <= notes.size();) {
            const auto note = plainAt<Elf32_Nhdr>(notes, at);
            const std::uint64_t name = at + sizeof note;
            const std::uint64_t id = alignedUp(name + native(note.n_namesz), alignment);
            const std::uint64_t end = id + native(note.n_descsz);
            if (native(note.n_type) == NT_GNU_BUILD_ID && stringAt(notes, name) == ELF_NOTE_GNU
                && end <= notes.size())
                return inHexadecimal({notes.data() + id, native(note.n_descsz)});
            at = alignedUp(end, alignment);
        }
    }
    return {};
}

std::optional<ElfFile::DebugLink> ElfFile::debugLink() const
{
    const Part *part = section(".gnu_debuglink");
    const std::string link = part ? contentsOf(*part) : "";
    const std::string_view name = stringAt(link, 0);
    if (name.empty())
        return std::nullopt;
    return DebugLink{std::string(name),
                     native(plainAt<std::uint32_t>(link, alignedUp(name.size() + 1, 4)))};
}

std::uint32_t ElfFile::crcOfBytes(std::uint64_t offset, std::uint64_t size) const
{
    constexpr std::uint64_t chunkBytes = 65536;
    if (const auto known = m_crcs.find({offset, size}); known != m_crcs.end())
        return known->second;
    std::uint32_t crc = ~0U;
    for (std::uint64_t done = 0; done < std::min(size, m_file.size()); done += chunkBytes) {
        for (const char byte :
             contentsOf({.offset = offset + done, .sizeInFile = std::min(chunkBytes, size - done)}))
            crc = kCrcTable[(crc ^ static_cast<std::uint8_t>(byte)) & 0xFFU] ^ crc >> 8U;
    }
    return m_crcs[{offset, size}] = ~crc;
}

std::uint32_t ElfFile::crc() const
{
    return crcOfBytes(0, m_file.size());
}

std::optional<std::uint32_t> ElfFile::crcOf(const Segment &part) const
{
    const Part rest = loadedAt(part.start);
    if (part.size == 0 || rest.sizeInFile < part.size)
        return std::nullopt;
    return crcOfBytes(rest.offset, part.size);
}

ElfFile::Segment ElfFile::text() const
{
    if (const Part *own = section(".text"))
        return {own->address, own->size, own->offset};
    // A segment of code may start with the file's headers, which stripping changes.
    for (const Segment &each : codeSegments()) {
        if (const std::uint64_t headers = each.fileOffset == 0 ? m_headerBytes : 0;
            headers < each.size)
            return {each.start + headers, each.size - headers, each.fileOffset + headers};
    }
    return {};
}

std::string demangled(const std::string &symbol)
{
    const std::unique_ptr<char, decltype(&std::free)> plain(
        symbol.starts_with("_Z") ? abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr)
                                 : nullptr,
        std::free);
    return plain ? plain.get() : symbol;
}

} // namespace cpt
