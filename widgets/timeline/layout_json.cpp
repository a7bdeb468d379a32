#include "widgets/timeline/layout_json.h"

#include "model/text/numbers.h"
#include "widgets/timeline/lane_order.h"

#include <QHash>
#include <QJsonArray>

namespace cpt {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array kSectionNames{"core"_L1, "task"_L1, "object"_L1, "channel"_L1};
constexpr std::array kModeNames{"job"_L1, "slice"_L1, "rate"_L1, "total"_L1};
constexpr std::array kAxisNames{"shared"_L1, "fitted"_L1, "fixed"_L1};
constexpr std::array kSortNames{"load"_L1, "priority"_L1, "name"_L1};

template <typename Enum, std::size_t Size>
std::optional<Enum> named(const std::array<QLatin1String, Size> &names, const QJsonValue &name)
{
    const auto found = std::find(names.begin(), names.end(), name.toString());
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - names.begin()));
}

QString keyOf(const LaneNames &names, Lane lane)
{
    return kSectionNames[indexOf(sectionOf(lane))] + u':' + text::from(names[lane]);
}

class LayoutReader {
public:
    explicit LayoutReader(const Capture &capture) : m_capture(capture)
    {
        const LaneNames names(capture);
        for (const Section section : kSections) {
            for (const Lane lane : lanesOf(capture, section))
                m_lanes.insert(keyOf(names, lane), lane);
        }
    }

    /// Returns the lanes that `keys` name, without duplicates.
    std::vector<Lane> list(const QJsonValue &keys) const
    {
        std::vector<Lane> lanes;
        std::set<Lane> seen;
        for (const QJsonValue key : keys.toArray()) {
            const auto found = m_lanes.find(key.toString());
            if (found != m_lanes.end() && seen.insert(*found).second)
                lanes.push_back(*found);
        }
        return lanes;
    }

    std::set<Lane> set(const QJsonValue &keys) const
    {
        const std::vector<Lane> lanes = list(keys);
        return {lanes.begin(), lanes.end()};
    }

    CounterId counter(const QJsonValue &name) const
    {
        return name.isString() ? m_capture.counterNamed(name.toString().toStdString())
                               : CounterId::None;
    }

private:
    const Capture &m_capture;
    QHash<QString, Lane> m_lanes;
};

CounterStyle styleFrom(const QJsonValue &json)
{
    CounterStyle style{named<CounterMode>(kModeNames, json[u"mode"]).value_or(CounterMode()),
                       named<AxisMode>(kAxisNames, json[u"axis"]).value_or(AxisMode()),
                       {json[u"low"].toDouble(), json[u"high"].toDouble()}};
    if (style.axis == AxisMode::Fixed && style.fixed.low >= style.fixed.high)
        style.axis = AxisMode::Shared;
    return style;
}

} // namespace

