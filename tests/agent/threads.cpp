// Threads act as cores, one of which calls cpt_trigger(), while another thread drains them. This
// program is built with ThreadSanitizer, and writes the stream to its standard output.
#include "tests/agent/workload.h"

#include <atomic>
#include <cstdio>
#include <thread>

using namespace cpt::test;

namespace {

/// Every access is relaxed, so that it orders nothing that the agent should order itself.
class Tally {
public:
    void add() { m_count.fetch_add(1, std::memory_order_relaxed); }
    bool reached(unsigned count) const { return m_count.load(std::memory_order_relaxed) >= count; }

    void await(unsigned count) const
    {
        while (!reached(count))
            std::this_thread::yield();
    }

private:
    std::atomic<unsigned> m_count = 0;
};

Tally nearTrigger;
Tally triggered;
Tally finished;

void runCore(unsigned core)
{
    Workload workload(core, ThreadedRun::kSeed);
    workload.start();
    for (int step = 0; step < ThreadedRun::kMostSteps; ++step) {
        if (step == ThreadedRun::kStepsBeforeTrigger) {
            nearTrigger.add();
            nearTrigger.await(ThreadedRun::kCores);
        }
        if (step == ThreadedRun::kStepsBeforeTrigger && core == 0) {
            cpt_trigger(ThreadedRun::kEventsAfterTrigger);
            triggered.add();
        }
        if (step == ThreadedRun::kStepsBeforeTrigger + ThreadedRun::kEventsAfterTrigger)
            triggered.await(1);
        if (step % 64 == 0) // Let the drain run, however few processors there are.
            std::this_thread::yield();
        workload.step();
    }
    finished.add();
}

std::size_t drain()
{
    return cpt_drain([](void *, const std::uint8_t *bytes,
                        std::size_t count) { return std::fwrite(bytes, 1, count, stdout); },
                     nullptr);
}

} // namespace

int main()
{
    std::vector<std::uint8_t> memory(imageBytes(6));
    const cpt_setup setup{
        .memory = memory.data(), .bytes = memory.size(), .cpu_hz = kHz, .mode = CPT_STREAM};
    if (cpt_init(&setup) != 0)
        return 1;

    std::vector<std::jthread> cores;
    cores.reserve(ThreadedRun::kCores);
    for (unsigned core = 0; core < ThreadedRun::kCores; ++core)
        cores.emplace_back(runCore, core);
    while (!finished.reached(ThreadedRun::kCores)) {
        drain();
        std::this_thread::yield();
    }
    cores.clear();
    while (drain() > 0) {}
    return 0;
}
