#pragma once

#include "app/import/importer.h"

#include <optional>

namespace cpt {

/// Stores that were imported on opening, in the user's cache folder. Anything here can be rebuilt.
class Cache {
public:
    /// Falls back to the folder for temporary files if the usual one cannot be written to.
    Cache();

    const Path &folder() const { return m_folder; }

    /// Where the store for `request` is or would be. The name covers the inputs' and the symbol
    /// files' paths and last changes, the options, the language, and this build of the program.
    /// Nothing for an input that can be read only once.
    std::optional<Path> entryFor(const ImportRequest &request) const;

    /// Of all of `file`. A large one is read again only when it has changed.
    std::string digestOf(const Path &file, const Cancellation &cancellation) const;

    /// Whether `entry` is there, and nothing has written to it since noteUse().
    static bool isUntouched(const Path &entry);

    /// For use in a handler. If the exception is about damage in an entry, removes that, so that
    /// the next opening imports again. Returns whether it did.
    static bool dropEntryIfDamaged();

    /// Marks `entry` as just used. Removes each store after which kCapBytes of others have been
    /// used, unless there is a platform::InUseMarker on it.
    void noteUse(const Path &entry) const;

    static constexpr std::uintmax_t kCapBytes = std::uintmax_t{8} << 30;

private:
    Path m_folder;
};

} // namespace cpt
