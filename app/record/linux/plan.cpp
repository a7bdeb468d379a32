#include "app/record/linux/plan.h"

#include "app/record/function_finder.h"
#include "app/record/linux/closing.h"
#include "model/core/counts.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"
#include "model/core/text.h"

#include <cerrno>
#include <ctime>
#include <fstream>

#include <sched.h>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace cpt::record {
namespace {

std::string kernelSetting(const std::string &name)
{
    std::string value = "?";
    std::ifstream("/proc/sys/kernel/" + name) >> value;
    return value;
}

bool isInContainer()
{
    constexpr ino_t firstNamespace = 0xEFFFFFFC; // The kernel fixes this number.
    struct stat status {};
    return stat("/proc/self/ns/pid", &status) == 0 && status.st_ino != firstNamespace;
}

perf_event_attr attributesOf(const Plan &plan, std::uint32_t type, std::uint64_t config)
{
    perf_event_attr attributes{};
    attributes.size = sizeof attributes;
    attributes.type = type;
    attributes.config = config;
    attributes.sample_type =
        PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_CPU;
    attributes.sample_id_all = true;
    attributes.use_clockid = true;
    attributes.clockid = CLOCK_MONOTONIC;
    attributes.disabled = true;
    attributes.exclude_kernel = !plan.seesKernel;
    attributes.exclude_hv = !plan.seesKernel;
    return attributes;
}

void reportUnavailable(Plan &plan, const PerfEvent &event, int error)
{
    // For an event that it does not have, the kernel says "No such file or directory".
    const int reason = error == ENOENT ? EOPNOTSUPP : error;
    if (!event.optional && std::ranges::none_of(plan.problems, [&](const Problem &known) {
            return known.kind == ProblemKind::EventUnavailable
                && known.arguments.front() == event.name;
        }))
        plan.problems.push_back(
            {ProblemKind::EventUnavailable, {event.name, std::generic_category().message(reason)}});
}

void chooseCounters(Plan &plan, const RequestedEvents &requested, pid_t pid)
{
    // A thread's own counters stand for a CPU's here, since the hardware takes the same groups.
    Plan trial{.counting = plan.counting == Counting::Cpus ? Counting::Threads : plan.counting};
    Descriptor leader = openEvent(trial.leader(), pid, kAnyCpu);
    if (!leader && errno == EINVAL && plan.counting == Counting::Inherited) {
        plan.counting = trial.counting = Counting::Threads; // Linux before 6.12 refuses this.
        leader = openEvent(trial.leader(), pid, kAnyCpu);
    }
    if (!leader)
        throw cannotRecord(errno);

    // The kernel refuses a member that would make the group too large for the hardware.
    std::vector<Descriptor> members;
    for (const PerfEvent &event : requested.counters) {
        if (members.size() == kMaxCounters) {
            plan.problems.push_back(
                {ProblemKind::TooManyCounters, {event.name, std::to_string(kMaxCounters)}});
            return;
        }
        if (Descriptor member = openEvent(trial.member(event), pid, kAnyCpu, leader.get())) {
            members.push_back(std::move(member));
            plan.counters.push_back(event);
        } else {
            reportUnavailable(plan, event, errno);
        }
    }
}

void chooseSamplers(Plan &plan, const RequestedEvents &requested, pid_t pid)
{
    const auto highestHertz = parseDigits(kernelSetting("perf_event_max_sample_rate"));
    for (Sampler sampler : requested.samplers) {
        if (sampler.isFrequency)
            sampler.rate = std::min(sampler.rate, highestHertz.value_or(sampler.rate));
        // The kernel's clocks fire no more often than this, whatever they are asked.
        constexpr std::uint64_t shortestNs = 10'000;
        if (!sampler.isFrequency && sampler.event.name.ends_with("-clock"))
            sampler.rate = std::max(sampler.rate, shortestNs);
        if (openEvent(plan.sampler(sampler), pid, kAnyCpu))
            plan.samplers.push_back(sampler);
        else
            reportUnavailable(plan, sampler.event, errno);
    }
}

/// The kernel gives a sleeping thread's own events no wake-up, so tracing needs those of the CPUs.
void chooseTracepoints(Plan &plan, const Request &request)
{
    Tracefs tracefs(request.pid != 0, request.wholeSystem);
    std::string reason = tracefs.whyUnusable;
    if (reason.empty())
        plan.trial =
            openEvent(plan.tracepoint(tracefs.tracepoints.front()), kAnyThread, sched_getcpu());
    if (reason.empty() && !plan.trial) {
        const int error = errno;
        reason = "perf_event_open: " + std::generic_category().message(error);
    }
    if (!reason.empty() && request.wholeSystem)
        throw Failure(ErrorCode::CannotTraceSystem, {reason});
    if (!reason.empty())
        return plan.problems.push_back({ProblemKind::TracingUnavailable, {reason}});

    plan.tracepoints = std::move(tracefs.tracepoints);
    plan.stateLetters = std::move(tracefs.stateLetters);
    std::string missing;
    for (const std::string &name : tracefs.missing)
        missing.append(missing.empty() ? "" : ", ").append(name);
    if (!missing.empty())
        plan.problems.push_back({ProblemKind::TracepointsMissing, {missing}});
}

void chooseFunctions(Plan &plan, const Request &request)
{
    for (const FoundFunction &found : findFunctions(request.functions, request)) {
        std::error_code error;
        const Path target = std::filesystem::read_symlink(found.file, error);
        const std::string module = (error ? found.file : target).filename().string();
        plan.functions.push_back(
            {found.name, found.file, found.offset, module.substr(0, module.rfind(" (deleted)"))});
    }
    if (!(std::ifstream("/sys/bus/event_source/devices/uprobe/type") >> plan.probeType))
        throw Failure(ErrorCode::CannotProbe,
                      {request.functions.front(), std::generic_category().message(EOPNOTSUPP)});
}

/// A CPU's probe would stop every process that runs the function, and none can be inherited.
Counting countingFor(const Plan &plan, const Request &request)
{
    if (request.wholeSystem || (!plan.tracepoints.empty() && plan.functions.empty()))
        return Counting::Cpus;
    if (!plan.functions.empty() || (plan.seesKernel && (request.forcesPtrace || request.pid != 0)))
        return Counting::Threads;
    return Counting::Inherited;
}

void readGroupInSamples(perf_event_attr &attributes)
{
    attributes.sample_period = 1;
    attributes.sample_type |= PERF_SAMPLE_READ;
    attributes.read_format = PERF_FORMAT_GROUP;
}

} // namespace

