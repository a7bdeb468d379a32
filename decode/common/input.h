#pragma once

#include "model/core/problems.h"
#include "model/core/progress.h"
#include "model/platform/files.h"

#include <cassert>

namespace cpt {

/// Presents a capture to decoders as a plain file or a folder, which they may read in any order and
/// more than once. Standard input, pipes, compressed files and archives are first unpacked into the
/// scratch folder. The user's own file is only ever read.
class Input {
public:
    /// "-" stands for standard input.
    Input(const Path &path, const Path &scratchFolder, const Progress &progress);

    /// Returns the name as the user wrote it, for messages.
    const std::string &name() const { return m_name; }
    void setName(std::string name) { m_name = std::move(name); }

    const Path &path() const { return m_path; }
    bool isFolder() const { return !m_file; }

    const File &file() const
    {
        assert(!isFolder());
        return *m_file;
    }

    /// Returns up to `count` bytes from the start, or none for a folder.
    std::vector<std::uint8_t> head(std::size_t count) const;

    /// Returns what went wrong in unpacking, if part of the contents survived.
    const std::vector<Problem> &problems() const { return m_problems; }

private:
    Path scratchPath(const char *name) const;
    void unpack(const Progress &progress);

    std::string m_name;
    Path m_path;
    TemporaryPath m_scratch;
    std::optional<File> m_file;
    std::vector<Problem> m_problems;
};

/// Reads `file` from start to end in pieces of `pieceBytes`, until `take` returns false.
void forEachPiece(const File &file, std::size_t pieceBytes, const Progress &progress,
                  const std::function<bool(Bytes piece, std::uint64_t offset)> &take);

/// Copies the first `bytes` of `from` to a new file at `to`.
void copyStart(const File &from, std::uint64_t bytes, const Path &to, const Progress &progress);

bool hasMagic(const File &file, std::uint64_t offset, std::string_view magic);

/// Returns whether `relative` stays inside the folder that it is joined to, symbolic links aside.
bool staysInside(const Path &relative);

} // namespace cpt
