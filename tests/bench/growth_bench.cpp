// Runs the real program on constructed captures of two sizes, to show how its cost grows.
#include "model/platform/files.h"
#include "tests/bench/child_run.h"

#include <benchmark/benchmark.h>

#include <fstream>
#include <iomanip>

namespace {

using namespace cpt;

constexpr int kFactor = 4;
constexpr const char *kBtfHeader = "#version 2.3.0\n#timeScale us\n";

/// These rules apply to every task, and every task meets them.
constexpr const char *kConfig = R"(counters = ["misses"]
[[task]]
name = "T*"
deadline = "1000s"
[[budget]]
task = "T*"
metric = "cet"
max = "1000s"
[[limit]]
task = "T*"
metric = "cet"
max_increase = "10%"
)";

void addRow(std::ostream &out, int time, int task, int job, const char *event)
{
    out << time << ",Cpu,0,SIG,misses,0,write," << time << '\n'
        << time << ",Cpu,0,T,T" << task << ',' << job << ',' << event << '\n';
}

/// Writes tasks with three jobs each, which nothing preempts.
void manyTasks(std::ostream &out, int tasks)
{
    out << kBtfHeader;
    for (int index = 0; index < 3 * tasks; ++index) {
        addRow(out, 10 * index, index % tasks, index / tasks, "activate");
        addRow(out, 10 * index + 1, index % tasks, index / tasks, "start");
        addRow(out, 10 * index + 5, index % tasks, index / tasks, "terminate");
    }
}

/// Writes tasks that each preempt the one before, so that all are under way at once.
void nestedTasks(std::ostream &out, int tasks)
{
    out << kBtfHeader;
    for (int task = 0; task < tasks; ++task) {
        addRow(out, task, task, 0, "activate");
        if (task > 0)
            addRow(out, task, task - 1, 0, "preempt");
        addRow(out, task, task, 0, "start");
    }
    for (int task = tasks - 1; task >= 0; --task) {
        addRow(out, 2 * tasks - task, task, 0, "terminate");
        if (task > 0)
            addRow(out, 2 * tasks - task, task - 1, 0, "resume");
    }
}

void jobsAtOneTime(std::ostream &out, int jobs)
{
    out << kBtfHeader;
    for (int job = 0; job < jobs; ++job) {
        for (const char *event : {"activate", "start", "terminate"})
            addRow(out, 1, 0, job, event);
    }
    addRow(out, 2, 1, 0, "start");
}

/// Writes a task whose jobs come faster than it works them off, so that most are late.
void growingBacklog(std::ostream &out, int jobs)
{
    out << kBtfHeader;
    for (int time = 0; time <= 3 * jobs; ++time) {
        if (time % 2 == 0 && time / 2 < jobs)
            out << time << "000000,Cpu,0,T,T0," << time / 2 << ",activate\n";
        if (time % 3 == 0 && time > 0)
            out << time << "000000,Cpu,0,T,T0," << time / 3 - 1 << ",terminate\n";
        if (time % 3 == 0 && time / 3 < jobs)
            out << time << "000000,Cpu,0,T,T0," << time / 3 << ",start\n";
    }
}

/// Writes ftrace text, with a loss after every fifth thread.
void threadsAndLosses(std::ostream &out, int threads)
{
    out << "# tracer: nop\n";
    for (int pid = 1; pid <= threads; ++pid) {
        out << " T" << pid << '-' << pid << " [000] d..2. 1." << std::setw(6) << std::setfill('0')
            << pid << ": sched_switch: prev_comm=T" << pid << " prev_pid=" << pid
            << " prev_prio=120 prev_state=S ==> next_comm=T" << pid + 1 << " next_pid=" << pid + 1
            << " next_prio=120\n";
        if (pid % 5 == 0)
            out << "CPU:0 [LOST 3 EVENTS]\n";
    }
}

struct Shape {
    const char *name;
    void (*write)(std::ostream &, int);
    int size;
};

/// The command's first word comes before the input. A word that starts with "out." is a file.
ChildRun measure(const Shape &shape, int size, std::vector<std::string> command)
{
    const TemporaryPath folder(std::filesystem::temp_directory_path());
    std::filesystem::create_directory(folder.path());
    Path input = folder.path() / "capture";
    std::ofstream capture(input);
    shape.write(capture, size);
    capture.close();
    std::ofstream(folder.path() / "counterpoint.toml") << kConfig;
    if (command.front() != "import") {
        runChild({CPT_PROGRAM, "import", input, "-o", input.string() + ".cptdb"});
        input += ".cptdb";
    }

    for (std::string &word : command)
        word = word.starts_with("out.") ? (folder.path() / word).string() : word;
    command.insert(command.begin() + 1, command.front() == "compare" ? 2 : 1, input);
    command.insert(command.begin(), CPT_PROGRAM);
    return std::ranges::min(runChild(command), runChild(command), {}, &ChildRun::cpuSeconds);
}

void growth(benchmark::State &state, const Shape &shape, const std::vector<std::string> &command)
{
    for ([[maybe_unused]] const auto iteration : state) {
        const ChildRun small = measure(shape, shape.size, command);
        const ChildRun large = measure(shape, kFactor * shape.size, command);
        state.SetIterationTime(large.cpuSeconds);
        state.counters["peak_MB"] = static_cast<double>(large.peakBytes) / 1e6;
        state.counters["time_growth"] = large.cpuSeconds / small.cpuSeconds;
        state.counters["memory_growth"] =
            static_cast<double>(large.peakBytes) / static_cast<double>(small.peakBytes);
    }
}

void add(const Shape &shape, const std::vector<std::string> &command)
{
    std::string name = std::string("growth/") + shape.name + '/' + command.front();
    if (command.front() == "export")
        name += Path(command.back()).extension().string();
    benchmark::RegisterBenchmark(name.c_str(), growth, shape, command)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool kRegistered = [] {
    const std::vector<std::vector<std::string>> commands{{"import", "-o", "out.cptdb"},
                                                         {"info"},
                                                         {"stats"},
                                                         {"explain", "--task", "T0"},
                                                         {"misses"},
                                                         {"chains"},
                                                         {"check", "--junit", "out.xml"},
                                                         {"compare"},
                                                         {"render", "-o", "out.png"},
                                                         {"model", "-o", "out.json"},
                                                         {"export", "-o", "out.btf"},
                                                         {"export", "-o", "out.json"},
                                                         {"export", "-o", "out.csv"},
                                                         {"export", "-o", "out.sqlite"},
                                                         {"report", "-o", "out.html"}};
    for (const Shape &shape : {Shape{"tasks", manyTasks, 10'000}, {"nested", nestedTasks, 2'500}}) {
        for (const std::vector<std::string> &command : commands)
            add(shape, command);
    }
    add({"losses", threadsAndLosses, 8'000}, {"import", "-o", "out.cptdb"});
    add({"backlog", growingBacklog, 25'000}, {"misses"});
    add({"one_time", jobsAtOneTime, 20'000}, {"export", "-o", "out.btf"});
    return true;
}();

} // namespace
