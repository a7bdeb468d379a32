// Builds workloads of tasks that loop, and gives each task habits that make its jobs hard to see.

#include "tests/simulator/random.h"
#include "tests/simulator/workload.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace cpt::sim {
namespace {

using namespace std::chrono_literals;

constexpr Ticks kernelTick = 500us;

class LoopMaker {
public:
    // A task's usual job takes up to `percent` of its period. If `isCalm`, no job takes longer.
    LoopMaker(std::uint64_t seed, unsigned cores, std::int64_t percent, bool isCalm)
        : m_random(seed), m_percent(percent), m_isCalm(isCalm)
    {
        m_workload.cores = cores;
        m_workload.tick = kernelTick;
    }

    Workload &workload() { return m_workload; }

    void addTask()
    {
        const std::size_t index = m_workload.tasks.size();
        m_task = {.name = fmt::format("T{}", index),
                  .priority = static_cast<std::int32_t>(between(1, 50) * 64 + index),
                  .cores = {static_cast<unsigned>(index % m_workload.cores)}};
        if (m_workload.cores > 1 && oneIn(4))
            m_task.cores.push_back((m_task.cores.front() + 1) % m_workload.cores);
        m_pace = kernelTicks(4, 20);
        chooseLoop();

        const Ticks usual = m_pace * m_percent * pick(30, 100) / 10'000;
        Work work = lasting(usual / 2);
        if (!m_isCalm && oneIn(2)) {
            work.longPath = lasting(m_pace * m_percent * pick(30, 250) / 1000).instructions;
            work.longPathEvery = between(7, 19);
        }
        std::vector<Code> inner{runnable(m_task.name + "_Input", lasting(usual / 4))};
        addHabit(inner, lasting(usual / 4));
        m_task.body = {runnable(m_task.name + "_Cycle", work, inner),
                       runnable(m_task.name + "_Tail", lasting(5us))};
        m_task.deadline = m_pace * (m_isCalm ? pick(60, 100) : pick(30, 130)) / 100;
        m_workload.tasks.push_back(m_task);
        m_paces.push_back(m_pace);
    }

    // Adds a task that now and then suspends the last task, or deletes it.
    void addSupervisor()
    {
        const TaskSpec &victim = m_workload.tasks.back();
        const std::uint64_t every = between(4, 9);
        std::vector<Code> inner{{.kind = Code::Kind::Suspend, .name = victim.name, .every = every},
                                inEvery(every, delay(kernelTicks(2, 16))),
                                {.kind = Code::Kind::Resume, .name = victim.name, .every = every}};
        if (oneIn(3))
            inner = {{.kind = Code::Kind::Delete, .name = victim.name, .every = every + 5}};
        m_workload.tasks.push_back({.name = "Supervisor",
                                    .priority = 4'000,
                                    .cores = {victim.cores.front()},
                                    .period = 21 * kernelTick,
                                    .deadline = 21 * kernelTick,
                                    .body = {runnable("Supervisor_Cycle", lasting(20us), inner),
                                             runnable("Supervisor_Tail", lasting(5us))},
                                    .loop = Loop{.time = 21 * kernelTick}});
    }

private:
    std::uint64_t between(std::uint64_t low, std::uint64_t high)
    {
        return m_random.between(low, high);
    }
    std::int64_t pick(std::uint64_t low, std::uint64_t high)
    {
        return static_cast<std::int64_t>(between(low, high));
    }
    bool oneIn(std::uint64_t cases) { return between(1, cases) == 1; }
    Ticks kernelTicks(std::uint64_t low, std::uint64_t high)
    {
        return pick(low, high) * kernelTick;
    }

    void chooseLoop()
    {
        using enum Loop::Kind;
        constexpr std::array kinds{Period, Period, Period, SkippingPeriod,
                                   Delay,  Input,  Input,  Input};
        Loop loop{.kind = kinds[between(0, kinds.size() - 1)], .time = m_pace};
        loop.worksFirst = loop.kind != Input && oneIn(3);
        if (loop.isPeriodic())
            m_task.period = m_pace;
        if (loop.kind == Input) {
            loop.object = m_task.name + "_In";
            addSender(loop.object);
            loop.time = oneIn(4) ? kernelTicks(4, 20) : 0s;
        }
        if (oneIn(2)) {
            const Ticks length = m_pace * pick(1, m_isCalm ? 10 : 80) / 100;
            loop.startUp = {runnable(m_task.name + "_Init", lasting(length))};
            if (!m_isCalm && oneIn(3))
                loop.startUp.push_back(delay(kernelTicks(1, 10)));
        }
        m_task.loop = loop;
    }

