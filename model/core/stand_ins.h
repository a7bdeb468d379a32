#pragma once

#include "model/core/catalog.h"

namespace cpt {

/// These ISRs stand for interrupts that a capture shows to have acted, but neither names nor times.
constexpr std::string_view kUnnamedInterrupt = "unnamed interrupt";
constexpr std::string_view kUnnamedSoftirq = "unnamed softirq";
constexpr std::string_view kUnnamedNmi = "unnamed NMI";

/// A recording of one program adds these to the name of a thread outside it. The first is for time
/// that the thread began to use, and the second for a thread that woke or was woken.
constexpr std::string_view kOrOthers = " or others";
constexpr std::string_view kNotRecorded = " (not recorded)";

/// Such a task has no jobs, and the capture does not show its load.
inline bool isOutsideRecording(const Entity &entity)
{
    return entity.kind == EntityKind::Task
        && entity.name.ends_with(entity.osId ? kNotRecorded : kOrOthers);
}

/// A stand-in can wake a task or log an event. Its load is unknown, so it is in no list of lanes.
inline bool isStandIn(const Entity &entity)
{
    if (entity.osId)
        return isOutsideRecording(entity);
    return entity.kind == EntityKind::Isr
        && (entity.name == kUnnamedInterrupt || entity.name == kUnnamedSoftirq
            || entity.name == kUnnamedNmi);
}

} // namespace cpt
