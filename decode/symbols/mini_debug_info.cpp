#include "decode/symbols/mini_debug_info.h"

#ifdef CPT_HAS_LIBDW
#include <archive.h>
#include <gelf.h>
#endif

namespace cpt {

#ifdef CPT_HAS_LIBDW

namespace {

Elf_Data *packedSymbolsOf(Elf *elf)
{
    std::size_t names = 0;
    if (elf_getshdrstrndx(elf, &names) != 0)
        return nullptr;
    for (Elf_Scn *section = nullptr; (section = elf_nextscn(elf, section));) {
        GElf_Shdr header{};
        const char *name =
            gelf_getshdr(section, &header) ? elf_strptr(elf, names, header.sh_name) : nullptr;
        if (name && std::string_view(name) == ".gnu_debugdata")
            return elf_rawdata(section, nullptr);
    }
    return nullptr;
}

void unpackXz(const Elf_Data &packed, File file)
{
    constexpr std::uint64_t mostBytes = std::uint64_t{1} << 28U;
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                        archive_read_free);
    archive_entry *entry = nullptr;
    if (archive_read_support_filter_xz(reader.get()) != ARCHIVE_OK
        || archive_read_support_format_raw(reader.get()) != ARCHIVE_OK
        || archive_read_open_memory(reader.get(), packed.d_buf, packed.d_size) != ARCHIVE_OK
        || archive_read_next_header(reader.get(), &entry) != ARCHIVE_OK)
        return;
    std::vector<std::uint8_t> piece(65536);
    while (file.size() < mostBytes) {
        const la_ssize_t count = archive_read_data(reader.get(), piece.data(), piece.size());
        if (count <= 0)
            break;
        file.append({piece.data(), static_cast<std::size_t>(count)});
    }
}

} // namespace

std::vector<ElfFile::Symbol> miniDebugSymbols(const Path &program)
{
    const OpenFile file(std::fopen(program.c_str(), "rbe"));
    elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, decltype(&elf_end)> elf(
        file ? elf_begin(fileno(file.get()), ELF_C_READ, nullptr) : nullptr, elf_end);
    const Elf_Data *packed = elf ? packedSymbolsOf(elf.get()) : nullptr;
    std::error_code noFolder;
    const Path folder = std::filesystem::temp_directory_path(noFolder);
    if (!packed || !packed->d_buf || noFolder)
        return {};
    const TemporaryPath unpacked(folder);
    unpackXz(*packed, File::create(unpacked.path()));
    const std::optional<ElfFile> inner = ElfFile::open(unpacked.path());
    return inner ? inner->symbols() : std::vector<ElfFile::Symbol>();
}

#else

std::vector<ElfFile::Symbol> miniDebugSymbols(const Path &)
{
    return {};
}

#endif

} // namespace cpt
