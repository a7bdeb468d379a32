#include "decode/agent/interval.h"

#include <utility>

namespace cpt::agent {

bool Interval::reachesEndIn(std::span<const Record> records)
{
    for (const Record &record : records) {
        const std::uint64_t elapsed =
            ticksBetween(std::exchange(m_since, record.ticks), record.ticks);
        running += m_isRunning ? elapsed : 0;
        const auto &arguments = record.arguments;
        if (record.tag == CPT_TAG_OFF_CPU) {
            absent += arguments[0];
            blocked = blocked && arguments[1] > 0 ? std::optional(*blocked + arguments[1] - 1)
                                                  : std::nullopt;
            blocks |= arguments[1] != 1;
            switches += arguments[2];
        } else if (record.tag != CPT_TAG_THREAD_STATE) {
            end = record;
            return true;
        } else if (arguments[0] == CPT_THREAD_LOST) {
            return true;
        } else {
            m_isRunning = arguments[0] == CPT_THREAD_RUNNING;
            blocks |= arguments[0] == CPT_THREAD_BLOCKED;
            switches += m_isRunning ? 1 : 0;
        }
    }
    return false;
}

} // namespace cpt::agent
