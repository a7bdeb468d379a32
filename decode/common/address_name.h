#pragma once

#include "model/core/ids.h"
#include "model/core/objects.h"

#include <fmt/format.h>

#include <algorithm>

namespace cpt {

/// Returns the name of an object that is known only by its address, such as "Queue 0x20000040".
inline std::string addressName(ObjectKind kind, std::uint64_t address)
{
    std::string word(kObjectKindNames[indexOf(kind)]);
    std::replace(word.begin(), word.end(), '-', ' ');
    word.front() = static_cast<char>(word.front() - 'a' + 'A');
    return fmt::format("{} {:#x}", word, address);
}

} // namespace cpt
