#pragma once

#include "model/core/files.h"

// What neither C++ nor Qt can say in the same way on every system.
namespace cpt::platform {

/// Sets errno if not. Qt cannot ask about a path that is not UTF-8.
bool mayWriteTo(const Path &path);

bool errorsGoToTerminal();

/// Differs after any write to the file, even one that puts back its size and its time.
std::string changeStampOf(const Path &file);

/// Tells all processes that a name in a folder is in use, until this or its process ends. It leaves
/// nothing on the disk, and holds for whichever file has the name.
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
