#include "decode/unpack.h"

#include "decode/input.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>

namespace cpt {
namespace {

using namespace std::string_view_literals;

// Our own test of the magic, since libarchive would take a dump that starts with zeros for a tar.
bool hasMagic(const File &file, std::uint64_t offset, std::string_view magic)
{
    std::array<std::uint8_t, 8> bytes{};
    return file.read(offset, bytes) >= magic.size()
        && std::equal(magic.begin(), magic.end(), bytes.begin(), [](char want, std::uint8_t have) {
               return static_cast<std::uint8_t>(want) == have;
           });
}

class ArchiveReader {
public:
    ArchiveReader(const Path &path, std::initializer_list<int (*)(archive *)> features,
                  const Progress &progress)
        : m_archive(archive_read_new(), archive_read_free),
          m_size(static_cast<double>(File::open(path).size())),
          m_progress(progress)
    {
        for (const auto enable : features)
            enable(m_archive.get());
        check(archive_read_open_filename(m_archive.get(), path.c_str(), kBufferBytes));
    }

    /// Null at the end or after an error.
    archive_entry *next()
    {
        archive_entry *entry = nullptr;
        if (!m_result.error.empty())
            return nullptr;
        const int status = archive_read_next_header(m_archive.get(), &entry);
        return check(status) && status != ARCHIVE_EOF ? entry : nullptr;
    }

    void copyTo(const Path &path)
    {
        File file = File::create(path);
        const void *data = nullptr;
        std::size_t size = 0;
        la_int64_t offset = 0;
        for (;;) {
            const int status = archive_read_data_block(m_archive.get(), &data, &size, &offset);
            if (!check(status) || status == ARCHIVE_EOF)
                return;
            m_progress.report(static_cast<double>(archive_filter_bytes(m_archive.get(), -1))
                              / m_size);
            file.append({static_cast<const std::uint8_t *>(data), size});
            m_result.bytes += size;
        }
    }

    const Unpacked &result() const { return m_result; }

private:
    static constexpr std::size_t kBufferBytes = std::size_t{1} << 16;

    bool check(int status)
    {
        if (status >= ARCHIVE_WARN)
            return true;
        const char *reason = archive_error_string(m_archive.get());
        m_result.error = reason ? reason : "libarchive " + std::to_string(status);
        return false;
    }

    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive;
    double m_size;
    const Progress &m_progress;
    Unpacked m_result;
};

} // namespace

bool isCompressed(const File &file)
{
    constexpr std::array magics{"\x1f\x8b\x08"sv, "BZh"sv, "\xfd\x37zXZ"sv, "\x28\xb5\x2f\xfd"sv,
                                "\x04\x22\x4d\x18"sv};
    return std::any_of(magics.begin(), magics.end(),
                       [&](std::string_view magic) { return hasMagic(file, 0, magic); });
}

Unpacked decompress(const Path &from, const Path &to, const Progress &progress)
{
    ArchiveReader reader(from,
                         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                          archive_read_support_filter_xz, archive_read_support_filter_zstd,
                          archive_read_support_filter_lz4, archive_read_support_format_raw,
                          archive_read_support_format_empty},
                         progress);
    if (reader.next())
        reader.copyTo(to);
    else
        File::create(to);
    return reader.result();
}

bool isArchive(const File &file)
{
    constexpr std::uint64_t tarMagicOffset = 257;
    return hasMagic(file, 0, "PK\x03\x04") || hasMagic(file, 0, "7z\xbc\xaf")
        || hasMagic(file, tarMagicOffset, "ustar");
}

Unpacked extract(const Path &from, const Path &folder, const Progress &progress)
{
    ArchiveReader reader(from,
                         {archive_read_support_format_tar, archive_read_support_format_zip,
                          archive_read_support_format_7zip},
                         progress);
    std::error_code ignored; // creating the files reports it
    std::filesystem::create_directories(folder, ignored);
    while (archive_entry *entry = reader.next()) {
        const char *name = archive_entry_pathname(entry);
        const Path member = Path(name ? name : "unnamed").lexically_normal();
        if (archive_entry_filetype(entry) != AE_IFREG || !staysInside(member)
            || *member.begin() == "__MACOSX")
            continue;
        std::filesystem::create_directories((folder / member).parent_path(), ignored);
        reader.copyTo(folder / member);
    }
    return reader.result();
}

} // namespace cpt
