#pragma once

#include "model/core/catalog.h"

#include <utility>

namespace cpt {

constexpr std::size_t kMaxFormerNames = 16;

/// Gives a thread its new name. If it `answeredTo` the old name, rules for that name still find it.
inline void renameThread(Entity &thread, std::string_view name, bool answeredTo)
{
    std::string old = std::exchange(thread.name, cleanName(name));
    if (answeredTo && thread.formerNames.size() < kMaxFormerNames)
        thread.formerNames.push_back(std::move(old));
    std::erase(thread.formerNames, thread.name);
}

} // namespace cpt
