#pragma once

#include "app/record/linux/descriptor.h"
#include "app/record/record.h"
#include "app/record/recorder.h"

namespace cpt::record {

bool isRealTime(pid_t tid);

/// Looks at a running process that is not our child, and never stops or signals it.
class Process {
public:
    /// Takes the id of any of its threads. Throws Failure if there is none.
    explicit Process(pid_t tid);

    pid_t pid() const { return m_pid; }

    /// Returns a descriptor that becomes readable at the process's end, or -1 before Linux 5.3.
    int descriptor() const { return m_handle.get(); }

    /// Returns the threads that have not ended.
    std::vector<pid_t> threads() const;

    /// Gives `sink` a Rename for each thread and a Map for each mapping of code, all dated `ns`.
    void describe(std::uint64_t ns, const RecordSink &sink) const;

    /// Returns nothing while the process lives.
    std::optional<Ending> ending() const;

    Failure cannotAttach(const std::string &reason) const;

private:
    std::optional<int> statusOnceReaped() const;

    pid_t m_pid;
    Path m_folder;
    Descriptor m_handle;
    Descriptor m_stat; ///< Unlike the path, this never comes to mean another process.
    bool m_showsStatus = false;
};

} // namespace cpt::record
