#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cpt {

/// Holds what one run of a program cost.
struct ChildRun {
    double seconds;
    double cpuSeconds;
    std::uint64_t peakBytes; ///< The peak resident memory.
};

/// Runs a program to its end, with no input, and discards its standard output. Throws
/// std::runtime_error unless it succeeds.
ChildRun runChild(const std::vector<std::string> &command);

/// Says whether a folder in PATH has `program`.
bool isInstalled(const std::string &program);

} // namespace cpt
