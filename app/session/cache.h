#pragma once

#include "app/import/importer.h"

#include <optional>

namespace cpt {

/// Keeps the stores imported on opening, in the user's cache folder. All of them can be rebuilt.
class Cache {
public:
    /// Falls back to the folder for temporary files if the usual one cannot be written to.
    Cache();

    const Path &folder() const { return m_folder; }

    /// Returns where the store for `request` is or would be, or nothing for an input that can be
    /// read only once. The name depends on the paths and last changes of the inputs and symbol
    /// files, the options, the language, and this build of the program.
    std::optional<Path> entryFor(const ImportRequest &request) const;

    /// Returns the digest of all of `file`. A large file is read again only if it has changed.
    std::string digestOf(const Path &file, const Cancellation &cancellation) const;

    /// Says whether `entry` exists, and nothing has written to it since noteUse().
    static bool isUntouched(const Path &entry);

    /// Call this in a catch block. If the exception reports damage in an entry, this removes the
    /// entry, so that the next opening imports again. Returns whether it removed one.
    static bool dropEntryIfDamaged();

    /// Marks `entry` as just used. Removes each store since whose last use kCapBytes of other
    /// stores have been used, unless it has a platform::InUseMarker.
    void noteUse(const Path &entry) const;

    static constexpr std::uintmax_t kCapBytes = std::uintmax_t{8} << 30;

private:
    Path m_folder;
};

} // namespace cpt
