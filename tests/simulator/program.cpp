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
// This outlasts the difference between the cores' boots, so no task is woken on a booting core.
constexpr Work taskEntry{5'000};

template <typename Spec>
std::size_t placeOf(const std::string &name, const std::vector<Spec> &specs)
{
    const auto found = std::find_if(specs.begin(), specs.end(),
                                    [&](const Spec &spec) { return spec.name == name; });
    if (found == specs.end())
        throw std::invalid_argument("The workload has nothing named " + name);
    return static_cast<std::size_t>(found - specs.begin());
}

Program withIsrEnding(Program program, const Work &lastWork)
{
    program.push_back({lastWork, Action::ChooseTask});
    program.push_back({isrEpilogue, Action::LeaveIsr});
    return program;
}

} // namespace

Compiler::Compiler(Ledger &ledger, const Workload &workload)
    : m_ledger(ledger), m_workload(workload)
{
}

Program Compiler::task(const TaskSpec &spec)
{
    Program program;
    Step ending{systemCall, Action::FinishJob};
    if (const std::optional<Loop> &loop = spec.loop) {
        const bool takesInput = loop->kind == Loop::Kind::Input;
        ending = {systemCall, Action::AwaitLoop,
                  takesInput ? placeOf(loop->object, m_workload.objects) : 0, loop->time};
        program.push_back({taskEntry, Action::Nothing});
        append(program, loop->startUp);
        program.push_back({call, Action::StartLoop});
        if (!loop->worksFirst)
            program.push_back(ending);
        program.back().isStartUp = true;
    }
    append(program, spec.body);
    program.push_back(ending);
    return program;
}

Program Compiler::deviceIsr(const IsrSpec &spec)
{
    Program program;
    append(program, spec.body);
    // An activity always runs its first step in its first pass.
    if (!program.empty() && program.front().every != 1)
        program.insert(program.begin(), {call, Action::Nothing});
    const auto waits = [](const Step &step) {
        return step.action == Action::Lock || step.action == Action::Receive
            || step.action == Action::Delay;
    };
    if (std::any_of(program.begin(), program.end(), waits))
        throw std::invalid_argument("The ISR " + spec.name + " cannot wait");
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
        const std::size_t first = program.size();
        append(program, code);
        for (std::size_t step = first; step < program.size(); ++step)
            program[step].every *= code.every;
    }
}

void Compiler::append(Program &program, const Code &code)
{
    const auto callKernel = [&](Action action, std::size_t operand = 0) {
        program.push_back({systemCall, action, operand, code.time});
    };

    switch (code.kind) {
    case Code::Kind::Runnable: {
        const std::size_t entity = m_ledger.entity(EntityKind::Runnable, code.name);
        program.push_back({call, Action::EnterRunnable, entity, {}, 1, code.marksJob});
        append(program, code.inner);
        program.push_back({code.work, Action::ExitRunnable, entity, {}, 1, code.marksJob});
        break;
    }
    case Code::Kind::CriticalSection:
        callKernel(Action::Lock, mutex(code.name));
        append(program, code.inner);
        callKernel(Action::Unlock, mutex(code.name));
        break;
    case Code::Kind::SchedulerLock:
        callKernel(Action::LockScheduler);
        append(program, code.inner);
        callKernel(Action::UnlockScheduler);
        break;
    case Code::Kind::Activation:
        return callKernel(Action::Activate, placeOf(code.name, m_workload.tasks));
    case Code::Kind::Send:
        return callKernel(Action::Send, placeOf(code.name, m_workload.objects));
    case Code::Kind::SendToFront:
        return callKernel(Action::SendToFront, placeOf(code.name, m_workload.objects));
    case Code::Kind::Receive:
        return callKernel(Action::Receive, placeOf(code.name, m_workload.objects));
    case Code::Kind::Delay:
        return callKernel(Action::Delay);
    case Code::Kind::Request:
        return callKernel(Action::Request, m_ledger.entity(EntityKind::Isr, code.name));
    case Code::Kind::Suspend:
        return callKernel(Action::Suspend, placeOf(code.name, m_workload.tasks));
    case Code::Kind::Resume:
        return callKernel(Action::Resume, placeOf(code.name, m_workload.tasks));
    case Code::Kind::Delete:
        return callKernel(Action::Delete, placeOf(code.name, m_workload.tasks));
    case Code::Kind::Tick:
        return callKernel(Action::Tick);
    }
}

std::size_t Compiler::mutex(const std::string &name)
{
    auto found = std::find(m_mutexes.begin(), m_mutexes.end(), name);
    if (found == m_mutexes.end())
        found = m_mutexes.insert(found, name);
    return static_cast<std::size_t>(found - m_mutexes.begin());
}

} // namespace cpt::sim
