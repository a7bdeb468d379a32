#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>

// Files whose errors are Failures, and the only code below the Qt layers that knows the platform.
namespace cpt {

using Path = std::filesystem::path;
using Bytes = std::span<const std::uint8_t>;

class File {
public:
    static File open(const Path &path);
    static File create(const Path &path);

    /// Fills as much of `buffer` as the file has from `offset` on, and returns how much that is.
    std::size_t read(std::uint64_t offset, std::span<std::uint8_t> buffer) const;
    void append(Bytes bytes);

    /// Returns once the contents are on the disk.
    void sync() const;

    std::uint64_t size() const { return m_size; }

private:
    struct Closer {
        void operator()(std::FILE *file) const;
    };

    File(std::FILE *file, Path path, std::uint64_t size);

    std::unique_ptr<std::FILE, Closer> m_file;
    Path m_path;
    std::uint64_t m_size;
};

/// A unique name in `folder`. Whatever has been made there is removed with this object.
class TemporaryPath {
public:
    explicit TemporaryPath(const Path &folder);
    ~TemporaryPath();
    TemporaryPath(const TemporaryPath &) = delete;
    TemporaryPath &operator=(const TemporaryPath &) = delete;

    const Path &path() const { return m_path; }

    /// Renames the file to `destination`, which is then either whole or as it was.
    void keepAs(const Path &destination) const;

    static constexpr std::string_view kPrefix = ".counterpoint-";

private:
    Path m_path;
};

} // namespace cpt
