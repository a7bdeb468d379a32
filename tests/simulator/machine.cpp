#include "tests/simulator/machine.h"

#include <algorithm>
#include <stdexcept>

namespace cpt::sim {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t l2Lines = 16'384;
constexpr const char *rescheduleName = "Reschedule";
constexpr const char *timerName = "Timer";
constexpr const char *tickName = "Tick";
constexpr std::int32_t tickPriority = 9;

// Every core has booted by this time.
constexpr Ticks firstActivation = startTime + 200us;
constexpr Ticks finalIdling = 100us;

void require(bool condition, const char *rule)
{
    if (!condition)
        throw std::invalid_argument(rule);
}

Workload checkedAndRanked(Workload workload)
{
    const auto exists = [&](unsigned core) { return core < workload.cores; };

    require(workload.cores >= 1 && workload.cores <= CPT_CORES, "A workload has 1 to 4 cores");
    require(workload.tasks.size() <= maxTasks, "A workload has at most 64 tasks");
    require(workload.duration != never || workload.events != Workload{}.events,
            "A workload needs a duration or a number of events");
    for (const TaskSpec &task : workload.tasks) {
        require(!task.cores.empty() && std::all_of(task.cores.begin(), task.cores.end(), exists),
                "A task needs cores that exist");
        require(!task.loop || workload.tick > 0s, "A task that loops needs a tick");
    }
    for (const IsrSpec &isr : workload.isrs)
        require(exists(isr.core), "An ISR needs a core that exists");
    for (const Burst &burst : workload.bursts)
        require(burst.active > 0s, "A burst needs a length");

    if (workload.tick > 0s) {
        require(workload.bursts.empty(), "A tick cannot stand still");
        workload.isrs.push_back({.name = tickName,
                                 .priority = tickPriority,
                                 .interval = workload.tick + workload.tickDrift,
                                 .work = {300},
                                 .body = {{.kind = Code::Kind::Tick}}});
    }
    std::stable_sort(workload.tasks.begin(), workload.tasks.end(),
                     [](const auto &a, const auto &b) { return a.priority > b.priority; });
    return workload;
}

} // namespace

Machine::Machine(const Workload &workload, const Options &options)
    : m_workload(checkedAndRanked(workload)),
      m_options(options),
      m_random(options.seed),
      m_ledger(workload.cores, options.keepSlices, options.recording),
      m_compiler(m_ledger, m_workload),
      m_l2(l2Lines),
      m_interrupts(wireInterrupts()),
      m_scheduler(m_workload.tasks, firstActivation, m_compiler, m_ledger, m_interrupts),
      m_services(m_workload, m_scheduler, m_interrupts, m_ledger, m_random)
{
    require(options.counters <= counterCount, "There are at most 5 counters");
    for (unsigned core = 0; core < workload.cores; ++core)
        m_cores.emplace_back(
            core, CoreLinks{m_scheduler, m_services, m_interrupts[core], m_l2, m_ledger, m_random});
}

Truth Machine::run(std::span<std::uint8_t> image, StmModel *stm)
{
    startAgent(image, stm);
    announceEntities();
    for (Core &core : m_cores)
        core.start();

    runWhileSourcesLast();
    if (m_workload.tick > 0s) {
        m_now += Ticks(1);
    } else {
        finishJobsUnderWay();
        m_now += finalIdling;
    }
    for (Core &core : m_cores)
        core.stop(m_now);
    m_services.cutJobs(m_now);

    Truth &truth = m_ledger.truth();
    truth.counterNames = counterNames(m_options.counters);
    truth.endNs = toNs(m_now);
    return std::move(truth);
}

std::vector<Interrupts> Machine::wireInterrupts()
{
    const Activity reschedule(m_ledger.entity(EntityKind::Isr, rescheduleName),
                              Compiler::rescheduleIsr());
    const Activity timer(m_ledger.entity(EntityKind::Isr, timerName), Compiler::timerIsr());

    std::vector<Interrupts> interrupts(m_workload.cores, Interrupts(reschedule, timer));
    for (const IsrSpec &isr : m_workload.isrs) {
        const std::size_t entity = m_ledger.entity(EntityKind::Isr, isr.name);
        interrupts[isr.core].addDevice(Activity(entity, m_compiler.deviceIsr(isr)), isr,
                                       isr.name == tickName ? startTime : firstActivation);
    }
    return interrupts;
}

