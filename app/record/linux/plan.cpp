#include "app/record/linux/plan.h"

#include "model/core/counts.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"
#include "model/core/text.h"

#include <cerrno>
#include <ctime>
#include <fstream>

#include <sys/syscall.h>

namespace cpt::record {
namespace {

std::string kernelSetting(const std::string &name)
{
    std::string value = "?";
    std::ifstream("/proc/sys/kernel/" + name) >> value;
    return value;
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
    attributes.inherit = plan.inherits;
    attributes.disabled = true;
    attributes.enable_on_exec = true;
    attributes.exclude_kernel = !plan.seesKernel;
    attributes.exclude_hv = !plan.seesKernel;
    return attributes;
}

void reportUnavailable(Plan &plan, const PerfEvent &event, int error)
{
    // For an event that it does not have, the kernel says "No such file or directory".
    const int reason = error == ENOENT ? EOPNOTSUPP : error;
    if (!event.optional && std::ranges::none_of(plan.problems, [&](const Problem &known) {
            return known.arguments.front() == event.name;
        }))
        plan.problems.push_back(
            {ProblemKind::EventUnavailable, {event.name, std::generic_category().message(reason)}});
}

void chooseCounters(Plan &plan, const RequestedEvents &requested, pid_t pid)
{
    Descriptor leader = openEvent(plan.leader(), pid, kAnyCpu);
    if (!leader && errno == EINVAL && plan.inherits) { // Linux before 6.12 refuses this.
        plan.inherits = false;
        leader = openEvent(plan.leader(), pid, kAnyCpu);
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
        if (Descriptor member = openEvent(plan.member(event), pid, kAnyCpu, leader.get())) {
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

} // namespace

perf_event_attr Plan::sideband() const
{
    perf_event_attr attributes = attributesOf(*this, PERF_TYPE_SOFTWARE, PERF_COUNT_SW_DUMMY);
    attributes.context_switch = true;
    attributes.task = true;
    attributes.comm = true;
    attributes.comm_exec = true;
    attributes.mmap = !samplers.empty();
    return attributes;
}

perf_event_attr Plan::leader() const
{
    perf_event_attr attributes =
        attributesOf(*this, PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CONTEXT_SWITCHES);
    attributes.sample_period = 1;
    attributes.sample_type |= PERF_SAMPLE_READ;
    attributes.read_format = PERF_FORMAT_GROUP;
    // Taking turns with other users of the hardware would count only part of a slice.
    attributes.pinned = true;
    return attributes;
}

perf_event_attr Plan::member(const PerfEvent &event) const
{
    perf_event_attr attributes = attributesOf(*this, event.type, event.config);
    attributes.disabled = false; // A member is enabled with its leader.
    attributes.enable_on_exec = false;
    attributes.inherit_stat = inherits;
    attributes.read_format = PERF_FORMAT_TOTAL_TIME_RUNNING;
    return attributes;
}

perf_event_attr Plan::sampler(const Sampler &wanted) const
{
    perf_event_attr attributes = attributesOf(*this, wanted.event.type, wanted.event.config);
    attributes.freq = wanted.isFrequency;
    attributes.sample_period = wanted.rate; // This is in a union with the frequency.
    attributes.sample_type |= PERF_SAMPLE_CALLCHAIN;
    // With a fixed period, this field would make a software event sample every time.
    if (wanted.isFrequency)
        attributes.sample_type |= PERF_SAMPLE_PERIOD;
    attributes.exclude_callchain_kernel = !seesKernel;
    return attributes;
}

Plan makePlan(const RequestedEvents &requested, pid_t pid, bool forcesPtrace)
{
    Plan plan{.inherits = !forcesPtrace};
    plan.seesKernel = static_cast<bool>(openEvent(plan.sideband(), pid, kAnyCpu));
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
    return plan;
}

Descriptor openEvent(perf_event_attr attributes, pid_t pid, int cpu, int leader)
{
    return Descriptor(static_cast<int>(
        syscall(SYS_perf_event_open, &attributes, pid, cpu, leader, PERF_FLAG_FD_CLOEXEC)));
}

Failure cannotRecord(int error, const std::string &prefix)
{
    return Failure(
        ErrorCode::CannotRecord,
        {prefix + std::generic_category().message(error), kernelSetting("perf_event_paranoid")});
}

} // namespace cpt::record
