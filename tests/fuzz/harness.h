#pragma once

#include "decode/common/options.h"

#include <stdexcept>

// The fuzz targets share these helpers.
namespace cpt::fuzz {

inline void require(bool holds, const char *invariant)
{
    if (!holds)
        throw std::logic_error(invariant);
}

inline std::string_view textOf(Bytes bytes)
{
    return {reinterpret_cast<const char *>(bytes.data()), bytes.size()};
}

inline Bytes bytesOf(std::string_view text)
{
    return {reinterpret_cast<const std::uint8_t *>(text.data()), text.size()};
}

/// This starts a line that names the next file, in an input that stands for a folder.
constexpr std::string_view kFileMark = "\n=== ";

/// Holds a temporary folder. Point TMPDIR at a file system in memory to make it fast.
class Folder {
public:
    Folder();

    const Path &path() const { return m_folder.path(); }
    Path write(std::string_view name, Bytes content) const;

    /// Writes each file that a kFileMark introduces.
    void unbundle(Bytes bundle) const;

private:
    TemporaryPath m_folder;
};

/// Returns options that a user might give. The input's last byte chooses them, so that the input
/// stays a valid capture. A zero or a line feed chooses the defaults, with two counters declared.
DecodeOptions optionsFor(Bytes input);

} // namespace cpt::fuzz
