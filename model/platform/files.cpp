#include "model/platform/files.h"

#include "model/core/error_codes.h"
#include "model/core/text.h"

#include <fstream>
#include <random>
#include <vector>

#include <sys/stat.h>
#include <unistd.h>

namespace cpt {
namespace {

void writeAll(int descriptor, Bytes bytes, const Path &name)
{
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count >= 0)
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            throw cannotWrite(name);
    }
}

} // namespace

Failure cannotRead(const Path &path, std::error_code reason)
{
    return Failure(ErrorCode::CannotRead, {path.string(), reason.message()});
}

Failure cannotWrite(const Path &path, std::error_code reason)
{
    return Failure(ErrorCode::CannotWrite, {path.string(), reason.message()});
}

bool hasExtension(const Path &path, std::string_view extension)
{
    return equalsIgnoringCase(path.extension().string(), extension);
}

std::string headOf(const Path &path, std::size_t mostBytes)
{
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
        return {};
    std::string head(mostBytes, '\0');
    std::ifstream file(path, std::ios::binary);
    head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));
    return head;
}

void FileCloser::operator()(std::FILE *file) const
{
    static_cast<void>(std::fclose(file));
}

File::File(std::FILE *file, Path path, std::uint64_t size)
    : m_file(file), m_path(std::move(path)), m_size(size)
{
}

File File::open(const Path &path)
{
    // Opening a pipe could wait for ever, and the pipe would then seem empty.
    if (std::error_code ignored; std::filesystem::is_fifo(path, ignored))
        throw Failure(ErrorCode::CannotRead, {path.string(), "it is a pipe, not a file"});
    File file(std::fopen(path.c_str(), "rbe"), path, 0);
    struct stat status {};
    if (!file.m_file || fstat(fileno(file.m_file.get()), &status) != 0)
        throw cannotRead(path);
    file.m_size = static_cast<std::uint64_t>(status.st_size);
    return file;
}

File File::create(const Path &path)
{
    File file(std::fopen(path.c_str(), "w+be"), path, 0);
    if (!file.m_file)
        throw cannotWrite(path);
    return file;
}

std::size_t File::read(std::uint64_t offset, std::span<std::uint8_t> buffer) const
{
    std::size_t filled = 0;
    while (filled < buffer.size() && offset + filled < m_size) {
        const ssize_t count = pread(fileno(m_file.get()), &buffer[filled], buffer.size() - filled,
                                    static_cast<off_t>(offset + filled));
        if (count == 0)
            break;
        if (count > 0)
            filled += static_cast<std::size_t>(count);
        else if (errno != EINTR)
            throw cannotRead(m_path);
    }
    return filled;
}

void File::append(Bytes bytes)
{
    writeAll(fileno(m_file.get()), bytes, m_path);
    m_size += bytes.size();
}

void File::appendText(std::span<const char> text)
{
    append({reinterpret_cast<const std::uint8_t *>(text.data()), text.size()});
}

void File::sync() const
{
    if (fsync(fileno(m_file.get())) != 0)
        throw cannotWrite(m_path);
}

TemporaryPath::TemporaryPath(const Path &folder)
{
    std::random_device random;
    m_path = folder / (std::string(kPrefix) + std::to_string(random()) + std::to_string(random()));
}

TemporaryPath::~TemporaryPath()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

void TemporaryPath::keepAs(const Path &destination) const
{
    namespace fs = std::filesystem;
    std::error_code error;
    if (const fs::file_status earlier = fs::status(destination, error); is_regular_file(earlier)) {
        // The write bits are checked here, since a rename ignores them, as does access() for root.
        constexpr fs::perms anyWrite =
            fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
        if ((earlier.permissions() & anyWrite) == fs::perms::none)
            throw cannotWrite(destination, std::make_error_code(std::errc::permission_denied));
        if (access(destination.c_str(), W_OK) != 0)
            throw cannotWrite(destination);
        fs::permissions(m_path, earlier.permissions(), error);
    }
    File::open(m_path).sync();
    fs::rename(m_path, destination, error);
    if (error)
        throw cannotWrite(destination, error);
}

void TemporaryPath::sendTo(const Path &stream, std::optional<int> descriptor) const
{
    const File file = File::open(m_path);
    static_cast<void>(std::fflush(stdout)); // Text that is already printed must come first.
    // Opening our own descriptor again would give it a second position, and overwrite its output.
    const OpenFile opened(descriptor ? nullptr : std::fopen(stream.c_str(), "abe"));
    if (!descriptor && !opened)
        throw cannotWrite(stream);
    const int target = descriptor ? *descriptor : fileno(opened.get());
    std::vector<std::uint8_t> buffer(std::size_t{1} << 16);
    for (std::uint64_t offset = 0; offset < file.size(); offset += buffer.size())
        writeAll(target, Bytes(buffer).first(file.read(offset, buffer)), stream);
}

} // namespace cpt
