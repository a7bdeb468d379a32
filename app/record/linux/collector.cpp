#include "app/record/linux/collector.h"

#include "model/core/problem_kinds.h"

#include <bit>

#include <poll.h>

namespace cpt::record {
namespace {

constexpr std::size_t kKibibyte = 1024;
constexpr std::size_t kMebibyte = 1024 * kKibibyte;
/// A record may take this long to appear in its ring, on a virtual CPU that is held up.
constexpr std::uint64_t kLongestDelayNs = 100'000'000;
/// Many systems allow 4,096 descriptors, and the living threads need some too.
constexpr std::size_t kMostSpentProbes = 2048;

/// Real-time threads can keep the recorder waiting for seconds, so the rings are large: together,
/// up to a thirty-second of the memory.
std::size_t bytesForCpu(const Plan &plan, std::size_t cpus)
{
    const auto memory = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES))
        * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    const std::size_t most = (plan.tracepoints.empty() ? 2 : 16) * kMebibyte;
    return static_cast<std::size_t>(
        std::bit_floor(std::clamp<std::uint64_t>(memory / 32 / cpus, kMebibyte, most)));
}

std::size_t bytesForThread(const Plan &plan, std::size_t threads)
{
    constexpr std::size_t fewThreads = 16;
    if (geteuid() != 0)
        return 64 * kKibibyte;
    return !plan.functions.empty() && threads < fewThreads ? 2 * kMebibyte : 256 * kKibibyte;
}

} // namespace

Collector::Collector(Plan &plan, Spool &spool, Findings &findings)
    : m_plan(plan), m_findings(findings), m_sieve(spool, findings, plan)
{
    makeCpuRings();
}

void Collector::makeCpuRings()
{
    std::vector<int> cpus;
    for (int cpu = 0; cpu < sysconf(_SC_NPROCESSORS_CONF); ++cpu) {
        if (openEvent(m_plan.silent(), 0, cpu) || errno != ENODEV)
            cpus.push_back(cpu);
    }
    if (!m_plan.tracepoints.empty()) // Only an event of the CPU itself shows that it is offline.
        std::erase_if(cpus, [&](int cpu) {
            return !openEvent(m_plan.silent(), kAnyThread, cpu) && errno == ENODEV;
        });

    // All CPUs get the same, from the memory that this user may lock. Counters may need some too.
    const std::size_t wanted = bytesForCpu(m_plan, std::max<std::size_t>(cpus.size(), 1));
    bool leavesRoom = m_plan.counters.empty() || m_plan.counting == Counting::Cpus;
    for (std::size_t bytes = wanted;; bytes /= 2) {
        m_cpus.clear();
        try {
            for (const int cpu : cpus)
                m_cpus.emplace_back(m_plan, cpu, bytes, m_groups++);
        } catch (const Failure &) {
            if (bytes <= 16 * kKibibyte)
                throw;
            continue;
        }
        if (std::exchange(leavesRoom, true) || (bytes == wanted && geteuid() == 0))
            return;
    }
}

void Collector::add(const Record &record)
{
    m_sieve.admit(record.tid);
    m_sieve.add(record);
}

void Collector::traceCpus()
{
    bool counts = true;
    for (Watcher &cpu : m_cpus)
        counts &= cpu.traceCpu();
    if (!counts)
        m_plan.problems.push_back({ProblemKind::CountersMultiplexed});
}

void Collector::follow(Watcher::Target thread)
{
    m_sieve.admit(static_cast<std::uint32_t>(thread.tid));
    if (!thread.waitsForExec)
        m_anchors.push_back(openEvent(m_plan.silent(), thread.tid, kAnyCpu));
    for (Watcher &cpu : m_cpus)
        cpu.follow(thread);
    m_findings.roots.insert(static_cast<std::uint32_t>(thread.tid));
}

void Collector::count(Watcher::Target thread)
{
    m_threads.try_emplace(thread.tid, m_plan, thread, bytesForThread(m_plan, m_threads.size()),
                          m_groups++);
    add({{.ns = nowNs(),
          .tid = static_cast<std::uint32_t>(thread.tid),
          .group = m_groups - 1,
          .kind = RecordKind::Counting}});
}

void Collector::wait(const std::vector<int> &descriptors, int milliseconds)
{
    std::vector<pollfd> sources;
    sources.reserve(m_threads.size() + m_cpus.size() + descriptors.size());
    for (const auto &[tid, watcher] : m_threads)
        sources.push_back({watcher.descriptors().front(), POLLIN});
    for (const Watcher &cpu : m_cpus) {
        const std::vector<int> all = cpu.descriptors();
        for (std::size_t index = 0; index < (m_hungUp ? 1 : all.size()); ++index)
            sources.push_back({all[index], POLLIN});
    }
    const std::size_t lastOfRings = sources.size() - 1;
    for (const int descriptor : descriptors)
        sources.push_back({descriptor, POLLIN});
    poll(sources.data(), sources.size(), milliseconds);

    m_hungUp |= (sources[lastOfRings].revents & POLLHUP) != 0;
    auto source = sources.begin();
    for (const auto &[tid, watcher] : m_threads) {
        if ((source++->revents & POLLHUP) != 0)
            m_ended.push_back(tid);
    }
}

void Collector::drain(const RecordSink &onFork)
{
    // A thread's Fork is written before any record about it, though maybe to another ring.
    const std::uint64_t drainedAt = nowNs();
    for (Watcher &cpu : m_cpus)
        cpu.mark();
    for (Watcher &cpu : m_cpus) {
        cpu.peekAtForks([&](const Record &fork) {
            m_sieve.admit(fork.idAt(1));
            onFork(fork);
        });
    }
    for (Watcher &cpu : m_cpus) {
        cpu.drain(m_toSieve);
        m_sieve.flush();
    }
    for (auto &[tid, watcher] : m_threads) {
        watcher.mark();
        watcher.drain(m_toSieve);
    }
    for (const pid_t tid : std::exchange(m_ended, {})) {
        Watcher &watcher = m_threads.at(tid);
        watcher.finish(m_toSieve);
        if (m_spentProbes.size() < kMostSpentProbes)
            std::ranges::move(watcher.takeProbes(), std::back_inserter(m_spentProbes));
        m_threads.erase(tid);
    }
    m_sieve.add(
        {{.ns = drainedAt - std::min(drainedAt, kLongestDelayNs), .kind = RecordKind::Mark}});
}

void Collector::finish()
{
    drain([](const Record &) {});
    for (Watcher &cpu : m_cpus)
        cpu.finish(m_toSieve);
    for (auto &[tid, watcher] : m_threads)
        watcher.finish(m_toSieve);
}

} // namespace cpt::record
