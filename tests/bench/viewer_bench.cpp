// Imports and draws simulated captures of two sizes in one run, so that growth shows as a ratio.
#include "app/session/importer.h"
#include "tests/simulator/simulator.h"
#include "widgets/timeline/scene.h"

#include <benchmark/benchmark.h>
#include <QGuiApplication>

namespace {

using namespace cpt;
using Clock = std::chrono::steady_clock;

/// The files for a benchmark's arguments: millions of events, and whether they come in bursts.
class Inputs {
public:
    static const Inputs &of(const benchmark::State &state)
    {
        static std::map<std::pair<std::int64_t, bool>, Inputs> made;
        const std::pair key{state.range(0), state.range(1) != 0};
        return made.try_emplace(key, key.first * 1'000'000, key.second).first->second;
    }

    Inputs(std::uint64_t events, bool bursty)
    {
        sim::simulateToFile(m_capture.path(),
                            bursty ? sim::burstyWorkload(events) : sim::steadyWorkload(events));
        importAgain();
    }

    void importAgain() const
    {
        importCapture({{m_capture.path()}}, store(), {},
                      [](const Problem &) { return std::string(); });
    }

    const Path &store() const { return m_store.path(); }

private:
    TemporaryPath m_capture{std::filesystem::temp_directory_path()};
    TemporaryPath m_store{std::filesystem::temp_directory_path()};
};

/// Zooms from the whole capture down to a millionth of it, at places all over it.
TimeRange viewAt(std::size_t step, TimeRange span)
{
    constexpr double goldenRatio = 0.618033988749895;
    const auto whole = static_cast<double>(toNs(span.length()));
    const double length = whole / std::pow(2.0, static_cast<double>(step % 40) / 2);
    const double place = std::fmod(static_cast<double>(step) * goldenRatio, 1.0);
    const Time start = span.start + Duration(std::llround((whole - length) * place));
    return {start, start + Duration(std::llround(length))};
}

void importing(benchmark::State &state)
{
    const Inputs &inputs = Inputs::of(state);
    for ([[maybe_unused]] const auto iteration : state)
        inputs.importAgain();
    const auto events = static_cast<double>(Store(inputs.store()).capture().events);
    state.counters["events"] = {events, benchmark::Counter::kIsIterationInvariantRate};
    state.counters["store_bytes/event"] =
        static_cast<double>(std::filesystem::file_size(inputs.store())) / events;
}

/// Reads and paints 1920x1080 with a counter overlay.
void frame(benchmark::State &state)
{
    Store store(Inputs::of(state).store());
    const Capture &capture = store.capture();
    const Theme theme = Theme::light().in(capture);
    const ViewSettings settings = ViewSettings::initialFor(capture);
    const Rows rows = layOutRows(capture, settings);
    QImage image(1920, 1080, QImage::Format_RGB32);
    LabelCache labels;

    std::vector<double> milliseconds;
    for ([[maybe_unused]] const auto iteration : state) {
        const Clock::time_point start = Clock::now();
        const Viewport viewport{viewAt(milliseconds.size(), capture.span), kDefaultHeaderWidth,
                                1920 - kDefaultHeaderWidth};
        const std::span shown = rowsBetween(rows, 0, 1080);
        const Frame cells = Frame::read(
            store, FrameRequest::forRows({shown.begin(), shown.end()}, viewport, settings));
        Canvas canvas(image, labels);
        paintScene(canvas, {capture, theme, settings, rows, cells, nullptr, viewport, {}, 1080});
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::sort(milliseconds.begin(), milliseconds.end());
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
}

/// Time and counter totals of every entity over a range.
void totals(benchmark::State &state)
{
    Store store(Inputs::of(state).store());
    std::size_t step = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const TimeRange range = viewAt(step++, store.capture().span);
        for (const EntityId entity : store.capture().entities.ids())
            benchmark::DoNotOptimize(store.totals(Lane::slicesOf(entity), range));
    }
}

void sizes(benchmark::internal::Benchmark *benchmark)
{
    benchmark->ArgNames({"millions", "bursty"})->ArgsProduct({{1, 10}, {0, 1}})->UseRealTime();
    benchmark->Unit(benchmark::kMillisecond);
}

BENCHMARK(importing)->Apply(sizes)->Iterations(1);
BENCHMARK(frame)->Apply(sizes)->Iterations(200);
BENCHMARK(totals)->Apply(sizes)->Iterations(80);

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QGuiApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
