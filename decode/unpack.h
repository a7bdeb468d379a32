#pragma once

#include "model/core/files.h"
#include "model/core/progress.h"

// Compression and archives, through libarchive.
namespace cpt {

/// What came out is kept even if there was an error after it.
struct Unpacked {
    std::uint64_t bytes = 0;
    std::string error;
};

/// gzip, bzip2, xz, zstd or lz4.
bool isCompressed(const File &file);
Unpacked decompress(const Path &from, const Path &to, const Progress &progress);

/// tar, zip or 7z.
bool isArchive(const File &file);

/// Writes only plain files, and only inside `folder`.
Unpacked extract(const Path &from, const Path &folder, const Progress &progress);

} // namespace cpt
