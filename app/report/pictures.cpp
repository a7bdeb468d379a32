#include "app/report/pictures.h"

#include "model/analysis/query/display_order.h"
#include "widgets/charts/chart_painter.h"
#include "widgets/summary/load_graph.h"

#include <QGuiApplication>
#include <QPicture>

#include <cassert>

namespace cpt::report {
namespace {

/// This width is legible when scaled to a page. It also limits the number of shapes in a lane.
constexpr int kWidth = 1000;

template <typename Score>
void addHighest(std::set<Lane> &lanes, std::vector<std::pair<Score, Lane>> scored, std::size_t most)
{
    std::ranges::stable_sort(scored, std::greater(), &std::pair<Score, Lane>::first);
    for (std::size_t index = 0; index < std::min(most, scored.size()); ++index)
        lanes.insert(scored[index].second);
}

void playBack(QPainter &painter, const QPicture &recording)
{
    // A recording is played back scaled by the ratio of the two devices' resolutions.
    const double scale =
        static_cast<double>(recording.logicalDpiX()) / painter.device()->logicalDpiX();
    painter.save();
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, recording);
    painter.restore();
}

} // namespace

std::set<Lane> foremostLanes(Draft &draft, TimeRange range, LaneLimits most)
{
    const Capture &capture = draft.capture();
    ConfiguredStore &store = draft.store();
    std::vector<std::pair<Duration, Lane>> cores;
    for (const CoreId id : coreDisplayOrder(capture))
        cores.emplace_back(store.totals(Lane::slicesOn(id), range).busyTime(), Lane::slicesOn(id));

    std::vector<std::pair<std::pair<bool, Duration>, Lane>> tasks;
    for (const EntityId id : draft.ranking()) {
        const Lane lane = Lane::slicesOf(id);
        if (capture.entities[id].caller == EntityId::None && store.hasRows(lane, range))
            tasks.push_back({{draft.isLate(id), store.totals(lane, range).busyTime()}, lane});
    }

    std::vector<std::pair<bool, Lane>> channels;
    for (const ChannelId id : channelDisplayOrder(capture))
        channels.emplace_back(store.hasRows(Lane::pointsOf(id), range), Lane::pointsOf(id));

    std::vector<std::pair<std::int64_t, Lane>> objects;
    for (const ObjectId id : objectDisplayOrder(capture)) {
        if (store.hasRows(Lane::eventsOf(id), range) || store.hasRows(Lane::holdsOf(id), range))
            objects.emplace_back(capture.objectUses[id], Lane::eventsOf(id));
    }

    std::set<Lane> lanes;
    addHighest(lanes, objects, most.objects);
    addHighest(lanes, cores, most.cores);
    addHighest(lanes, tasks, most.tasks);
    addHighest(lanes, channels, most.channels + (tasks.empty() ? most.tasks / 2 : 0));
    return lanes;
}

std::set<Lane> lanesAround(ConfiguredStore &store, const Explanation &explanation, TimeRange span)
{
    constexpr std::size_t mostCores = 4;
    constexpr std::size_t mostParties = 6;
    constexpr std::size_t mostObjects = 3;
    const Lane own = Lane::slicesOf(explanation.job.entity);
    std::set<Lane> lanes;
    for (const Slice &slice : store.scan<Slice>(own, span)) {
        if (lanes.size() < mostCores)
            lanes.insert(Lane::slicesOn(slice.core));
    }
    lanes.insert(own);

    std::vector<std::pair<Duration, Lane>> parties;
    for (const Contribution &each : explanation.contributions) {
        const EntityId id = each.party.entity;
        if (id != EntityId::None && each.party.role != Role::OtherCore && each.own > Duration())
            parties.emplace_back(each.own, Lane::slicesOf(id));
    }
    addHighest(lanes, parties, mostParties);

    const Job &job = explanation.job;
    std::map<ObjectId, Duration> waited;
    for (const Wait &wait : store.scan<Wait>(job.entity, job.span))
        waited[wait.object] += wait.span.length();
    for (const MutexWait &wait : store.scan<MutexWait>(job.entity, job.span))
        waited[wait.mutex] = std::max(waited[wait.mutex], wait.span.length());
    waited.erase(ObjectId::None);
    std::vector<std::pair<Duration, Lane>> objects;
    objects.reserve(waited.size());
    for (const auto &[id, length] : waited)
        objects.emplace_back(length, Lane::eventsOf(id));
    addHighest(lanes, objects, mostObjects);
    if (explanation.culprit && explanation.culprit->party.entity != EntityId::None)
        lanes.insert(Lane::slicesOf(explanation.culprit->party.entity));
    if (explanation.rival)
        lanes.insert(Lane::slicesOf(explanation.rival->entity));
    return lanes;
}

doc::Picture timelinePicture(Draft &draft, TimelinePicture::Options options, const QString &caption,
                             std::optional<TimeRange> marked)
{

    options.settings = options.settings.value_or(ViewSettings());
    options.width = std::min(options.width, kWidth);
    const TimelinePicture timeline(draft.store(), draft.statistics(), options);
    QPicture recording;
    timeline.paint(recording);

    QList<QLineF> edges;
    for (const QRectF lanes : marked ? timeline.lanesRegion() : QRegion()) {
        for (const Time time : {marked->start, marked->end}) {
            const double x = timeline.viewport().xOf(time);
            edges << QLineF(x, lanes.top(), x, lanes.bottom());
        }
    }
    const auto paint = [recording, edges](QPainter &painter) {
        playBack(painter, recording);
        painter.setPen(QPen(Theme::light().accent, 1.5, Qt::DashLine));
        painter.drawLines(edges);
    };
    return {timeline.size(), paint, caption};
}

doc::Picture loadPicture(const LoadByTask &load, const Capture &capture)
{
    const LoadGraph graph(load, capture, kWidth);
    QFont font = QGuiApplication::font();
    font.setPixelSize(13);
    QPicture recording;
    {
        LabelCache labels;
        Canvas canvas(recording, labels);
        graph.paint(canvas, Theme::light().in(capture), font);
    }
    return {graph.size(), [recording](QPainter &painter) { playBack(painter, recording); },
            loadGraphCaption(load, capture)};
}

doc::Picture chartPicture(const std::vector<ChartContent> &charts, const QString &caption)
{
    assert(!charts.empty());
    constexpr int margin = 8;
    const int rows = static_cast<int>(charts.front().y.rows.size());
    const QSize size(kWidth, rows > 0 ? 90 + 20 * rows : 230);
    const auto paint = [charts, size](QPainter &painter) {
        QFont font = QGuiApplication::font();
        font.setPixelSize(14);
        font.setHintingPreference(QFont::PreferNoHinting);
        QRectF place(0, 0, size.width() / static_cast<double>(charts.size()), size.height());
        for (const ChartContent &chart : charts) {
            painter.setFont(font);
            paintChart(painter, place.adjusted(margin, margin, -margin, -margin), chart,
                       Theme::light());
            place.translate(place.width(), 0);
        }
    };
    return {size, paint, caption};
}

} // namespace cpt::report
