#include "app/record/linux/sieve.h"

#include "app/record/linux/calls.h"

#include <utility>

namespace cpt::record {

Sieve::Sieve(Spool &spool, Findings &findings, const Plan &plan)
    : m_spool(spool), m_findings(findings), m_keepsAll(plan.wholeSystem)
{
    if (plan.isInContainer && !plan.tracepoints.empty()) {
        findings.localIds.emplace();
        m_keepsAll = true; // A thread's other id is not known until it has run.
    }
}

void Sieve::add(const Record &record)
{
    if (m_holdsEntry && record.kind == RecordKind::CallReturn && record.tid == m_entry.tid) {
        m_holdsEntry = false;
        return;
    }
    flush();
    if (record.root != 0)
        admit(record.tid); // Its Fork may have been lost.
    if (m_findings.localIds && record.kernelTid != 0 && static_cast<std::int32_t>(record.tid) > 0)
        (*m_findings.localIds)[record.kernelTid] = record.tid;

    switch (record.kind) {
    case RecordKind::CallEntry:
        m_holdsEntry = callNumbered(record.values[0]).kind == CallClass::Other;
        if (m_holdsEntry) {
            m_entry = record;
            return;
        }
        break;
    case RecordKind::Timer:
        m_findings.timerFunctions.try_emplace(record.values[Function]);
        break;
    case RecordKind::Switch:
        if (const bool isWaitedFor =
                m_ready.follow(record, m_threads.contains(record.idAt(PrevTid)));
            !isWaitedFor && !concernsProgram(record)) {
            m_lastSwitch[record.cpu] = record;
            return;
        }
        m_lastSwitch[record.cpu].values.clear();
        break;
    case RecordKind::Wake:
    case RecordKind::Boost:
    case RecordKind::Signal:
        if (!concernsProgram(record))
            return;
        if (record.kind == RecordKind::Wake && m_threads.contains(record.idAt(0)))
            m_ready.wake(record);
        if (Record &last = m_lastSwitch[record.cpu]; !last.values.empty()) {
            m_spool.add(last);
            last.values.clear();
        }
        break;
    default:
        break;
    }
    m_spool.add(record);
}

void Sieve::flush()
{
    if (std::exchange(m_holdsEntry, false))
        m_spool.add(m_entry);
}

bool Sieve::concernsProgram(const Record &record) const
{
    const std::uint32_t other =
        record.kind == RecordKind::Switch ? record.idAt(NextTid) : record.tid;
    return m_keepsAll || m_threads.contains(record.idAt(0)) || m_threads.contains(other);
}

} // namespace cpt::record
