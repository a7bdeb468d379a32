#include "model/analysis/listing/point_listings.h"

#include "model/analysis/listing/point_fields.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/query/tick.h"

#include <map>

namespace cpt {
namespace {

/// Holds the lines that a search found.
struct Matches {
    std::vector<std::int64_t> texts;              ///< In rising order.
    IdVector<ChannelId, std::vector<Time>> times; ///< Sorted, so that paging skips other lines.

    bool include(const Point &point) const
    {
        return std::binary_search(texts.begin(), texts.end(), point.value);
    }
};

class PointListing final : public Listing {
public:
    PointListing(std::vector<ChannelId> channels, PointFields fields, TimeBase base,
                 std::optional<Matches> matches = std::nullopt)
        : m_channels(std::move(channels)),
          m_fields(std::move(fields)),
          m_base(base),
          m_matches(std::move(matches))
    {
    }

    std::vector<Column> columns() const override { return columnsOf(m_fields, m_base); }

    Page read(ConfiguredStore &store, const PageRequest &request) const override
    {
        const bool later = request.direction == Direction::Later;
        std::map<Time, std::vector<ChannelId>> due; // Each channel, under its next instant.
        const auto enqueue = [&](ChannelId channel, Time time) {
            if (const auto next = instantFrom(store, channel, time, request.direction))
                due[*next].push_back(channel);
        };
        for (const ChannelId channel : m_channels)
            enqueue(channel, later ? request.from.time : request.from.time + kTick);

        const auto nextInstant = [&]() -> std::vector<Point> {
            if (due.empty())
                return {};
            const auto instant = due.extract(later ? due.begin() : std::prev(due.end()));
            for (const ChannelId channel : instant.mapped())
                enqueue(channel, later ? instant.key() + kTick : instant.key());
            return pointsAt(store, instant.mapped(), instant.key());
        };
        return fillPage(request, nextInstant, [&](const Point &point) {
            ListedRow row{.item = inspectPoints(store, {point})};
            row.figures = figuresOf(m_fields, store.capture(), row.item);
            return row;
        });
    }

    /// A point read from packets has the offset of the first packet, so each can find the other.
    std::optional<RowPosition> find(ConfiguredStore &store, const Inspection &item) const override
    {
        if (item.points.empty())
            return std::nullopt;
        const Point &wanted = item.points.front();
        const std::vector<Point> points = pointsAt(store, m_channels, wanted.time);
        const auto likeness = [&](const Point &point) {
            if (point.offset != wanted.offset)
                return 0;
            if (point.channel == wanted.channel)
                return point.value == wanted.value ? 4 : 3;
            if (carries(store.capture(), point.channel, wanted.channel))
                return store.capture().channels[point.channel].kind == ChannelKind::Stimulus ? 2
                                                                                             : 1;
            return wanted.offset == kNoOffset ? 0 : 1;
        };
        const auto best = std::max_element(points.begin(), points.end(),
                                           [&](const Point &left, const Point &right) {
                                               return likeness(left) < likeness(right);
                                           });
        if (best == points.end() || likeness(*best) == 0)
            return std::nullopt;
        return RowPosition{wanted.time, best - points.begin()};
    }

private:
    /// Returns the channel's first instant at or after `time`, or its last before `time`.
    std::optional<Time> instantFrom(ConfiguredStore &store, ChannelId channel, Time time,
                                    Direction direction) const
    {
        if (!m_matches) {
            const std::optional<Point> point = store.find<Point>(channel, time, direction);
            return point ? std::optional(point->time) : std::nullopt;
        }
        const std::vector<Time> &times = m_matches->times[channel];
        const auto next = std::lower_bound(times.begin(), times.end(), time);
        if (direction == Direction::Later)
            return next == times.end() ? std::nullopt : std::optional(*next);
        return next == times.begin() ? std::nullopt : std::optional(*std::prev(next));
    }

    std::vector<Point> pointsAt(ConfiguredStore &store, const std::vector<ChannelId> &channels,
                                Time time) const
    {
        std::vector<Point> points;
        for (const ChannelId channel : channels) {
            for (const Point &point : store.scan<Point>(channel, {time, time + kTick})) {
                if (!m_matches || m_matches->include(point))
                    points.push_back(point);
            }
        }
        std::stable_sort(points.begin(), points.end(), [](const Point &left, const Point &right) {
            return left.offset != right.offset ? left.offset < right.offset
                                               : left.channel < right.channel;
        });
        return points;
    }

    std::vector<ChannelId> m_channels;
    PointFields m_fields;
    TimeBase m_base;
    std::optional<Matches> m_matches;
};

PointFields logFields()
{
    return {PointField::When, PointField::ChannelName, PointField::Text};
}

/// Leaves out the parts of an address that no channel has, as ITM has no masters.
PointFields packetFields(const Catalog &catalog)
{
    using Field = PointField;
    PointFields fields{Field::When, Field::Offset};
    for (const auto &[field, part] : {std::pair{Field::TraceId, &StimulusPort::traceId},
                                      {Field::Master, &StimulusPort::master},
                                      {Field::Port, &StimulusPort::channel}}) {
        const auto hasPart = [part = part](const Channel &channel) {
            return (channel.port.*part).has_value();
        };
        if (std::any_of(catalog.channels.begin(), catalog.channels.end(), hasPart))
            fields.push_back(field);
    }
    fields.insert(fields.end(),
                  {Field::ChannelName, Field::Packet, Field::Bits, Field::Data, Field::Marked,
                   Field::Content});
    return fields;
}

} // namespace

std::shared_ptr<const Listing> packetListing(const Catalog &catalog, ChannelId channel)
{
    std::vector<ChannelId> channels = packetChannels(catalog);
    if (channel != ChannelId::None)
        std::erase_if(channels, [&](ChannelId each) { return !carries(catalog, channel, each); });
    return std::make_shared<PointListing>(std::move(channels), packetFields(catalog),
                                          catalog.timeBase);
}

std::shared_ptr<const Listing> logListing(const Catalog &catalog)
{
    return std::make_shared<PointListing>(logChannels(catalog), logFields(), catalog.timeBase);
}

LogSearch searchLog(ConfiguredStore &store, std::string_view part)
{
    std::vector<ChannelId> channels = logChannels(store.capture());
    Matches matches{.texts = store.textsWith(part)};
    std::int64_t lines = 0;
    for (const ChannelId channel : channels) {
        std::vector<Time> &times = matches.times.ensure(channel);
        if (matches.texts.empty())
            continue;
        for (const Point &point : store.scan<Point>(channel)) {
            if (matches.include(point))
                times.push_back(point.time);
        }
        std::sort(times.begin(), times.end());
        lines += std::ssize(times);
    }
    return {std::make_shared<PointListing>(std::move(channels), logFields(),
                                           store.capture().timeBase, std::move(matches)),
            lines};
}

} // namespace cpt
