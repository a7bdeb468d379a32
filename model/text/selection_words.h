#pragma once

#include "model/analysis/query/inspection.h"
#include "model/text/prose.h"

// These functions put objects, operations, holds, waits and suspensions into words.
namespace cpt::text {

/// Says in a word or two what a wait was for, or returns an empty string if that is unknown.
QString waitLabel(const WaitCall &wait, const Catalog &catalog);
QString dormancyLabel(bool deleted);

/// Gives an object's kind and capacity.
QString objectFacts(const KernelObject &object);

/// Tells of the item's operation, hold, wait or suspension, and of its object's state. The ends of
/// a flow link to each other. The prose is empty for any other item.
Prose tellSelection(const Inspection &item, const Catalog &catalog);

} // namespace cpt::text
