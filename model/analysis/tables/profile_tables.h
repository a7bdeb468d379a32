#pragma once

#include "model/analysis/profile/profile.h"

namespace cpt {

/// Each function's own weight, and its total with all that it calls; a recursive call counts once.
struct FunctionWeights {
    std::size_t function = 0;
    std::uint64_t self = 0;
    std::uint64_t total = 0;
};

/// Highest own weight first. A task is among them only for what lies in none of its functions.
std::vector<FunctionWeights> hotFunctions(const Profile &profile);

/// A row for each of `functions`.
ResultTable functionsTable(const Profile &profile, std::span<const FunctionWeights> functions);

/// Who calls a function and whom it calls, and how much of its total passes through each.
struct CallRelation {
    std::size_t function = 0;
    bool isCaller = false;
    std::uint64_t total = 0;
};
std::vector<CallRelation> relativesOf(const Profile &profile, std::size_t function);
ResultTable relativesTable(const Profile &profile, std::span<const CallRelation> relatives);

ResultTable linesTable(const Profile &profile);

/// The heaviest function of that name. Throws Failure if there is none.
std::size_t functionNamed(const Profile &profile, const std::string &name);

/// A line for each call chain, "task;outer;inner 123", as flame graph tools read them.
std::string foldedStacks(const Profile &profile);

} // namespace cpt
