#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>

namespace cpt::sim {

// Creates a file of zeroes, replacing any file of that name, and maps it for writing. The
// constructor throws std::system_error on failure, including a full disk.
class MappedFile {
public:
    MappedFile(const std::filesystem::path &path, std::size_t size);
    MappedFile(const MappedFile &) = delete;
    MappedFile &operator=(const MappedFile &) = delete;
    ~MappedFile();

    [[nodiscard]] std::span<std::uint8_t> bytes() const { return m_bytes; }

private:
    std::span<std::uint8_t> m_bytes;
};

} // namespace cpt::sim
