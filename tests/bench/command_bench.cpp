// Runs the real program on simulated captures, for its time and its peak memory.
#include "model/analysis/query/configured_store.h"
#include "model/core/error_codes.h"
#include "tests/bench/child_run.h"
#include "tests/bench/scale.h"

namespace {

using namespace cpt;
using namespace cpt::bench;

constexpr double kMegabyte = 1e6;

class Output {
public:
    explicit Output(const char *name) : m_path(m_folder.path() / name)
    {
        std::filesystem::create_directory(m_folder.path());
    }

    const Path &path() const { return m_path; }

private:
    TemporaryPath m_folder{std::filesystem::temp_directory_path()};
    Path m_path;
};

/// Short runs are noisier, so they are repeated and the best one counts.
ChildRun bestOf(const benchmark::State &state, const std::vector<std::string> &command)
{
    ChildRun best = runChild(command);
    for (int again = state.range(0) < 100 ? 2 : 0; again > 0; --again)
        best = std::ranges::min(best, runChild(command), {}, &ChildRun::seconds);
    return best;
}

void importing(benchmark::State &state)
{
    const Inputs &inputs = inputsOf(state);
    for ([[maybe_unused]] const auto iteration : state) {
        const Output store("store.cptdb");
        const ChildRun run =
            bestOf(state, {CPT_PROGRAM, "import", inputs.capture(), "-o", store.path()});
        inputs.adoptStore(store.path());
        state.SetIterationTime(run.seconds);

        const auto events = static_cast<double>(ConfiguredStore(inputs.store()).capture().events);
        Findings findings(state);
        findings.record("import_s", run.seconds);
        findings.record("events/s", events / run.seconds);
        findings.record("peak_MB", static_cast<double>(run.peakBytes) / kMegabyte);
        findings.record("bytes/event",
                        static_cast<double>(std::filesystem::file_size(inputs.store())) / events);
        findings.compare("growth", run.seconds, "import_s", state.range(0) / 10);
    }
}

/// Times an import until its first overview, or until its end if that comes first.
void firstOverview(benchmark::State &state)
{
    const Inputs &inputs = inputsOf(state);
    for ([[maybe_unused]] const auto iteration : state) {
        const Output store("store.cptdb");
        const Progress progress;
        const auto start = std::chrono::steady_clock::now();
        const auto finish = [&] {
            if (!progress.cancellation.requested())
                state.SetIterationTime(
                    std::chrono::duration<double>(std::chrono::steady_clock::now() - start)
                        .count());
            progress.cancellation.cancel();
        };
        try {
            importCapture(
                {.inputs = {inputs.capture()}, .onOverview = [&](const auto &) { finish(); }},
                store.path(), progress, [](const Problem &) { return std::string(); });
            finish();
        } catch (const Failure &failure) {
            if (failure.code() != ErrorCode::Cancelled)
                throw;
        }
    }
}

void command(benchmark::State &state, std::vector<std::string> arguments)
{
    const Output report("report.html");
    if (arguments.back() == "-o")
        arguments.push_back(report.path());
    arguments.insert(arguments.begin() + 1, inputsOf(state).warmStore());
    arguments.insert(arguments.begin(), CPT_PROGRAM);
    for ([[maybe_unused]] const auto iteration : state) {
        const ChildRun run = bestOf(state, arguments);
        state.SetIterationTime(run.seconds);
        state.counters["peak_MB"] = static_cast<double>(run.peakBytes) / kMegabyte;
        Findings(state).compare("of_import", run.seconds, "import_s", state.range(0));
    }
}

BENCHMARK(importing)->Apply(atEachScale);
BENCHMARK(firstOverview)->Apply(atEachScale);
BENCHMARK_CAPTURE(command, stats, {"stats"})->Apply(atEachScale);
BENCHMARK_CAPTURE(command, explain, {"explain", "--task", "Task00"})->Apply(atEachScale);
BENCHMARK_CAPTURE(command, misses, {"misses", "--format", "json"})->Apply(atEachScale);
BENCHMARK_CAPTURE(command, chains, {"chains", "--format", "json"})->Apply(atEachScale);
BENCHMARK_CAPTURE(command, report, {"report", "-o"})->Apply(atEachScale);

} // namespace
