#include "decode/common/unpack.h"

#include "decode/common/input.h"
#include "model/core/error_codes.h"

#include <archive.h>
#include <archive_entry.h>
#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <fstream>

namespace cpt {
namespace {

using namespace std::string_view_literals;

/// This exceeds the best ratio that gzip and zip can reach, which is 1,032.
constexpr std::uint64_t kMostRatio = 2000;
constexpr std::uint64_t kBytesAtAnyRatio = std::uint64_t{256} << 20;
constexpr std::uint64_t kZerosPerByte = 32;
constexpr std::uint64_t kMostMembers = 50'000;
constexpr std::size_t kBufferBytes = std::size_t{1} << 16;
constexpr std::string_view kGzipMagic = "\x1f\x8b\x08";

/// Writes a file in order, and leaves a hole wherever a piece is all zeros.
class SparseWriter {
public:
    SparseWriter(const Path &path, UnpackBudget &budget)
        : m_path(path), m_budget(budget), m_file(path, std::ios::binary)
    {
        check();
    }

    void skipTo(std::uint64_t offset)
    {
        if (offset > m_size)
            m_budget.spendOnZeros(offset - std::exchange(m_size, offset));
    }

    void append(std::string_view piece)
    {
        if (piece.empty() || (piece[0] == 0 && piece.starts_with(piece.substr(1))))
            return skipTo(m_size + piece.size());
        m_budget.spendOnData(piece.size());
        write(m_size, piece);
    }

    /// Returns the file's size.
    std::uint64_t finish()
    {
        if (m_written < m_size)
            write(m_size - 1, "\0"sv);
        m_file.close();
        check();
        return m_size;
    }

private:
    void write(std::uint64_t offset, std::string_view piece)
    {
        if (offset != m_written)
            m_file.seekp(static_cast<std::streamoff>(offset));
        m_file.write(piece.data(), std::ssize(piece));
        check();
        m_size = m_written = offset + piece.size();
    }

    void check() const
    {
        if (!m_file)
            throw Failure(ErrorCode::CannotWrite,
                          {m_path.string(), std::generic_category().message(errno)});
    }

    const Path &m_path;
    UnpackBudget &m_budget;
    std::ofstream m_file;
    std::uint64_t m_size = 0;
    std::uint64_t m_written = 0;
};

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

    /// Returns the next entry, or null at the end or after an error.
    archive_entry *next()
    {
        archive_entry *entry = nullptr;
        if (m_failed)
            return nullptr;
        const int status = archive_read_next_header(m_archive.get(), &entry);
        return check(status) && status != ARCHIVE_EOF ? entry : nullptr;
    }

    void copyTo(const Path &path, UnpackBudget &budget)
    {
        SparseWriter file(path, budget);
        for (;;) {
            const void *data = nullptr;
            std::size_t size = 0;
            la_int64_t offset = 0;
            const int status = archive_read_data_block(m_archive.get(), &data, &size, &offset);
            if (!check(status))
                break;
            if (status == ARCHIVE_WARN) // A wrong checksum is no reason to stop.
                noteError(status);
            // A tar may leave out holes, even at the end of a file.
            file.skipTo(static_cast<std::uint64_t>(std::max<la_int64_t>(offset, 0)));
            if (status == ARCHIVE_EOF)
                break;
            reportProgress();
            file.append({static_cast<const char *>(data), size});
        }
        m_result.bytes += file.finish();
    }

    void reportProgress() const
    {
        m_progress.report(static_cast<double>(archive_filter_bytes(m_archive.get(), -1)) / m_size);
    }

    const Unpacked &result() const { return m_result; }

private:
    bool check(int status)
    {
        m_failed = status < ARCHIVE_WARN;
        if (m_failed)
            noteError(status);
        return !m_failed;
    }

    void noteError(int status)
    {
        const char *reason = archive_error_string(m_archive.get());
        m_result.error = reason ? reason : "libarchive " + std::to_string(status);
    }

    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive;
    double m_size;
    const Progress &m_progress;
    Unpacked m_result;
    bool m_failed = false;
};

/// Uses zlib, since libarchive does not verify gzip's checksum.
Unpacked gunzip(const File &from, const Path &to, UnpackBudget &budget, const Progress &progress)
{
    constexpr int gzipOnly = MAX_WBITS + 16;
    z_stream stream{};
    if (inflateInit2(&stream, gzipOnly) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);

    SparseWriter file(to, budget);
    std::string output(kBufferBytes, '\0');
    int status = Z_OK;
    forEachPiece(from, kBufferBytes, progress, [&](Bytes piece, std::uint64_t offset) {
        stream.next_in = piece.data();
        stream.avail_in = static_cast<uInt>(piece.size());
        do {
            stream.next_out = reinterpret_cast<Bytef *>(output.data());
            stream.avail_out = kBufferBytes;
            status = inflate(&stream, Z_NO_FLUSH);
            file.append({output.data(), kBufferBytes - stream.avail_out});
            if (status == Z_STREAM_END
                && hasMagic(from, offset + piece.size() - stream.avail_in, kGzipMagic))
                status = inflateReset(&stream); // Another member follows.
        } while (status == Z_OK);
        return status == Z_BUF_ERROR; // The stream needs more input.
    });
    const char *error = stream.msg ? stream.msg : "truncated gzip input";
    return {file.finish(), status == Z_STREAM_END ? "" : error};
}

/// Returns an empty path for what is not part of a capture: links, devices, names that lead out of
/// the folder, and the attributes that macOS adds.
Path memberName(archive_entry *entry)
{
    const char *name = archive_entry_pathname(entry);
    name = name ? name : archive_entry_pathname_utf8(entry);
    Path member = Path(name ? name : "unnamed").lexically_normal();
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry)
        || !staysInside(member) || *member.begin() == "__MACOSX"
        || member.filename().string().starts_with("._"))
        member.clear();
    return member;
}

} // namespace

