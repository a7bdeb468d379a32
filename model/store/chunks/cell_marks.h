#pragma once

#include "model/store/cell.h"
#include "model/store/row_descriptions.h"

// These say which columns the cells of jobs, operations and holds are made from, and how.
namespace cpt::layout {

namespace job {
/// Returns Cell::marks for a row's flags.
constexpr std::uint16_t marks(std::int64_t flags)
{
    const auto mark = [&](JobFlags::Flag flag, int bit) { return (flags & flag) ? bit : 0; };
    return static_cast<std::uint16_t>(
        mark(JobFlags::Inferred, Cell::Inferred) | mark(JobFlags::Merged, Cell::Merged)
        | mark(JobFlags::Skipped, Cell::Skipped) | mark(JobFlags::OutsideLoop, Cell::OutsideLoop));
}
} // namespace job

namespace operation {
constexpr std::size_t Actor = ObjectEvents::Stored::placeOf<OptionalId<&ObjectEvent::entity>>();
constexpr std::size_t Kind =
    ObjectEvents::Stored::placeOf<Named<&ObjectEvent::operation, kObjectOperationNames>>();
constexpr std::size_t Outcome =
    ObjectEvents::Stored::placeOf<Named<&ObjectEvent::outcome, kObjectOutcomeNames>>();

/// Returns Cell::marks for a row's columns.
constexpr std::uint16_t marks(std::int64_t kind, std::int64_t outcome)
{
    switch (static_cast<ObjectOutcome>(outcome)) {
    case ObjectOutcome::Blocked:
        return Cell::Blocked;
    case ObjectOutcome::TimedOut:
        return Cell::TimedOut;
    case ObjectOutcome::Failed:
        return Cell::Failed;
    case ObjectOutcome::Done:
        break;
    }
    const auto done = static_cast<ObjectOperation>(kind);
    if (supplies(done) || done == ObjectOperation::Write || done == ObjectOperation::Free)
        return Cell::Supplied;
    if (consumes(done) || done == ObjectOperation::Read || done == ObjectOperation::Allocate)
        return Cell::Consumed;
    return Cell::OtherOperation;
}
} // namespace operation

namespace hold {
constexpr std::size_t Holder = MutexHolds::Stored::placeOf<RequiredId<&MutexUse::entity>>();
} // namespace hold

} // namespace cpt::layout
