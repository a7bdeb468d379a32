#pragma once

#include "app/record/record.h"

#include <unordered_map>
#include <utility>

namespace cpt::record {

/// Follows which of the program's threads wait for each CPU. Meanwhile that CPU's switches between
/// other threads concern the program, since they say who kept it waiting.
class ReadyThreads {
public:
    /// Takes a Wake of one of the program's threads.
    void wake(const Record &record) { add(record.idAt(0), record.idAt(2)); }

    /// Takes any Switch, and says whether a thread was waiting for its CPU.
    bool follow(const Record &record, bool leavesProgram)
    {
        const bool wasWaitedFor = m_counts[record.cpu] > 0;
        remove(record.idAt(NextTid));
        if (leavesProgram && isWaitingState(record.values[PrevState]))
            remove(record.idAt(PrevTid));
        else if (leavesProgram)
            add(record.idAt(PrevTid), record.cpu);
        // A CPU that goes idle has handed its ready threads to others.
        if (record.values[NextTid] == 0 && std::exchange(m_counts[record.cpu], 0) > 0)
            std::erase_if(m_cpuOf, [&](const auto &each) { return each.second == record.cpu; });
        return wasWaitedFor;
    }

private:
    void add(std::uint32_t tid, std::uint32_t cpu)
    {
        remove(tid);
        m_cpuOf[tid] = cpu;
        ++m_counts[cpu];
    }

    void remove(std::uint32_t tid)
    {
        if (const auto thread = m_cpuOf.extract(tid))
            --m_counts[thread.mapped()];
    }

    std::unordered_map<std::uint32_t, std::uint32_t> m_cpuOf; ///< By thread.
    std::unordered_map<std::uint32_t, int> m_counts;          ///< By CPU.
};

} // namespace cpt::record
