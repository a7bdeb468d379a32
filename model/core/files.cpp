#include "model/core/files.h"

#include "model/core/faults.h"

#include <cerrno>
#include <random>

#include <sys/stat.h>
#include <unistd.h>

namespace cpt {
namespace {

Failure systemFailure(Fault fault, const Path &path)
{
    return Failure(fault, {path.string(), std::generic_category().message(errno)});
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
        throw Failure(Fault::CannotRead, {path.string(), "it is a pipe, not a file"});
    File file(std::fopen(path.c_str(), "rbe"), path, 0);
    struct stat status {};
    if (!file.m_file || fstat(fileno(file.m_file.get()), &status) != 0)
        throw systemFailure(Fault::CannotRead, path);
    file.m_size = static_cast<std::uint64_t>(status.st_size);
    return file;
}

File File::create(const Path &path)
{
    File file(std::fopen(path.c_str(), "w+be"), path, 0);
    if (!file.m_file)
        throw systemFailure(Fault::CannotWrite, path);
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
            throw systemFailure(Fault::CannotRead, m_path);
    }
    return filled;
}

void File::append(Bytes bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = write(fileno(m_file.get()), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes = bytes.subspan(static_cast<std::size_t>(count));
            m_size += static_cast<std::uint64_t>(count);
        } else if (errno != EINTR) {
            throw systemFailure(Fault::CannotWrite, m_path);
        }
    }
}

void File::sync() const
{
    if (fsync(fileno(m_file.get())) != 0)
        throw systemFailure(Fault::CannotWrite, m_path);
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
    File::open(m_path).sync();
    std::error_code error;
    // Renaming would replace a device or a pipe, rather than write to it.
    if (std::filesystem::is_other(destination, error))
        throw Failure(Fault::CannotWrite, {destination.string(), "it is not a plain file"});
    std::filesystem::rename(m_path, destination, error);
    if (error)
        throw Failure(Fault::CannotWrite, {destination.string(), error.message()});
}

} // namespace cpt
