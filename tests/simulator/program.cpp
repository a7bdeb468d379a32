#include "tests/simulator/program.h"

#include <algorithm>
#include <stdexcept>

namespace cpt::sim {
namespace {

constexpr Work call{60};
constexpr Work systemCall{350};
constexpr Work timerHandling{1'800};
constexpr Work isrEpilogue{150};
constexpr Work bootCode{30'000};

Program withIsrEnding(Program program, const Work &lastWork)
{
    program.push_back({lastWork, Action::ChooseTask});
    program.push_back({isrEpilogue, Action::LeaveIsr});
    return program;
}

} // namespace

Compiler::Compiler(Ledger &ledger, const std::vector<TaskSpec> &tasks)
    : m_ledger(ledger), m_tasks(tasks)
{
}

Program Compiler::task(const TaskSpec &spec)
{
    Program program;
    append(program, spec.body);
    program.push_back({systemCall, Action::FinishJob});
    return program;
}

Program Compiler::deviceIsr(const IsrSpec &spec)
{
    Program program;
    append(program, spec.body);
    const auto locks = [](const Step &step) { return step.action == Action::Lock; };
    if (std::any_of(program.begin(), program.end(), locks))
        throw std::invalid_argument("The ISR " + spec.name + " cannot wait for a mutex");
    return withIsrEnding(std::move(program), spec.work);
}

Program Compiler::timerIsr()
{
    return withIsrEnding({{timerHandling, Action::ActivateDueTasks}}, systemCall);
}

Program Compiler::rescheduleIsr()
{
    return withIsrEnding({}, systemCall);
}

Program Compiler::boot()
{
    return {{bootCode, Action::FinishBoot}};
}

void Compiler::append(Program &program, const std::vector<Code> &body)
{
    for (const Code &code : body) {
        switch (code.kind) {
        case Code::Kind::Runnable: {
            const std::size_t entity = m_ledger.entity(EntityKind::Runnable, code.name);
            program.push_back({call, Action::EnterRunnable, entity});
            append(program, code.inner);
            program.push_back({code.work, Action::ExitRunnable, entity});
            break;
        }
        case Code::Kind::CriticalSection:
            program.push_back({systemCall, Action::Lock, mutex(code.name)});
            append(program, code.inner);
            program.push_back({systemCall, Action::Unlock, mutex(code.name)});
            break;
        case Code::Kind::Activation:
            program.push_back({systemCall, Action::Activate, rank(code.name)});
            break;
        }
    }
}

std::size_t Compiler::rank(const std::string &task) const
{
    const auto found = std::find_if(m_tasks.begin(), m_tasks.end(),
                                    [&](const TaskSpec &spec) { return spec.name == task; });
    if (found == m_tasks.end())
        throw std::invalid_argument("There is no task " + task + " to activate");
    return static_cast<std::size_t>(found - m_tasks.begin());
}

std::size_t Compiler::mutex(const std::string &name)
{
    auto found = std::find(m_mutexes.begin(), m_mutexes.end(), name);
    if (found == m_mutexes.end())
        found = m_mutexes.insert(found, name);
    return static_cast<std::size_t>(found - m_mutexes.begin());
}

} // namespace cpt::sim