void Machine::startAgent(std::span<std::uint8_t> image, StmModel *stm)
{
    const cpt_setup setup{.memory = image.data(),
                          .bytes = image.size(),
                          .clock_hz = clockHz,
                          .cpu_hz = cpuHz,
                          .stm_port = connectStm(stm),
                          .simulated = true};
    m_cores.front().hardware().select();
    require(cpt_init(&setup) == 0, "The image is too small for a block on each core");

    for (Core &core : m_cores) {
        core.hardware().select();
        core.hardware().chooseCounters(m_options.counters);
        // The agent records anyway, though it finds the clock stuck: calls take no simulated time.
        cpt_start();
    }
}

void Machine::announceEntities()
{
    for (const TaskSpec &task : m_workload.tasks) {
        const std::size_t entity = m_ledger.entity(EntityKind::Task, task.name);
        m_cores[task.cores.front()].hardware().select();
        Recorder(m_ledger).createTask(entity, task.name.c_str(), task.priority);
        cpt_task_timing(m_ledger.agentId(entity), static_cast<std::uint64_t>(task.period.count()),
                        static_cast<std::uint64_t>(task.deadline.count()));
    }

    m_cores.front().hardware().select();
    const auto nameIsr = [&](const char *name, std::int32_t priority) {
        cpt_isr_name(m_ledger.agentId(m_ledger.entity(EntityKind::Isr, name)), name, priority);
    };
    nameIsr(rescheduleName, Interrupts::reschedulePriority);
    nameIsr(timerName, Interrupts::timerPriority);
    for (const IsrSpec &isr : m_workload.isrs)
        nameIsr(isr.name.c_str(), isr.priority);
    cpt_id mutex = 0;
    for (const std::string &name : m_compiler.mutexes())
        cpt_mutex_name(mutex++, name.c_str());
    m_services.createObjects();
    for (const EntityTruth &entity : m_ledger.truth().entities) {
        if (entity.kind == EntityKind::Runnable)
            cpt_runnable_name(entity.agentId, entity.name.c_str());
    }
}

void Machine::runWhileSourcesLast()
{
    const std::vector<Burst> &bursts = m_workload.bursts;
    const Ticks end = startTime + m_workload.duration;
    std::size_t burst = 0;
    Ticks burstEnd = bursts.empty() ? never : firstActivation + bursts.front().active;

    while (m_ledger.truth().events < m_workload.events) {
        Core &core = earliestCore();
        if (core.nextEvent() >= end)
            return;
        if (core.nextEvent() < burstEnd) {
            handleNextEvent(core);
            continue;
        }
        const Ticks silence = bursts[burst].silence;
        postponeSources(silence);
        burst = (burst + 1) % bursts.size();
        burstEnd += silence + bursts[burst].active;
    }
}

void Machine::finishJobsUnderWay()
{
    postponeSources(never);
    const auto busy = [](const Core &core) { return core.nextWork() != never; };
    while (std::any_of(m_cores.begin(), m_cores.end(), busy))
        handleNextEvent(earliestCore());
}

void Machine::postponeSources(Ticks delay)
{
    m_scheduler.postponeReleases(delay);
    for (Interrupts &interrupts : m_interrupts)
        interrupts.postpone(delay);
}

Core &Machine::earliestCore()
{
    return *std::min_element(m_cores.begin(), m_cores.end(), [](const Core &a, const Core &b) {
        return a.nextEvent() < b.nextEvent();
    });
}

void Machine::handleNextEvent(Core &core)
{
    m_now = std::max(core.nextEvent(), m_now + Ticks(1));
    core.handleEvent(m_now);
}

} // namespace cpt::sim
