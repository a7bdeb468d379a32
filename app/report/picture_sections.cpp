#include "app/report/pictures.h"
#include "app/report/sections.h"
#include "model/analysis/query/display_order.h"
#include "model/core/error_codes.h"
#include "model/core/short_names.h"
#include "model/platform/local_paths.h"
#include "model/text/messages.h"
#include "model/text/numbers.h"
#include "widgets/charts/chart_builder.h"
#include "widgets/charts/chart_comparison.h"

#include <QCoreApplication>

namespace cpt::report {
namespace {

constexpr std::size_t kMostChartedTasks = 3;
constexpr qsizetype kMostChartRows = 20;
constexpr std::size_t kMostPicturedBookmarks = 40;

struct Pictures {
    Q_DECLARE_TR_FUNCTIONS(Pictures)
};

QString nameOf(const Draft &draft, EntityId id)
{
    return text::from(shortEntityLabels(draft.capture())[id]);
}

/// Returns a sentence that says how many lanes are shown, or empty text if all are.
QString lanesShown(const Capture &capture, const std::set<Lane> &lanes)
{
    const auto tasks = std::ranges::count(capture.entities, EntityId::None, &Entity::caller);
    const auto all = std::ssize(capture.cores) + tasks + std::ssize(capture.objects)
        + std::ssize(channelDisplayOrder(capture));
    if (std::ssize(lanes) >= all)
        return {};
    return u' '
        + Pictures::tr("These are %1 of %2 lanes: the late tasks, and the most active.")
              .arg(text::amount(std::ssize(lanes)), text::amount(all));
}

void addSideBySide(Draft &draft, std::vector<ChartContent> charts)
{
    std::erase_if(charts, [](const ChartContent &chart) { return !chart.whyEmpty.isEmpty(); });
    if (charts.empty())
        return;
    const QString &left = charts.front().caption;
    const QString &right = charts.back().caption;
    const bool isPair = charts.size() == 2 && left != right;
    draft.add(
        chartPicture(charts, isPair ? Pictures::tr("Left: %1 Right: %2").arg(left, right) : left));
}

void addTaskCharts(Draft &draft, EntityId id)
{
    const auto requestFor = [&](ChartKind kind, std::optional<Metric> metric = {}) {
        return ChartRequest{.kind = kind, .entity = id, .metric = metric, .range = draft.range()};
    };
    std::vector requests{requestFor(ChartKind::JobStrip), requestFor(ChartKind::Histogram)};
    if (!draft.capture().counters.empty()) {
        const Metric counter = usualCounter(draft.capture());
        requests.insert(requests.begin() + 1, requestFor(ChartKind::OverTime, counter));
        requests.back() = requestFor(ChartKind::Scatter, Parameter::Cet);
        requests.back().against = counter;
    }
    draft.add(doc::Heading{nameOf(draft, id)});

    if (const std::optional<ReportSource> &baseline = draft.request().baseline) {
        requests.resize(requests.back().kind == ChartKind::Scatter ? requests.size() : 1);
        requests.front().kind = ChartKind::Histogram;
        for (const ChartRequest &request : requests) {
            const auto [after, before] =
                buildComparedCharts(draft.store(), baseline->store, request);
            addSideBySide(draft, {before, after});
        }
        return;
    }
    std::vector<ChartContent> charts(requests.size());
    std::ranges::transform(requests, charts.begin(),
                           std::bind_front(buildChart, std::ref(draft.store())));
    addSideBySide(draft, std::move(charts));
}

void addBookmarkPicture(Draft &draft, TimeRange span)
{
    // An instant is shown in the middle of a hundredth of the range.
    const Duration margin = std::max(
        span.length() > Duration() ? span.length() / 5 : draft.statistics().window.length() / 200,
        Duration(1));
    const TimeRange shown{span.start - margin, span.end + margin};
    const std::set<Lane> lanes = foremostLanes(draft, shown, {4, 8, 2, 2});
    const QString caption =
        Pictures::tr("Dashed lines mark the bookmark. Loads and misses are over %1.")
            .arg(draft.textOf(draft.range()));
    draft.add(timelinePicture(draft, {.range = shown, .lanes = lanes},
                              caption + lanesShown(draft.capture(), lanes), span));
}

} // namespace

void addTimeline(Draft &draft)
{
    const std::set<Lane> lanes = foremostLanes(draft, draft.range(), {8, 20, 6, 6});
    QString caption = Pictures::tr("Over %1.").arg(draft.textOf(draft.range()));
    if (draft.statistics().misses() > 0)
        caption += u' ' + Pictures::tr("A red badge counts a task's missed deadlines.");
    draft.add(timelinePicture(draft, {.range = draft.range(), .lanes = lanes},
                              caption + lanesShown(draft.capture(), lanes)));
}

void addLoadGraph(Draft &draft)
{
    constexpr std::size_t mostCores = 8;
    const LoadByTask load = measureLoadByTask(draft.store(), draft.range(), mostCores);
    if (!load.cores.empty())
        draft.add(loadPicture(load, draft.capture()));
}

void addAcrossTasks(Draft &draft)
{
    ChartContent chart =
        buildChart(draft.store(), {.kind = ChartKind::AcrossTasks, .range = draft.range()});
    if (chart.y.rows.size() > kMostChartRows) {
        chart.y.rows.resize(kMostChartRows);
        chart.series.resize(kMostChartRows);
        chart.y.range.high = kMostChartRows;
        chart.caption = Pictures::tr("Over %1. Only the %2 tasks with the highest medians.")
                            .arg(draft.textOf(draft.range()), text::amount(kMostChartRows));
    }
    addSideBySide(draft, {chart});
}

void addCharts(Draft &draft)
{
    std::size_t charted = 0;
    for (const EntityId id : draft.ranking()) {
        const bool varies = draft.statistics().entities[id].totals.slices() > 1;
        if (varies && !draft.capture().isIdle(id) && charted++ < kMostChartedTasks)
            addTaskCharts(draft, id);
    }
    if (charted > kMostChartedTasks)
        draft.addNote(
            Pictures::tr("Only %1 tasks have charts of their own: those that broke a rule "
                         "or came nearest to a deadline, then the busiest.")
                .arg(kMostChartedTasks));
}

void addBookmarks(Draft &draft)
{
    std::vector<Bookmark> bookmarks;
    try {
        if (draft.request().bookmarks)
            bookmarks = draft.request().bookmarks();
    } catch (const Failure &failure) {
        if (failure.code() != ErrorCode::CannotRead)
            throw;
        std::vector<std::string> arguments = failure.arguments();
        arguments.front() = std::string(withoutFolder(arguments.front()));
        draft.addText(text::describe(Failure(failure.code(), arguments)), doc::Style::Doubt);
    }
    std::size_t count = 0;
    for (const Bookmark &bookmark : bookmarks) {
        const TimeRange span = bookmark.span;
        if (!draft.range().overlaps(span))
            continue;
        const TimeScale scale = draft.capture().timeScale();
        const QString start = text::instant(span.start, scale);
        draft.add(doc::Heading{
            span.start == span.end
                ? Pictures::tr("At %1").arg(start)
                : Pictures::tr("From %1 to %2").arg(start, text::instant(span.end, scale))});
        draft.addText(text::from(bookmark.note));
        if (span.clampedTo(draft.capture().span) != span)
            draft.addNote(Pictures::tr("This bookmark reaches beyond the capture."));
        else if (count++ < kMostPicturedBookmarks)
            addBookmarkPicture(draft, span);
    }
    if (count > kMostPicturedBookmarks)
        draft.addNote(Pictures::tr("Only the first %1 bookmarks have a picture.")
                          .arg(kMostPicturedBookmarks));
}

} // namespace cpt::report