QJsonObject layoutToJson(const ViewSettings &settings, const Capture &capture)
{
    const LaneNames names(capture);
    const auto keysOf = [&](const auto &lanes) {
        QJsonArray keys;
        for (const Lane lane : lanes)
            keys << keyOf(names, lane);
        return keys;
    };
    const auto nameOf = [&](CounterId id) {
        return id == CounterId::None ? QJsonValue() : text::from(capture.counterName(id));
    };

    std::map<CounterId, std::vector<Lane>> lanesByCounter;
    for (const auto &[lane, id] : settings.laneCounters)
        lanesByCounter[id].push_back(lane);
    QJsonArray counters;
    for (const CounterId id : capture.allCounters()) {
        const CounterStyle style = settings.styleOf(id);
        if (style != CounterStyle() || lanesByCounter.contains(id))
            counters << QJsonObject{{u"name"_s, nameOf(id)},
                                    {u"mode"_s, kModeNames[indexOf(style.mode)]},
                                    {u"axis"_s, kAxisNames[indexOf(style.axis)]},
                                    {u"low"_s, style.fixed.low},
                                    {u"high"_s, style.fixed.high},
                                    {u"lanes"_s, keysOf(lanesByCounter[id])}};
    }
    QJsonArray folded;
    for (const Section section : settings.collapsed)
        folded << kSectionNames[indexOf(section)];
    std::vector<Lane> unfolded;
    for (const EntityId id : settings.unfolded) {
        if (capture.entities.contains(id))
            unfolded.push_back(Lane::slicesOf(id));
    }

    QJsonObject layout{{u"colouring"_s, nameOf(settings.colouring)},
                       {u"counters"_s, counters},
                       {u"folded"_s, folded},
                       {u"unfolded"_s, keysOf(unfolded)},
                       {u"pinned"_s, keysOf(settings.pinned)},
                       {u"order"_s, keysOf(settings.order)},
                       {u"hidden"_s, keysOf(settings.hidden)},
                       {u"collapsed"_s, keysOf(settings.shrunk)},
                       {u"header_width"_s, settings.headerWidth}};
    if (!capture.counters.empty()) // Without counters, "none" was not the user's choice.
        layout.insert(
            u"overlay",
            nameOf(settings.overlays.empty() ? CounterId::None : settings.overlays.front()));
    QJsonArray further;
    for (std::size_t index = 1; index < settings.overlays.size(); ++index)
        further << nameOf(settings.overlays[index]);
    if (!further.isEmpty())
        layout.insert(u"further_overlays", further);
    QJsonObject heights;
    for (const auto &[lane, height] : settings.heights)
        heights.insert(keyOf(names, lane), height);
    if (!heights.isEmpty())
        layout.insert(u"heights", heights);
    if (settings.sort != LaneSort::Concern)
        layout.insert(u"sort", kSortNames[indexOf(settings.sort)]);
    QJsonObject groups;
    for (const auto &[key, isOpen] : settings.openGroups)
        groups.insert(key, isOpen);
    if (!groups.isEmpty())
        layout.insert(u"open_groups", groups);
    if (!settings.groupsThreads)
        layout.insert(u"group_threads", false);
    if (settings.showsQuietObjects)
        layout.insert(u"quiet_objects", true);
    return layout;
}

ViewSettings layoutFromJson(const QJsonObject &layout, const Capture &capture)
{
    const LayoutReader read(capture);
    ViewSettings settings = ViewSettings::initialFor(capture);
    if (const QJsonValue overlay = layout[u"overlay"];
        overlay.isNull() || read.counter(overlay) != CounterId::None)
        settings.overlays = {read.counter(overlay)};
    for (const QJsonValue name : layout[u"further_overlays"].toArray()) {
        if (std::ranges::count(settings.overlays, read.counter(name)) == 0)
            settings.overlays.push_back(read.counter(name));
    }
    std::erase(settings.overlays, CounterId::None);
    settings.colouring = read.counter(layout[u"colouring"]);
    for (const QJsonValue counter : layout[u"counters"].toArray()) {
        const CounterId id = read.counter(counter[u"name"]);
        if (id == CounterId::None)
            continue;
        settings.styles[id] = styleFrom(counter);
        for (const Lane lane : read.list(counter[u"lanes"])) {
            if (lane.holdsSlices())
                settings.laneCounters.emplace(lane, id);
        }
    }
    if (layout.contains(u"folded"))
        settings.collapsed.clear();
    for (const QJsonValue name : layout[u"folded"].toArray()) {
        if (const auto section = named<Section>(kSectionNames, name))
            settings.collapsed.insert(*section);
    }
    for (const Lane lane : read.list(layout[u"unfolded"])) {
        if (lane.kind == LaneKind::EntitySlices)
            settings.unfolded.insert(static_cast<EntityId>(lane.owner));
    }
    const QJsonObject heights = layout[u"heights"].toObject();
    for (const QString &key : heights.keys()) {
        for (const Lane lane : read.list(QJsonArray{key})) {
            if (const int height = heights[key].toInt(); height > 0)
                settings.heights[lane] = height;
        }
    }
    settings.sort = named<LaneSort>(kSortNames, layout[u"sort"]).value_or(LaneSort::Concern);
    settings.pinned = read.list(layout[u"pinned"]);
    settings.order = read.list(layout[u"order"]);
    settings.hidden = read.set(layout[u"hidden"]);
    settings.shrunk = read.set(layout[u"collapsed"]);
    const QJsonObject groups = layout[u"open_groups"].toObject();
    for (const QString &key : groups.keys())
        settings.openGroups[key] = groups[key].toBool();
    settings.groupsThreads = layout[u"group_threads"].toBool(true);
    settings.showsQuietObjects = layout[u"quiet_objects"].toBool();
    settings.headerWidth =
        std::max(layout[u"header_width"].toInt(kDefaultHeaderWidth), kNarrowestHeader);
    return settings;
}

} // namespace cpt
