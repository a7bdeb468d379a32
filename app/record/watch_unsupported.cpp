#include "app/record/watch.h"
#include "model/core/faults.h"

namespace cpt::record {

Watched watchCommand(const std::vector<std::string> &, const Wishes &, bool, const RecordSink &)
{
    throw Failure(Fault::RecordingUnsupported);
}

} // namespace cpt::record
