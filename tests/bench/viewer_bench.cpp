// Reads and draws simulated captures as the window does.
#include "model/analysis/settings/settings.h"
#include "tests/bench/scale.h"
#include "widgets/timeline/scene.h"

#include <QGuiApplication>

namespace {

using namespace cpt;
using namespace cpt::bench;

constexpr int kWidth = 1920;
constexpr int kHeight = 1080;
constexpr int kLanes = 40;

/// Draws the first kLanes lanes, each with its counter overlay, squeezed so that all are in view.
class Viewer {
public:
    explicit Viewer(const Path &store) : m_store(store)
    {
        m_store.configure({});
        m_theme = Theme::light().in(m_store.capture());
        m_settings = ViewSettings::initialFor(m_store.capture());
        for (Row &row : layOutRows(m_store.capture(), m_settings)) {
            row.top = heightOf(m_rows);
            row.height = (kHeight - kRulerHeight) / kLanes;
            if (row.lane && m_rows.size() < kLanes)
                m_rows.push_back(std::move(row));
        }
    }

    TimeRange span() const { return m_store.capture().span; }

    /// Returns the seconds that the painting alone took.
    double show(TimeRange range)
    {
        const Viewport viewport{range, kDefaultHeaderWidth, kWidth - kDefaultHeaderWidth};
        const Frame frame = Frame::read(
            m_store, FrameRequest::forRows({m_rows.begin(), m_rows.end()}, viewport, m_settings));
        return secondsFor([&] {
            Canvas canvas(m_image, m_labels);
            paintScene(canvas,
                       {m_store.capture(),
                        m_theme,
                        m_settings,
                        m_rows,
                        frame,
                        nullptr,
                        viewport,
                        {},
                        kHeight});
        });
    }

private:
    ConfiguredStore m_store;
    Theme m_theme;
    ViewSettings m_settings;
    Rows m_rows;
    QImage m_image{kWidth, kHeight, QImage::Format_RGB32};
    LabelCache m_labels;
};

/// Jumps about the capture, zooming again and again from all of it down to 100 µs. A place is
/// chosen by the work before it, so that silences do not flatter the result.
std::vector<TimeRange> sweep(const Path &path, std::size_t rounds)
{
    constexpr double goldenRatio = 0.618033988749895;
    constexpr double shortestNs = 100'000;
    constexpr std::size_t zooms = 60;
    ConfiguredStore store(path);
    const TimeRange span = store.capture().span;
    const std::vector<Cell> work =
        store.cells(Lane::slicesOn({}), span, span.length() / 1'000'000, CounterId::None);
    const auto whole = static_cast<double>(toNs(span.length()));

    std::vector<TimeRange> views;
    views.reserve(rounds * zooms);
    for (std::size_t step = 0; step < rounds * zooms; ++step) {
        const double depth = static_cast<double>(step % zooms) / (zooms - 1);
        const Duration length(std::llround(whole * std::pow(shortestNs / whole, depth)));
        const double place = std::fmod(static_cast<double>(step) * goldenRatio, 1.0);
        const Time middle =
            work[static_cast<std::size_t>(place * static_cast<double>(work.size()))].span.start;
        const Time start = std::max(span.start, std::min(middle - length / 2, span.end - length));
        views.push_back({start, start + length});
    }
    return views;
}

double millisecondsAt(std::vector<double> seconds, std::size_t percentile)
{
    std::ranges::sort(seconds);
    return 1000 * seconds[(seconds.size() - 1) * percentile / 100];
}

/// Measures the time from opening the store until the whole capture is painted.
void reopening(benchmark::State &state)
{
    const Path &store = inputsOf(state).warmStore();
    for ([[maybe_unused]] const auto iteration : state) {
        std::vector<double> seconds(5);
        std::ranges::generate(seconds, [&] {
            return secondsFor([&] {
                Viewer viewer(store);
                viewer.show(viewer.span());
            });
        });
        const double median = millisecondsAt(seconds, 50);
        state.SetIterationTime(median / 1000);
        Findings(state).record("reopen_ms", median);
        Findings(state).compare("of_1M", median, "reopen_ms", 1);
    }
}

void frames(benchmark::State &state)
{
    Viewer viewer(inputsOf(state).warmStore());
    for ([[maybe_unused]] const auto iteration : state) {
        std::vector<double> seconds;
        std::vector<double> painting;
        for (const TimeRange view : sweep(inputsOf(state).store(), 10))
            seconds.push_back(secondsFor([&] { painting.push_back(viewer.show(view)); }));
        std::vector<double> reading(seconds.size());
        std::ranges::transform(seconds, painting, reading.begin(), std::minus());
        state.SetIterationTime(millisecondsAt(seconds, 50) / 1000);
        Findings(state).record("read_p99_ms", millisecondsAt(reading, 99));
        Findings(state).record("p99_ms", millisecondsAt(seconds, 99));
        Findings(state).record("paint_p99_ms", millisecondsAt(painting, 99));
        Findings(state).compare("of_1M", millisecondsAt(seconds, 99), "p99_ms", 1);
    }
}

/// Measures reading the time and counter totals of every task, ISR and runnable over a range.
void totals(benchmark::State &state)
{
    ConfiguredStore store(inputsOf(state).warmStore());
    for ([[maybe_unused]] const auto iteration : state) {
        std::vector<double> seconds;
        for (const TimeRange view : sweep(inputsOf(state).store(), 2)) {
            seconds.push_back(secondsFor([&] {
                for (const EntityId entity : store.capture().entities.ids())
                    benchmark::DoNotOptimize(store.totals(Lane::slicesOf(entity), view));
            }));
        }
        state.SetIterationTime(millisecondsAt(seconds, 50) / 1000);
        state.counters["worst_ms"] = millisecondsAt(seconds, 100);
    }
}

BENCHMARK(reopening)->Apply(atEachScale);
BENCHMARK(frames)->Apply(atEachScale);
BENCHMARK(totals)->Apply(atEachScale);

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QGuiApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
