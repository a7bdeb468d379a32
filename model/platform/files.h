#pragma once

#include "model/core/failure.h"

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>

// File access that throws Failure. No other code below the Qt layers knows the platform.
namespace cpt {

using Path = std::filesystem::path;
using Bytes = std::span<const std::uint8_t>;

/// These return the Failure for a file. The reason comes from errno unless one is given.
Failure cannotRead(const Path &path, std::error_code reason = {errno, std::generic_category()});
Failure cannotWrite(const Path &path, std::error_code reason = {errno, std::generic_category()});

/// Compares the extension in any letter case. `extension` starts with its dot.
bool hasExtension(const Path &path, std::string_view extension);

/// Returns the first bytes of a plain file, or an empty string for anything that cannot be read.
std::string headOf(const Path &path, std::size_t mostBytes);

struct FileCloser {
    void operator()(std::FILE *file) const;
};

/// Closing the file reports no error, so the user must flush any buffered output first.
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

class File {
public:
    static File open(const Path &path);
    static File create(const Path &path);

    /// Fills as much of `buffer` as the file has from `offset` on, and returns how much that is.
    std::size_t read(std::uint64_t offset, std::span<std::uint8_t> buffer) const;
    void append(Bytes bytes);
    void appendText(std::span<const char> text);

    /// Returns once the contents are on the disk.
    void sync() const;

    std::uint64_t size() const { return m_size; }

private:
    File(std::FILE *file, Path path, std::uint64_t size);

    OpenFile m_file;
    Path m_path;
    std::uint64_t m_size;
};

/// Reserves a unique name in `folder`. The destructor removes whatever has been made there.
class TemporaryPath {
public:
    explicit TemporaryPath(const Path &folder);
    ~TemporaryPath();
    TemporaryPath(const TemporaryPath &) = delete;
    TemporaryPath &operator=(const TemporaryPath &) = delete;

    const Path &path() const { return m_path; }

    /// Renames the file to `destination`, on the same file system, atomically. An existing file
    /// keeps its permissions. Throws Failure if that file is read-only.
    void keepAs(const Path &destination) const;

    /// Appends the file to a pipe or a device, through `descriptor` if this process has it open.
    void sendTo(const Path &stream, std::optional<int> descriptor) const;

    static constexpr std::string_view kPrefix = ".counterpoint-";

private:
    Path m_path;
};

} // namespace cpt
