#pragma once

#include "tests/simulator/ledger.h"
#include "tests/simulator/workload.h"

#include <cstddef>
#include <string>
#include <vector>

namespace cpt::sim {

enum class Action {
    EnterRunnable, // The operand is an entity.
    ExitRunnable,
    Activate, // The operand is a task's rank.
    Lock,     // The operand is a mutex.
    Unlock,
    FinishJob,
    ActivateDueTasks,
    ChooseTask, // Occurs only in an ISR.
    LeaveIsr,
    FinishBoot,
    // Services performs the rest.
    Nothing,
    StartLoop,
    AwaitLoop,
    Send, // The operand is an object.
    SendToFront,
    Receive,
    Delay,
    Request, // The operand is an ISR's entity.
    LockScheduler,
    UnlockScheduler,
    Suspend, // The operand is a task's rank.
    Resume,
    Delete,
    Tick,
};

// Holds work followed by an action. The work is never empty, so no two actions share an instant.
struct Step {
    Work work;
    Action action = Action::FinishJob;
    std::size_t operand = 0;
    // These are as in Code.
    Ticks time{};
    std::uint64_t every = 1;
    bool marksJob = false;
    bool isStartUp = false; // The steps up to the last with this flag run only once.
};

using Program = std::vector<Step>;

/// Flattens code into steps, adds the kernel's share, and turns names into numbers. Runnables are
/// entered in the ledger. Throws std::invalid_argument for code that cannot run.
class Compiler {
public:
    /// A task's rank is its place in the workload, which must outlive this object.
    Compiler(Ledger &ledger, const Workload &workload);

    [[nodiscard]] Program task(const TaskSpec &spec);
    [[nodiscard]] Program deviceIsr(const IsrSpec &spec);
    [[nodiscard]] static Program timerIsr();
    [[nodiscard]] static Program rescheduleIsr();
    [[nodiscard]] static Program boot();

    [[nodiscard]] const std::vector<std::string> &mutexes() const { return m_mutexes; }

private:
    void append(Program &program, const std::vector<Code> &body);
    void append(Program &program, const Code &code);
    std::size_t mutex(const std::string &name);

    Ledger &m_ledger;
    const Workload &m_workload;
    std::vector<std::string> m_mutexes;
};

} // namespace cpt::sim
