#pragma once

#include "decode/common/format.h"

#include <set>

namespace cpt::btf {

/// Decides which tasks are idle tasks, since BTF does not say. A name such as "IDLE1" suggests an
/// idle task, unless the rows or the user say otherwise.
class IdleDetector {
public:
    IdleDetector(const Input &input, DecodeContext &context) : m_input(input), m_context(context) {}

    /// Returns whether `name` is an idle task, and reports any decision that was not the user's.
    /// The rows are not examined for a kernel known to have idle tasks, such as FreeRTOS.
    bool isIdle(const std::string &name, bool kernelHasIdleTasks);

private:
    struct Evidence {
        std::set<std::string, std::less<>> workers; ///< Tasks that have jobs or are woken.
        bool showsIdlenessAsGaps = false;
    };

    Evidence gather() const;

    const Input &m_input;
    DecodeContext &m_context;
    std::optional<Evidence> m_evidence;
    StringMap<bool> m_judged;
};

} // namespace cpt::btf
