#pragma once

#include "decode/common/options.h"

#include <stdexcept>

// What the targets share.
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

/// Starts a line that names the next file, in an input that stands for a folder.
constexpr std::string_view kFileMark = "\n=== ";

/// A temporary folder. Point TMPDIR at memory to make it fast.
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

/// What a user might say of a capture. Its last byte chooses, so that an input stays a capture that
/// the program can open. A zero or a line feed chooses the defaults, with two counters declared.
DecodeOptions optionsFor(Bytes input);

} // namespace cpt::fuzz
