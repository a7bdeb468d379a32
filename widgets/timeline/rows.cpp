#include "widgets/timeline/rows.h"

#include "model/analysis/query/display_order.h"
#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "widgets/timeline/lane_order.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr int kShrunkHeight = 14;

constexpr int kPlainHeight = 24;
constexpr int kCoreHeight = 19;
constexpr int kFootHeight = 22;
constexpr int kBandHeight = 31;
constexpr int kCitedBandHeight = 42;
constexpr int kLeastBandHeight = 16;
constexpr int kTallestLane = 1000;
constexpr std::size_t kMostNestedRunnables = 64;
constexpr int kValueHeight = 40;
constexpr int kLockHeight = 30;
constexpr int kLevelHeight = 36;

LaneFilter::Kind kindOf(const Capture &capture, Lane lane)
{
    using enum LaneFilter::Kind;
    if (lane.kind == LaneKind::ObjectEvents)
        return Objects;
    if (lane.kind != LaneKind::EntitySlices)
        return lane.kind == LaneKind::CoreSlices ? Cores : Channels;
    constexpr std::array kinds{Tasks, Isrs, Runnables, Tasks};
    return kinds[indexOf(capture.entities[static_cast<EntityId>(lane.owner)].kind)];
}

class RowLayout {
    Q_DECLARE_TR_FUNCTIONS(RowLayout)

public:
    RowLayout(const Capture &capture, const ViewSettings &settings)
        : m_capture(capture),
          m_settings(settings),
          m_names(capture),
          m_shortLabels(shortEntityLabels(capture)),
          m_groups(capture),
          m_busy(busyObjects(capture))
    {
        for (const QString &part : settings.filter.pattern.split(u',')) {
            if (!part.trimmed().isEmpty())
                m_patterns.push_back('*' + part.trimmed().toStdString() + '*');
        }
        for (const EntityId id : capture.entities.ids()) {
            const EntityId caller = capture.entities[id].caller;
            if (caller != EntityId::None && m_called[caller].size() < kMostNestedRunnables)
                m_called[caller].push_back(id);
        }
    }

    Rows build()
    {
        for (const Lane lane : m_settings.pinned) {
            if (!isHidden(lane))
                addLane({.lane = lane, .pinned = true});
        }
        addRaised();
        addSection(Section::Cores, tr("By core"));
        addSection(Section::Tasks, tr("By task"));
        addSection(Section::Objects, tr("Objects"));
        addSection(Section::Channels, tr("Channels"));
        return std::move(m_rows);
    }

    std::set<Lane> passing() const
    {
        std::set<Lane> lanes;
        for (const Section section : kSections) {
            for (const Lane lane : lanesOf(m_capture, section)) {
                if (passesFilter(lane))
                    lanes.insert(lane);
            }
        }
        return lanes;
    }

private:
    void add(Row row)
    {
        row.top = heightOf(m_rows);
        if (row.isHeading())
            m_heading = m_rows.size();
        row.heading = m_heading;
        m_rows.push_back(std::move(row));
    }

    void addRaised()
    {
        if (m_settings.raised.empty())
            return;
        add({.section = Section::Raised,
             .title = m_settings.raisedTitle,
             .open = true,
             .height = kPlainHeight});
        for (const Lane lane : m_settings.raised) {
            if (!m_settings.isPinned(lane))
                addLane({.lane = lane});
        }
    }

    bool isRaised(Lane lane) const { return std::ranges::count(m_settings.raised, lane) > 0; }

    void addSection(Section section, const QString &title)
    {
        std::vector<Lane> lanes = lanesOf(m_capture, section, m_settings);
        if (std::ranges::all_of(lanes, [&](Lane lane) { return isRaised(lane); }))
            return;

        Row heading{.section = section,
                    .title = title,
                    .open = !m_settings.collapsed.contains(section),
                    .height = kHeadingHeight};
        std::erase_if(lanes, [&](Lane lane) {
            if (isRaised(lane))
                return true;
            if (isHidden(lane))
                ++heading.hidden;
            else if (m_settings.isPinned(lane))
                return true;
            else if (!passesFilter(lane))
                ++heading.filtered;
            else if (isLeftOutAsQuiet(lane))
                ++heading.quiet;
            else
                return false;
            return true;
        });

        add(heading);
        if (*heading.open)
            addLanes(lanes);
    }

