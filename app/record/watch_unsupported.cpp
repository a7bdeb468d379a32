#include "app/record/watch.h"
#include "model/core/error_codes.h"

namespace cpt::record {

std::unique_ptr<StoredRecords> watchProgram(const Request &, const RequestedEvents &, const Path &)
{
    throw Failure(ErrorCode::RecordingUnsupported);
}

} // namespace cpt::record
