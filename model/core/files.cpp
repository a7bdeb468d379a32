#include "model/core/files.h"

#include "model/core/destination.h"
#include "model/core/error_codes.h"

#include <cerrno>
#include <random>
#include <vector>

#include <sys/stat.h>
#include <unistd.h>

namespace cpt {
namespace {

Failure systemFailure(ErrorCode code, const Path &path)
{
    return Failure(code, {path.string(), std::generic_category().message(errno)});
}

void writeAll(int descriptor, Bytes bytes, const Path &name)
{
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count >= 0)
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            throw systemFailure(ErrorCode::CannotWrite, name);
    }
}

/// A descriptor of our own is shared, so that neither its writers nor we overwrite the other.
void pour(const File &from, const Destination &to, const Path &name)
{
    static_cast<void>(std::fflush(stdout)); // what has been printed comes first
    const auto close = [](std::FILE *file) { static_cast<void>(std::fclose(file)); };
    const std::unique_ptr<std::FILE, decltype(close)> opened(
        to.descriptor ? nullptr : std::fopen(to.file.c_str(), "abe"));
    if (!to.descriptor && !opened)
        throw systemFailure(ErrorCode::CannotWrite, name);
    const int descriptor = to.descriptor ? *to.descriptor : fileno(opened.get());
    std::vector<std::uint8_t> buffer(std::size_t{1} << 16);
    for (std::uint64_t offset = 0; offset < from.size(); offset += buffer.size())
        writeAll(descriptor, Bytes(buffer).first(from.read(offset, buffer)), name);
}

/// Keeps the permissions of the file that it replaces.
void replace(const Path &from, const Path &to, const Path &name)
{
    std::error_code error;
    if (const auto earlier = std::filesystem::status(to, error); is_regular_file(earlier)) {
        // Renaming would get round a file that its owner has made read-only.
        if (access(to.c_str(), W_OK) != 0)
            throw systemFailure(ErrorCode::CannotWrite, name);
        std::filesystem::permissions(from, earlier.permissions(), error);
    }
    File::open(from).sync();
    std::filesystem::rename(from, to, error);
    if (error)
        throw Failure(ErrorCode::CannotWrite, {name.string(), error.message()});
}

} // namespace

void File::Closer::operator()(std::FILE *file) const
{
    static_cast<void>(std::fclose(file)); // nothing is buffered, so nothing can be lost
}

File::File(std::FILE *file, Path path, std::uint64_t size)
    : m_file(file), m_path(std::move(path)), m_size(size)
{
}

File File::open(const Path &path)
{
    // Opening one could wait for ever, and it would then seem empty.
    if (std::error_code ignored; std::filesystem::is_fifo(path, ignored))
        throw Failure(ErrorCode::CannotRead, {path.string(), "it is a pipe, not a file"});
    File file(std::fopen(path.c_str(), "rbe"), path, 0);
    struct stat status {};
    if (!file.m_file || fstat(fileno(file.m_file.get()), &status) != 0)
        throw systemFailure(ErrorCode::CannotRead, path);
    file.m_size = static_cast<std::uint64_t>(status.st_size);
    return file;
}

File File::create(const Path &path)
{
    File file(std::fopen(path.c_str(), "w+be"), path, 0);
    if (!file.m_file)
        throw systemFailure(ErrorCode::CannotWrite, path);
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
            throw systemFailure(ErrorCode::CannotRead, m_path);
    }
    return filled;
}

void File::append(Bytes bytes)
{
    writeAll(fileno(m_file.get()), bytes, m_path);
    m_size += bytes.size();
}

void File::sync() const
{
    if (fsync(fileno(m_file.get())) != 0)
        throw systemFailure(ErrorCode::CannotWrite, m_path);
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
    const Destination to(destination);
    if (to.isStream)
        return pour(File::open(m_path), to, destination);
    if (to.file == destination || to.file.parent_path() == m_path.parent_path())
        return replace(m_path, to.file, destination);

    // A link may lead to another file system, which no renaming reaches.
    const TemporaryPath copy(to.file.parent_path());
    if (std::error_code error; !std::filesystem::copy_file(m_path, copy.path(), error))
        throw Failure(ErrorCode::CannotWrite, {destination.string(), error.message()});
    replace(copy.path(), to.file, destination);
}

} // namespace cpt
