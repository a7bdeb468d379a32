#pragma once

#include "decode/common/format.h"

#include <set>

namespace cpt::btf {

/// BTF does not say which tasks are idleness. A name such as "IDLE1" suggests it, unless the rows
/// or the user say otherwise.
class IdleDetector {
public:
    IdleDetector(const Input &input, DecodeContext &context) : m_input(input), m_context(context) {}

    /// Reports what the user did not decide. A kernel that is known to have idle tasks, as FreeRTOS
    /// is, needs no look at the rows.
    bool isIdle(const std::string &name, bool kernelHasIdleTasks);

private:
    struct Evidence {
        std::set<std::string, std::less<>> workers; ///< they have jobs, or are woken
        bool showsIdlenessAsGaps = false;
    };

    Evidence gather() const;

    const Input &m_input;
    DecodeContext &m_context;
    std::optional<Evidence> m_evidence;
    StringMap<bool> m_judged;
};

} // namespace cpt::btf
