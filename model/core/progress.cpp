#include "model/core/progress.h"

#include "model/core/error_codes.h"

namespace cpt {

void Cancellation::throwCancelled()
{
    throw Failure(ErrorCode::Cancelled);
}

} // namespace cpt
