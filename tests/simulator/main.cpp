#include "tests/simulator/simulator.h"
#include "tests/simulator/truth_json.h"
#include "tests/support/frame_formatter.h"
#include "tests/support/stm_snapshot.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <map>

namespace {

using namespace cpt::sim;

constexpr std::uint8_t stmTraceId = 0x20;
constexpr std::uint64_t defaultEvents = 1'000'000;
constexpr int failureStatus = 2;

struct Request {
    std::string workload;
    std::optional<std::uint64_t> events;
    Options options;
    std::string imagePath;
    std::string snapshotFolder;
    std::string truthPath;
};

void declareOptions(CLI::App &app, Request &request)
{
    app.add_option("workload", request.workload, "What to run")
        ->required()
        ->check(CLI::IsMember({"demo", "steady", "bursty", "looping", "random", "planted"}));
    app.add_option("-o,--output", request.imagePath, "The dump of the agent's memory")->required();
    app.add_option("--stm", request.snapshotFolder, "Also write the run as an STM snapshot folder");
    app.add_option("--truth", request.truthPath, "Also write the true totals, as JSON");
    app.add_option(
           "--events", request.events,
           "Wind down after this many events (default: a million, for steady, bursty and looping)")
        ->check(CLI::PositiveNumber);
    app.add_option("--seed", request.options.seed, "Selects one of the possible runs")
        ->capture_default_str();
    app.add_option("--counters", request.options.counters,
                   "How many of cycles, instructions, l1d_refill, l2d_refill and branch_misses")
        ->check(CLI::Range(std::size_t{0}, counterCount))
        ->capture_default_str();
    const std::map<std::string, Recording> recordings{{"facts", Recording::Facts},
                                                      {"overruns", Recording::Overruns},
                                                      {"wakeups", Recording::Wakeups},
                                                      {"switches", Recording::Switches}};
    app.add_option("--record", request.options.recording,
                   "How much the kernel tells: facts (default), overruns, wakeups or switches")
        ->transform(CLI::CheckedTransformer(recordings).description(""));
    app.add_option("--ring-bytes", request.options.ringBytes,
                   "Each core's ring (default: large enough not to wrap)")
        ->check(CLI::PositiveNumber);
}

Workload workloadFor(const Request &request)
{
    if (request.workload == "steady")
        return steadyWorkload(request.events.value_or(defaultEvents));
    if (request.workload == "bursty")
        return burstyWorkload(request.events.value_or(defaultEvents));
    if (request.workload == "looping")
        return loopingWorkload(request.events.value_or(defaultEvents));

    const std::uint64_t seed = request.options.seed;
    Workload workload = request.workload == "demo" ? demoWorkload()
        : request.workload == "random"             ? randomLoops(seed)
                                                   : plantedCauses(seed).workload;
    if (request.events) {
        workload.events = *request.events;
        workload.duration = never;
    }
    return workload;
}

void run(const Request &request)
{
    StmModel stm;
    Options options = request.options;
    options.keepSlices = request.workload == "random"; // The truth then lists each job.
    if (!request.snapshotFolder.empty())
        options.stm = &stm;

    const Truth truth = simulateToFile(request.imagePath, workloadFor(request), options);
    if (options.stm) {
        writeStmSnapshot(request.snapshotFolder, stmTraceId,
                         formatFrames(stmTraceId, stm.takeBytes()));
    }
    if (!request.truthPath.empty())
        writeTruthJson(request.truthPath, truth);
    std::cout << truth.events << " events in " << (truth.endNs - truth.startNs) / 1'000'000
              << " ms of simulated time\n";
}

} // namespace

int main(int argc, char **argv)
try {
    CLI::App app("Runs a simulated multicore workload under the Counterpoint agent.");
    Request request;
    declareOptions(app, request);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? 0 : failureStatus;
    }
    run(request);
    return 0;
} catch (const std::exception &error) {
    std::cerr << "counterpoint-sim: " << error.what() << '\n';
    return failureStatus;
}