    void addLanes(const std::vector<Lane> &lanes)
    {
        std::size_t last = m_rows.size() - 1; // The latest row that is not nested in another.
        std::shared_ptr<const ThreadGroup> group;
        bool isOpen = true;
        for (const Lane lane : lanes) {
            const std::optional<Lane> parent = parentOf(m_capture, lane);
            if (auto own = m_settings.groupsThreads ? m_groups.of(parent.value_or(lane)) : nullptr;
                own != group) {
                group = std::move(own);
                isOpen = !group || addGroup(group);
            }
            if (!isOpen)
                continue;
            const int depth = group ? 1 : 0;
            if (parent && m_rows[last].lane == parent) {
                m_rows[last].open = m_settings.unfolded.contains(m_rows[last].entity());
                if (*m_rows[last].open)
                    addLane({.lane = lane, .depth = depth + 1});
            } else if (!parent || m_settings.filter.isSet() || lane == m_settings.revealed
                       || m_settings.unfolded.contains(static_cast<EntityId>(parent->owner))) {
                last = m_rows.size();
                addLane({.lane = lane, .depth = depth});
            }
        }
    }

    /// Returns whether the group is open.
    bool addGroup(const std::shared_ptr<const ThreadGroup> &group)
    {
        const auto chosen = m_settings.openGroups.find(group->key);
        const bool isOpen = chosen == m_settings.openGroups.end()
            ? group->opensAtFirst || m_settings.filter.isSet()
            : chosen->second;
        add({.section = Section::Tasks,
             .title = group->title,
             .open = isOpen,
             .height = kPlainHeight,
             .group = group});
        return isOpen;
    }

    void addLane(Row row)
    {
        const Lane lane = *row.lane;
        row.section = sectionOf(lane);
        row.title = text::from(row.entity() == EntityId::None ? m_names[lane]
                                                              : m_shortLabels[row.entity()]);
        row.shrunk = m_settings.shrunk.contains(lane);
        row.counters = m_settings.countersOver(lane, m_capture);
        if (const auto called = m_called.find(row.entity());
            called != m_called.end() && !row.shrunk)
            row.runnables = called->second;
        row.height = heightFor(row);
        add(std::move(row));
    }

    int heightFor(const Row &row) const
    {
        if (row.shrunk)
            return kShrunkHeight;
        if (const auto chosen = m_settings.heights.find(*row.lane);
            chosen != m_settings.heights.end())
            return std::max(std::min(chosen->second, kTallestLane), row.leastHeight());
        if (const Channel *channel = row.channelIn(m_capture); channel && channel->hasLevel())
            return kValueHeight;
        if (row.object() != ObjectId::None) {
            const KernelObject &object = m_capture.objects[row.object()];
            if (object.isLock())
                return kLockHeight;
            return showsLevel(object) ? kLevelHeight : kPlainHeight;
        }
        if (row.counters.empty())
            return row.section == Section::Cores && !isRaised(*row.lane) ? kCoreHeight
                                                                         : kPlainHeight;
        const bool isCited = isRaised(*row.lane) && m_settings.cited.contains(*row.lane);
        return kFootHeight
            + static_cast<int>(row.counters.size()) * (isCited ? kCitedBandHeight : kBandHeight);
    }

    bool isHidden(Lane lane) const
    {
        return m_settings.hidden.contains(lane) && lane != m_settings.revealed;
    }

    bool isLeftOutAsQuiet(Lane lane) const
    {
        return lane.kind == LaneKind::ObjectEvents && lane != m_settings.revealed
            && !m_settings.showsQuietObjects && !m_settings.filter.isSet()
            && std::ranges::count(m_busy, static_cast<ObjectId>(lane.owner)) == 0;
    }

