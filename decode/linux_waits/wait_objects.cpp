#include "decode/linux_waits/wait_objects.h"

#include <fmt/format.h>

namespace cpt::kernel {

ObjectId WaitObjects::make(std::string name, ObjectKind kind, std::int64_t owner, int use)
{
    const std::string key = fmt::format("linux {} {} {} {}", name, owner, use, m_boot);
    if (m_firstOwners.try_emplace(name, owner).first->second != owner && owner != 0)
        name += fmt::format(" ({})", owner);
    const std::size_t before = catalog().objects.size();
    const ObjectId id = m_kernel.context().names.object(
        key, {.name = std::move(name), .kind = kind, .isPartlySeen = true});
    m_count += catalog().objects.size() - before;
    return id;
}

EventHead operationOn(ObjectId object, EntityId actor, ObjectOperation operation,
                      ObjectOutcome outcome)
{
    return {.entity = actor,
            .object = object,
            .kind = EventKind::Operation,
            .operation = operation,
            .outcome = outcome};
}

void linkTo(EventHead &event, Time now, const Supply &supply)
{
    if (event.outcome != ObjectOutcome::Done || supply.sender == EntityId::None)
        return;
    event.other = supply.sender;
    event.setDueIn(supply.time - now);
}

ObjectOutcome outcomeOf(std::int64_t result)
{
    constexpr std::int64_t timedOut = -110, timedOutOnMips = -145;
    if (result == timedOut || result == timedOutOnMips)
        return ObjectOutcome::TimedOut;
    return result < 0 ? ObjectOutcome::Failed : ObjectOutcome::Done;
}

} // namespace cpt::kernel