UnpackBudget::UnpackBudget(std::string name, std::uint64_t packedBytes)
    : m_name(std::move(name)),
      m_leftByRatio(kMostRatio * packedBytes),
      m_leftAtAnyRatio(kBytesAtAnyRatio)
{
}

void UnpackBudget::spendOnData(std::uint64_t bytes)
{
    spend(bytes, bytes);
}

void UnpackBudget::spendOnZeros(std::uint64_t bytes)
{
    spend(bytes, (bytes + kZerosPerByte - 1) / kZerosPerByte);
}

void UnpackBudget::spend(std::uint64_t bytes, std::uint64_t costAtAnyRatio)
{
    if (bytes > m_leftByRatio && costAtAnyRatio > m_leftAtAnyRatio)
        throw Failure(ErrorCode::UnpacksTooLarge, {m_name, std::to_string(kMostRatio)});
    m_leftByRatio -= std::min(bytes, m_leftByRatio);
    m_leftAtAnyRatio -= std::min(costAtAnyRatio, m_leftAtAnyRatio);
}

void UnpackBudget::spendOnMembers(std::uint64_t count)
{
    m_members += count;
    if (m_members > kMostMembers)
        throw Failure(ErrorCode::TooManyMembers, {m_name, std::to_string(kMostMembers)});
}

bool isCompressed(const File &file)
{
    constexpr std::array magics{kGzipMagic, "BZh"sv, "\xfd\x37zXZ"sv, "\x28\xb5\x2f\xfd"sv,
                                "\x04\x22\x4d\x18"sv};
    return std::any_of(magics.begin(), magics.end(),
                       [&](std::string_view magic) { return hasMagic(file, 0, magic); });
}

Unpacked decompress(const Path &from, const Path &to, UnpackBudget &budget,
                    const Progress &progress)
{
    if (const File file = File::open(from); hasMagic(file, 0, kGzipMagic))
        return gunzip(file, to, budget, progress);
    ArchiveReader reader(from,
                         {archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                          archive_read_support_filter_zstd, archive_read_support_filter_lz4,
                          archive_read_support_format_raw, archive_read_support_format_empty},
                         progress);
    if (reader.next())
        reader.copyTo(to, budget);
    else
        File::create(to);
    return reader.result();
}

// The magic is tested here, since libarchive would take a dump that starts with zeros for a tar.
bool isArchive(const File &file)
{
    constexpr std::uint64_t tarMagicOffset = 257;
    return hasMagic(file, 0, "PK\x03\x04") || hasMagic(file, 0, "7z\xbc\xaf")
        || hasMagic(file, tarMagicOffset, "ustar");
}

Unpacked extract(const Path &from, const Path &folder, UnpackBudget &budget,
                 const Progress &progress)
{
    ArchiveReader reader(from,
                         {archive_read_support_format_tar, archive_read_support_format_zip,
                          archive_read_support_format_7zip},
                         progress);
    std::error_code ignored; // Creating the files reports any error.
    std::filesystem::create_directories(folder, ignored);
    while (archive_entry *entry = reader.next()) {
        reader.reportProgress();
        budget.spendOnMembers(1);
        const Path member = memberName(entry);
        if (member.empty()) {
            // To skip the member, libarchive may have to unpack it.
            budget.spendOnZeros(static_cast<std::uint64_t>(archive_entry_size(entry)));
            continue;
        }
        if (std::filesystem::create_directories((folder / member).parent_path(), ignored))
            budget.spendOnMembers(
                static_cast<std::uint64_t>(std::distance(member.begin(), member.end()) - 1));
        reader.copyTo(folder / member, budget);
    }
    if (reader.result().error.empty() && std::filesystem::is_empty(folder, ignored))
        return {0, "it holds no plain file whose name stays inside it"};
    return reader.result();
}

} // namespace cpt
