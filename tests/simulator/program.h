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
};

// Holds work followed by an action. The work is never empty, so no two actions share an instant.
struct Step {
    Work work;
    Action action = Action::FinishJob;
    std::size_t operand = 0;
};

using Program = std::vector<Step>;

/// Flattens code into steps, adds the kernel's share, and turns names into numbers. Runnables are
/// entered in the ledger. Throws std::invalid_argument for code that cannot run.
class Compiler {
public:
    /// A task's rank is its place in `tasks`.
    Compiler(Ledger &ledger, const std::vector<TaskSpec> &tasks);

    [[nodiscard]] Program task(const TaskSpec &spec);
    [[nodiscard]] Program deviceIsr(const IsrSpec &spec);
    [[nodiscard]] static Program timerIsr();
    [[nodiscard]] static Program rescheduleIsr();
    [[nodiscard]] static Program boot();

    [[nodiscard]] const std::vector<std::string> &mutexes() const { return m_mutexes; }

private:
    void append(Program &program, const std::vector<Code> &body);
    [[nodiscard]] std::size_t rank(const std::string &task) const;
    std::size_t mutex(const std::string &name);

    Ledger &m_ledger;
    const std::vector<TaskSpec> &m_tasks;
    std::vector<std::string> m_mutexes;
};

} // namespace cpt::sim
