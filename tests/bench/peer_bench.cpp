// Imports captures, and has other tools read the same events. Both sides run as programs. `ratio`
// is how many times as fast the import is, and `memory_ratio` is its peak over the other tool's.
#include "tests/bench/child_run.h"
#include "tests/bench/inputs.h"
#include "tests/bench/peer_inputs.h"

#include <benchmark/benchmark.h>

#include <limits>

namespace {

using namespace cpt;
using bench::Inputs;

/// This is empty if KernelShark's library was not found.
constexpr std::string_view kKsharkLoad = CPT_KSHARK_LOAD;

class Scratch {
public:
    Scratch() { std::filesystem::create_directory(m_folder.path()); }
    Path operator/(const char *name) const { return m_folder.path() / name; }

private:
    TemporaryPath m_folder{std::filesystem::temp_directory_path()};
};

struct Side {
    std::vector<std::string> command;
    std::uint64_t items = 0; ///< The number of events or rows that the command reads.
    Path output;             ///< A file that is removed before each run.
    double bestSeconds = std::numeric_limits<double>::infinity();
    std::uint64_t peakBytes = 0;

    double run()
    {
        if (!output.empty())
            std::filesystem::remove(output);
        const ChildRun result = runChild(command);
        bestSeconds = std::min(bestSeconds, result.seconds);
        peakBytes = std::max(peakBytes, result.peakBytes);
        return result.seconds;
    }

    double rate() const { return static_cast<double>(items) / bestSeconds; }

    void report(benchmark::State &state, const std::string &name) const
    {
        state.counters[name + "_items"] = static_cast<double>(items);
        state.counters[name + "_per_s"] = rate();
        state.counters[name + "_s"] = bestSeconds;
        state.counters[name + "_mb"] = static_cast<double>(peakBytes) / 1e6;
    }
};

Side importOf(const Path &capture, std::uint64_t items, const Scratch &scratch)
{
    const Path store = scratch / "imported.cptdb";
    return {{CPT_PROGRAM, "import", capture, "-o", store}, items, store};
}

/// Runs the two sides in turn, and judges each by its best time.
void compare(benchmark::State &state, Side ours, Side peer)
try {
    for ([[maybe_unused]] const auto iteration : state) {
        peer.run();
        state.SetIterationTime(ours.run());
    }
    ours.report(state, "import");
    peer.report(state, "peer");
    state.counters["ratio"] = ours.rate() / peer.rate();
    state.counters["memory_ratio"] =
        static_cast<double>(ours.peakBytes) / static_cast<double>(peer.peakBytes);
} catch (const std::runtime_error &error) {
    state.SkipWithError(error.what());
}

/// Compares our import of the agent's capture with babeltrace2 decoding CTF and dropping events.
void babeltrace(benchmark::State &state)
{
    if (!isInstalled("babeltrace2"))
        return state.SkipWithError("skipped: babeltrace2 is not installed");
    const Inputs &inputs = Inputs::of(state.range(0), false);
    ConfiguredStore store(inputs.store());
    const Scratch scratch;
    const Path ctf = scratch / "ctf";
    const WrittenEvents written = writeCtf(store, ctf);
    compare(state,
            importOf(inputs.capture(), static_cast<std::uint64_t>(store.capture().events), scratch),
            {{"babeltrace2", "-o", "dummy", ctf}, written.events});
}

void sqlite(benchmark::State &state)
{
    if (!isInstalled("sqlite3"))
        return state.SkipWithError("skipped: sqlite3 is not installed");
    const Scratch scratch;
    const Path btf = scratch / "rows.btf";
    const Path csv = scratch / "rows.csv";
    const Path database = scratch / "rows.sqlite";
    runChild({CPT_PROGRAM, "export", Inputs::of(state.range(0), false).store(), "-o", btf});
    const std::uint64_t rows = writeRowsAsCsv(btf, csv);
    state.counters["btf_mb"] = static_cast<double>(std::filesystem::file_size(btf)) / 1e6;

    const std::string createTable =
        "CREATE TABLE btf (time INTEGER, source TEXT, source_instance INTEGER, type TEXT, "
        "target TEXT, target_instance INTEGER, event TEXT, note INTEGER)";
    compare(state, importOf(btf, rows, scratch),
            {{"sqlite3", "-bail", database, "PRAGMA journal_mode=OFF", createTable,
              ".import --csv '" + csv.string() + "' btf"},
             rows,
             database});
}

void kernelShark(benchmark::State &state, WrittenEvents (*write)(std::int64_t, const Path &))
{
    if (kKsharkLoad.empty())
        return state.SkipWithError("skipped: libkshark was not found");
    const Scratch scratch;
    const Path trace = scratch / "trace.dat";
    const WrittenEvents written = write(state.range(0), trace);
    state.counters["switches"] = static_cast<double>(written.switches);
    compare(state, importOf(trace, written.events, scratch),
            {{std::string(kKsharkLoad), trace, std::to_string(written.events)}, written.events});
}

WrittenEvents onlySwitches(std::int64_t millions, const Path &trace)
{
    ConfiguredStore store(Inputs::of(1, false).store());
    return writeTraceDatOfSwitches(store, trace, static_cast<std::uint64_t>(millions) * 1'000'000);
}

WrittenEvents allEvents(std::int64_t millions, const Path &trace)
{
    ConfiguredStore store(Inputs::of(millions, false).store());
    return writeTraceDat(store, trace);
}

void turns(benchmark::internal::Benchmark *benchmark)
{
    benchmark->ArgName("millions")->Iterations(3)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(babeltrace)->Name("peer/babeltrace")->Apply(turns)->Arg(1)->Arg(10);
// A million events are nearly five million rows.
BENCHMARK(sqlite)->Name("peer/sqlite")->Apply(turns)->Arg(1);
BENCHMARK_CAPTURE(kernelShark, switches, onlySwitches)
    ->Name("peer/kernelshark")
    ->Apply(turns)
    ->Arg(1)
    ->Arg(10);
BENCHMARK_CAPTURE(kernelShark, mixed, allEvents)
    ->Name("peer/kernelshark_mixed")
    ->Apply(turns)
    ->Arg(1);

} // namespace

BENCHMARK_MAIN();
