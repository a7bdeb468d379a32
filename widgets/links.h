#pragma once

#include "widgets/queries.h"
#include "widgets/selection.h"

namespace cpt {

/// Selects what a figure leads to, and brings it into view.
inline void followLink(const Link &link, Queries &queries, Queries::Topic topic,
                       Selection &selection)
{
    if (link.entity == EntityId::None && link.span)
        return selection.revealSpan(*link.span);
    if (!link.span)
        return selection.reveal({.entity = link.entity});
    queries.ask(
        topic, [link](Store &store) { return inspectJob(store, link.entity, link.span->start); },
        [&selection](Inspection item) { selection.reveal(std::move(item)); });
}

} // namespace cpt
