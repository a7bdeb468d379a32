#pragma once

#include "model/core/progress.h"
#include "model/platform/files.h"

// This file unpacks compressed files and archives, through libarchive and zlib.
namespace cpt {

/// Holds the result of unpacking. The output is kept even if an error followed it.
struct Unpacked {
    std::uint64_t bytes = 0;
    std::string error;
};

/// Limits what one input may unpack to, over all its layers. Throws Failure beyond the limit.
class UnpackBudget {
public:
    UnpackBudget(std::string name, std::uint64_t packedBytes);

    void spendOnData(std::uint64_t bytes);
    /// Zeros take no room on the disk, and a dump of RAM is mostly zeros, so they cost far less.
    void spendOnZeros(std::uint64_t bytes);
    void spendOnMembers(std::uint64_t count);

private:
    void spend(std::uint64_t bytes, std::uint64_t costAtAnyRatio);

    std::string m_name;
    std::uint64_t m_leftByRatio;
    std::uint64_t m_leftAtAnyRatio;
    std::uint64_t m_members = 0;
};

/// Returns whether the file is gzip, bzip2, xz, zstd or lz4.
bool isCompressed(const File &file);
Unpacked decompress(const Path &from, const Path &to, UnpackBudget &budget,
                    const Progress &progress);

/// Returns whether the file is tar, zip or 7z.
bool isArchive(const File &file);

/// Writes only plain files, and only inside `folder`.
Unpacked extract(const Path &from, const Path &folder, UnpackBudget &budget,
                 const Progress &progress);

} // namespace cpt
