#include "app/record/watch.h"
#include "model/core/error_codes.h"

namespace cpt::record {

WatchResult watchCommand(const std::vector<std::string> &, const RequestedEvents &, bool,
                         const RecordSink &)
{
    throw Failure(ErrorCode::RecordingUnsupported);
}

} // namespace cpt::record
