#include "app/platform.h"

#include <unistd.h>

namespace cpt::platform {

bool mayWriteTo(const Path &path)
{
    return access(path.c_str(), W_OK) == 0;
}

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

} // namespace cpt::platform
