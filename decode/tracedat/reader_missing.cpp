// For builds without libtracecmd.
#include "decode/tracedat/reader.h"

namespace cpt::tracedat {

Ending readRecords(const Path &, const Progress &,
                   const std::function<void(const Record &, std::string_view)> &)
{
    return Ending::NoLibrary;
}

} // namespace cpt::tracedat
