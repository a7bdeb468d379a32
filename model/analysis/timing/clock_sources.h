#pragma once

#include "model/core/stand_ins.h"

namespace cpt {

/// Returns whether an entity's name says that it ends sleeps on behalf of a clock. Where a capture
/// does not say what a task waited for, such an entity is no cause of the wait.
inline bool servesClock(const Entity &entity)
{
    if (entity.kind == EntityKind::Task)
        return entity.name.starts_with("ktimer") || entity.name.starts_with("ksoftirqd");
    const auto holds = [&](std::string_view word) {
        const auto same = [](char own, char wanted) { return toLower(own) == wanted; };
        return std::search(entity.name.begin(), entity.name.end(), word.begin(), word.end(), same)
            != entity.name.end();
    };
    return entity.kind == EntityKind::Isr && (isStandIn(entity) || holds("timer") || holds("tick"));
}

} // namespace cpt
