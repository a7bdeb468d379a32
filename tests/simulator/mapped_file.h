#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>

namespace cpt::sim {

/// A new file of zeroes, written through memory. It replaces any file of that name. The constructor
/// throws std::system_error, also if the disk is too full.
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
