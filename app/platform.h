#pragma once

#include "model/platform/files.h"

// This file declares what neither C++ nor Qt can do in the same way on every system.
namespace cpt::platform {

/// Sets errno if it returns false. Qt cannot ask about a path that is not UTF-8.
bool mayWriteTo(const Path &path);

bool errorsGoToTerminal();

/// Returns text that differs after any write to the file, even one that restores its size and time.
std::string changeStampOf(const Path &file);

/// Tells all processes that a name in a folder is in use, until this object or its process ends. It
/// leaves nothing on the disk, and applies to whichever file has the name.
class InUseMarker {
public:
    explicit InUseMarker(const Path &file);
    ~InUseMarker();
    InUseMarker(const InUseMarker &) = delete;
    InUseMarker &operator=(const InUseMarker &) = delete;

    static bool existsFor(const Path &file);

private:
    int m_folder;
};

} // namespace cpt::platform
