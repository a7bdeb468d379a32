#include "widgets/selection.h"

#include "model/analysis/query/object_inspection.h"

namespace cpt {
namespace {

/// Looks `item` up in new rows, using only its entity, channel or object and its times.
Inspection findAgain(ConfiguredStore &store, const Inspection &item)
{
    if (!item.points.empty() && item.points.front().channel != ChannelId::None)
        return inspectAt(store, Lane::pointsOf(item.points.front().channel),
                         item.points.front().time, {});
    const std::optional<TimeRange> span = item.span();
    if (item.isOnObject() && item.operation)
        return inspectOperation(store, item.object, span->start, item.entity);
    if (item.isOnObject())
        return span ? inspectObjectNear(store, item.object, span->start + span->length() / 2, {})
                    : item;
    Inspection found;
    if (item.entity != EntityId::None && (item.slice || item.wait || item.dormancy))
        found = inspectAt(store, Lane::slicesOf(item.entity), span->start + span->length() / 2, {});
    else if (item.entity != EntityId::None && item.job)
        found = inspectJob(store, item.entity, item.job->span.start);
    return found.empty() ? Inspection{.entity = item.entity} : found;
}

} // namespace

Selection::Selection(Queries &queries) : m_queries(queries)
{
    connect(&queries, &Queries::captureChanged, this, &Selection::followCapture);
}

void Selection::select(Inspection item)
{
    m_queries.cancel({this, Seeking});
    m_sought.reset();
    m_item = std::move(item);
    setTrail(nullptr);
    emit itemChanged();
    emit itemChosen();
}

void Selection::selectRange(std::optional<TimeRange> range)
{
    if (std::exchange(m_range, range) != range)
        emit rangeChanged();
}

void Selection::reveal(Inspection item)
{
    select(std::move(item));
    emit revealRequested();
}

void Selection::follow(const Link &link)
{
    if (!link.span)
        return reveal({.entity = link.entity, .object = link.object});
    if (link.entity == EntityId::None && link.object == ObjectId::None)
        return revealSpan(*link.span);
    m_queries.ask(
        {this, Following},
        [link](ConfiguredStore &store) {
            return link.object == ObjectId::None
                ? inspectJob(store, link.entity, link.span->start)
                : inspectOperation(store, link.object, link.span->start, link.entity);
        },
        [this, link](Inspection item) {
            reveal(std::move(item));
            if (link.object != ObjectId::None && link.span->length() > Duration::zero())
                revealSpan(*link.span);
        });
}

void Selection::setTrail(std::shared_ptr<const Trail> trail)
{
    if (trail == m_trail)
        return;
    m_trail = std::move(trail);
    emit trailChanged();
}

void Selection::followPath(const Link &link)
{
    if (!link.span || link.entity == EntityId::None)
        return follow(link);
    m_queries.ask(
        {this, Following},
        [entity = link.entity, start = link.span->start](ConfiguredStore &store) {
            return inspectJob(store, entity, start);
        },
        [this](Inspection item) { revealPath(std::move(item)); });
}

void Selection::revealPath(Inspection item)
{
    reveal(std::move(item));
    emit raiseRequested();
}

void Selection::setCursor(std::optional<Time> time)
{
    if (std::exchange(m_cursor, time) != time)
        emit cursorChanged();
}

bool Selection::passesFilter(const Link &link) const
{
    if (m_filter && link.object != ObjectId::None)
        return m_filter->contains(Lane::eventsOf(link.object));
    return !m_filter || link.entity == EntityId::None
        || m_filter->contains(Lane::slicesOf(link.entity));
}

void Selection::setFilter(std::optional<std::set<Lane>> lanes)
{
    if (lanes == m_filter)
        return;
    m_filter = std::move(lanes);
    emit filterChanged();
}

void Selection::showTrail(const std::shared_ptr<const Trail> &trail)
{
    m_queries.cancel({this, Following});
    select({});
    emit raiseRequested();
    setTrail(trail);
    revealSpan(trail->span);
}

void Selection::revealSpan(TimeRange span)
{
    const Duration margin =
        span.start == span.end ? m_queries.capture()->span.length() / 200 : Duration::zero();
    emit spanRequested({span.start - margin, span.end + margin});
}

void Selection::followCapture(const CaptureChange &change)
{
    m_trail.reset(); // The views do not have the new capture yet, and will redraw anyway.
    if (!m_sought && !change.hasNewJobs())
        return;
    Inspection &sought = m_sought ? *m_sought : m_sought.emplace(m_item);
    sought.entity = change.find(sought.entity);
    sought.object = change.find(sought.object);
    for (Point &point : sought.points)
        point.channel = change.find(point.channel);
    m_item = {.entity = sought.entity,
              .object = sought.isOnObject() ? sought.object : ObjectId::None};
    m_queries.ask(
        {this, Seeking}, [sought](ConfiguredStore &store) { return findAgain(store, sought); },
        [this](Inspection item) {
            m_sought.reset();
            m_item = std::move(item);
            emit itemChanged();
        });
}

} // namespace cpt