    bool passesFilter(Lane lane) const
    {
        const LaneFilter &filter = m_settings.filter;
        const auto matches = [&](const std::string &pattern) {
            return matchesPattern(m_names[lane], pattern) || matchesProcess(lane, pattern);
        };
        return lane == m_settings.revealed
            || ((filter.kind == LaneFilter::Kind::Any || filter.kind == kindOf(m_capture, lane))
                && (!filter.found || filter.found->contains(lane))
                && (m_patterns.empty()
                    || std::any_of(m_patterns.begin(), m_patterns.end(), matches)));
    }

    /// A pid must be typed in full, or every digit would match.
    bool matchesProcess(Lane lane, const std::string &pattern) const
    {
        if (lane.kind != LaneKind::EntitySlices)
            return false;
        lane = parentOf(m_capture, lane).value_or(lane);
        const Entity &thread = m_capture.entities[static_cast<EntityId>(lane.owner)];
        if (const auto group = m_groups.of(lane); group && group->isKernel)
            return matchesPattern(group->title.toStdString(), pattern);
        return thread.processId
            && (matchesPattern(thread.processName, pattern)
                || pattern == '*' + std::to_string(*thread.processId) + '*');
    }

    const Capture &m_capture;
    const ViewSettings &m_settings;
    LaneNames m_names;
    IdVector<EntityId, std::string> m_shortLabels;
    ThreadGroups m_groups;
    std::vector<ObjectId> m_busy;
    std::vector<std::string> m_patterns;
    std::map<EntityId, std::vector<EntityId>> m_called;
    std::optional<std::size_t> m_heading;
    Rows m_rows;
};

} // namespace

std::vector<Lane> Row::drawnLanes() const
{
    if (const EntityId id = entity(); id != EntityId::None)
        return {*lane, Lane::jobsOf(id), Lane::waitsOf(id), Lane::waitCallsOf(id),
                Lane::dormancyOf(id)};
    if (object() != ObjectId::None)
        return {*lane, Lane::holdsOf(object())};
    std::vector<Lane> lanes = lane ? std::vector{*lane} : std::vector<Lane>();
    if (group && !open.value_or(true))
        std::ranges::transform(group->threads, std::back_inserter(lanes), Lane::slicesOf);
    return lanes;
}

QRectF Row::footIn(const QRectF &area) const
{
    if (counters.empty())
        return area;
    const double own = std::min<double>(kFootHeight, std::floor(area.height() * 0.6));
    return area.adjusted(0, area.height() - own, 0, 0);
}

QRectF Row::bandIn(const QRectF &area, std::size_t index) const
{
    const double each = (footIn(area).top() - area.top()) / static_cast<double>(counters.size());
    const double y = area.top() + each * static_cast<double>(index);
    return {QPointF(area.left(), std::round(y)), QPointF(area.right(), std::round(y + each))};
}

int Row::leastHeight() const
{
    return counters.empty() ? kLeastBandHeight
                            : kFootHeight + kLeastBandHeight * static_cast<int>(counters.size());
}

bool showsLevel(const KernelObject &object)
{
    return !object.isLock() && object.kind != ObjectKind::Timer
        && object.kind != ObjectKind::Condition && !object.isPartlySeen;
}

Rows layOutRows(const Capture &capture, const ViewSettings &settings)
{
    return RowLayout(capture, settings).build();
}

std::set<Lane> lanesPassingFilter(const Capture &capture, const ViewSettings &settings)
{
    return RowLayout(capture, settings).passing();
}

std::span<const Row> rowsBetween(const Rows &rows, int top, int bottom)
{
    const auto first = std::partition_point(rows.begin(), rows.end(),
                                            [&](const Row &row) { return row.bottom() <= top; });
    const auto last =
        std::partition_point(first, rows.end(), [&](const Row &row) { return row.top < bottom; });
    return std::span(rows).subspan(static_cast<std::size_t>(first - rows.begin()),
                                   static_cast<std::size_t>(last - first));
}

} // namespace cpt