perf_event_attr Plan::silent() const
{
    return attributesOf(*this, PERF_TYPE_SOFTWARE, PERF_COUNT_SW_DUMMY);
}

perf_event_attr Plan::sideband() const
{
    perf_event_attr attributes = silent();
    attributes.inherit = true;
    attributes.context_switch = counting != Counting::Cpus;
    attributes.task = true;
    attributes.comm = true;
    attributes.comm_exec = true;
    // The mappings also tell a 32-bit program, whose system calls have other numbers.
    attributes.mmap = !samplers.empty() || !tracepoints.empty();
    return attributes;
}

perf_event_attr Plan::leader() const
{
    perf_event_attr attributes = counting == Counting::Cpus
        ? tracepoint(tracepoints.front())
        : attributesOf(*this, PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CONTEXT_SWITCHES);
    attributes.inherit = counting == Counting::Inherited;
    readGroupInSamples(attributes);
    // Taking turns with other users of the hardware would count only part of a slice.
    attributes.pinned = true;
    return attributes;
}

perf_event_attr Plan::member(const PerfEvent &event) const
{
    perf_event_attr attributes = attributesOf(*this, event.type, event.config);
    attributes.disabled = false; // A member is enabled with its leader.
    attributes.inherit = counting == Counting::Inherited;
    attributes.inherit_stat = counting == Counting::Inherited;
    attributes.read_format = PERF_FORMAT_TOTAL_TIME_RUNNING;
    return attributes;
}

