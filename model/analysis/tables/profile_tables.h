#pragma once

#include "model/analysis/profile/profile.h"

namespace cpt {

/// Holds a function's own weight, and its total with its callees. A recursive call counts once.
struct FunctionWeights {
    std::size_t function = 0;
    std::uint64_t self = 0;
    std::uint64_t total = 0;
};

/// Returns functions by own weight, highest first. A task appears only for weight in no function.
std::vector<FunctionWeights> hotFunctions(const Profile &profile);

/// Returns a row for each of `functions`.
ResultTable functionsTable(const Profile &profile, std::span<const FunctionWeights> functions);

/// Holds a caller or callee of a function, and how much of the function's total passes through it.
struct CallRelation {
    std::size_t function = 0;
    bool isCaller = false;
    std::uint64_t total = 0;
};
std::vector<CallRelation> relativesOf(const Profile &profile, std::size_t function);
ResultTable relativesTable(const Profile &profile, std::span<const CallRelation> relatives);

ResultTable linesTable(const Profile &profile);

/// Returns the function with this full or short name, or else the heaviest that has it apart from
/// its parameters and template arguments. Throws Failure if there is none.
std::size_t functionNamed(const Profile &profile, const std::string &name);

/// Returns a line for each call chain, such as "task;outer;inner 123", for flame graph tools.
std::string foldedStacks(const Profile &profile);

} // namespace cpt
