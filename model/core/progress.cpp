#include "model/core/progress.h"

#include "model/core/faults.h"

namespace cpt {

void Cancellation::throwCancelled()
{
    throw Failure(Fault::Cancelled);
}

} // namespace cpt