perf_event_attr Plan::probe(const ProbedFunction &function, bool atReturn) const
{
    perf_event_attr attributes = attributesOf(*this, probeType, atReturn ? 1 : 0);
    attributes.disabled = false;
    attributes.uprobe_path = reinterpret_cast<std::uintptr_t>(function.file.c_str());
    attributes.probe_offset = function.offset;
    readGroupInSamples(attributes);
    return attributes;
}

perf_event_attr Plan::tracepoint(const Tracepoint &wanted) const
{
    perf_event_attr attributes = attributesOf(*this, PERF_TYPE_TRACEPOINT, wanted.id);
    attributes.inherit = wanted.scope == Tracepoint::Scope::Threads;
    attributes.sample_period = 1;
    attributes.sample_type |= PERF_SAMPLE_RAW;
    // Each field costs the program time. The ring tells the CPU, and the raw data the thread.
    attributes.sample_type &= ~std::uint64_t{PERF_SAMPLE_CPU};
    if (omitsThread(wanted))
        attributes.sample_type &= ~std::uint64_t{PERF_SAMPLE_TID};
    return attributes;
}

perf_event_attr Plan::sampler(const Sampler &wanted) const
{
    perf_event_attr attributes = attributesOf(*this, wanted.event.type, wanted.event.config);
    attributes.inherit = true;
    attributes.freq = wanted.isFrequency;
    attributes.sample_period = wanted.rate; // This is in a union with the frequency.
    attributes.sample_type |= PERF_SAMPLE_CALLCHAIN;
    // With a fixed period, this field would make a software event sample every time.
    if (wanted.isFrequency)
        attributes.sample_type |= PERF_SAMPLE_PERIOD;
    attributes.exclude_callchain_kernel = !seesKernel;
    return attributes;
}

Plan makePlan(const Request &request, const RequestedEvents &requested, pid_t pid)
{
    Plan plan{.wholeSystem = request.wholeSystem, .isInContainer = isInContainer()};
    if (!request.functions.empty())
        chooseFunctions(plan, request);
    if (request.wholeSystem || !(request.switchesOnly || request.forcesPtrace))
        chooseTracepoints(plan, request);
    plan.seesKernel = static_cast<bool>(openEvent(plan.sideband(), pid, kAnyCpu));
    plan.counting = countingFor(plan, request);
    if (plan.seesKernel) {
        chooseCounters(plan, requested, pid);
    } else if (openEvent(plan.sideband(), pid, kAnyCpu)) {
        // Switches happen in the kernel, so the leader would never fire.
        plan.problems.push_back(
            {ProblemKind::CountersNeedPrivilege, {kernelSetting("perf_event_paranoid")}});
    } else {
        throw cannotRecord(errno);
    }
    chooseSamplers(plan, requested, pid);
    if (!plan.seesKernel && !plan.samplers.empty())
        plan.problems.push_back({ProblemKind::KernelNotSampled});
    return plan;
}

std::uint64_t nowNs()
{
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return static_cast<std::uint64_t>(now.tv_sec) * kNsPerSecond
        + static_cast<std::uint64_t>(now.tv_nsec);
}

Descriptor openEvent(perf_event_attr attributes, pid_t pid, int cpu, int leader)
{
    return Descriptor(static_cast<int>(syscall(SYS_perf_event_open, &attributes, pid, cpu, leader,
                                               PERF_FLAG_FD_CLOEXEC)),
                      closeInBackground);
}

Failure cannotRecord(int error, const std::string &prefix)
{
    return Failure(
        ErrorCode::CannotRecord,
        {prefix + std::generic_category().message(error), kernelSetting("perf_event_paranoid")});
}

} // namespace cpt::record
