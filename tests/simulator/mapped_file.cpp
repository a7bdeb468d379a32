#include "tests/simulator/mapped_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace cpt::sim {

MappedFile::MappedFile(const std::filesystem::path &path, std::size_t size)
{
    const auto failure = [&](int error) {
        return std::system_error(error, std::generic_category(), "Cannot write " + path.string());
    };

    const int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0)
        throw failure(errno);

    // Reserving the space turns a full disk into an error here, in place of a SIGBUS later.
    int error = ::posix_fallocate(file, 0, static_cast<off_t>(size));
    void *memory = MAP_FAILED;
    if (error == 0) {
        memory = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        error = errno;
    }
    ::close(file);
    if (memory == MAP_FAILED)
        throw failure(error);
    m_bytes = {static_cast<std::uint8_t *>(memory), size};
}

MappedFile::~MappedFile()
{
    ::munmap(m_bytes.data(), m_bytes.size());
}

} // namespace cpt::sim