    // Adds the task's input, which an earlier task or a new ISR feeds.
    void addSender(const std::string &object)
    {
        const bool isQueue = !oneIn(3);
        if (!m_workload.tasks.empty() && oneIn(2)) {
            const std::size_t sender = between(0, m_workload.tasks.size() - 1);
            m_pace = m_paces[sender];
            m_workload.objects.push_back({object, isQueue, between(1, 3)});
            std::vector<Code> &code = m_workload.tasks[sender].body.front().inner;
            code.push_back(send(object, oneIn(3) ? kernelTicks(1, 4) : 0s));
            if (oneIn(3)) {
                const bool toFront = isQueue && oneIn(2);
                code.push_back({.kind = toFront ? Code::Kind::SendToFront : Code::Kind::Send,
                                .name = object,
                                .every = between(3, 6)});
            }
            return;
        }
        m_workload.objects.push_back({object, isQueue, between(1, 8)});
        const std::uint64_t repeats = m_isCalm || oneIn(2) ? 0 : between(1, 4);
        const Ticks interval = m_pace * static_cast<std::int64_t>(repeats + 1);
        m_workload.isrs.push_back({.name = m_task.name + "_Rx",
                                   .core = m_task.cores.front(),
                                   .interval = interval / 2,
                                   .jitter = interval,
                                   .work = lasting(3us),
                                   .body = {send(object)},
                                   .repeats = repeats,
                                   .repeatInterval = 40us});
    }

    void addHabit(std::vector<Code> &code, const Work &work)
    {
        const Loop &loop = m_task.loop.value();
        const Code guarded = runnable(m_task.name + "_Shared", work);
        const std::string group = std::to_string(m_workload.tasks.size() / 8);
        // If a task made two waits in turn, only a period could tell which of them ends its job.
        const std::uint64_t every = loop.isPeriodic() ? between(1, 3) : between(3, 5);

        switch (between(0, 6)) {
        case 0:
        case 1:
            addDriver(code, every);
            break;
        case 2:
            // Nothing tells a delay inside a job from the delay that ends it.
            if (loop.kind != Loop::Kind::Delay)
                code.push_back(inEvery(every, delay(kernelTicks(1, 3))));
            break;
        case 3:
            code.push_back(holding("Mutex" + group, {guarded}));
            break;
        case 4: {
            const std::string lock = "Lock" + group;
            if (std::ranges::count(m_workload.objects, lock, &ObjectSpec::name) == 0)
                m_workload.objects.push_back({lock, false, 1, 1});
            code.insert(code.end(), {receive(lock), guarded, send(lock)});
            break;
        }
        case 5:
            code.push_back(inEvery(
                every, lockingScheduler({runnable(guarded.name, lasting(70us * m_percent))})));
            break;
        default:
            break;
        }
    }

    void addDriver(std::vector<Code> &code, std::uint64_t every)
    {
        const std::string isr = m_task.name + "_Dma";
        const std::string done = m_task.name + "_Done";
        m_workload.objects.push_back({done, false});
        m_workload.isrs.push_back({.name = isr,
                                   .priority = 4,
                                   .core = m_task.cores.front(),
                                   .work = lasting(2us),
                                   .body = {send(done)}});
        const Ticks latency = m_pace * pick(2, m_isCalm ? 10 : 35) / 100;
        code.push_back(inEvery(every, request(isr, latency)));
        code.push_back(inEvery(every, receive(done, oneIn(3) ? kernelTicks(1, 4) : 0s)));
    }

    Random m_random;
    std::int64_t m_percent;
    bool m_isCalm;
    Workload m_workload;
    std::vector<Ticks> m_paces;
    TaskSpec m_task; // The task that is being made.
    Ticks m_pace{};  // The usual time from one of its jobs to the next.
};

} // namespace

Workload loopingWorkload(std::uint64_t events)
{
    LoopMaker maker(1, 4, 2, false);
    for (int task = 0; task < 64; ++task)
        maker.addTask();
    maker.workload().events = events;
    return maker.workload();
}

Workload randomLoops(std::uint64_t seed)
{
    Random random(~seed);
    const unsigned cores = random.between(0, 2) == 0 ? 2 : 1;
    LoopMaker maker(seed, cores, 10, random.between(0, 3) == 0);
    for (std::uint64_t tasks = random.between(2, 4) * cores; tasks > 0; --tasks)
        maker.addTask();
    if (random.between(0, 4) == 0)
        maker.addSupervisor();

    Workload &workload = maker.workload();
    workload.duration = 200ms;
    if (random.between(0, 2) == 0) // This is up to 200 parts in a million.
        workload.tickDrift = random.upTo(Ticks(20)) - Ticks(10);
    return workload;
}

} // namespace cpt::sim
