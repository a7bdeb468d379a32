#include "widgets/navigation/finder.h"

#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"

namespace cpt {

Finder::Finder(Queries &queries, Selection &selection, Markers &markers)
    : m_queries(queries), m_selection(selection), m_markers(markers)
{
    connect(&markers, &Markers::bookmarksChanged, this, [this] { find(m_text); });
    connect(&queries, &Queries::captureChanged, this, [this] { find(m_text); });
    // Once the user has chosen something else, the search goes on from there.
    connect(&selection, &Selection::itemChanged, this, [this] { m_place.reset(); });
}

QStringList Finder::names() const
{
    const std::shared_ptr<const Capture> capture = m_queries.capture();
    QStringList all;
    for (const EntityId id : entityDisplayOrder(*capture))
        all << text::from(capture->entities[id].name);
    for (const ChannelId id : channelDisplayOrder(*capture))
        all << text::from(capture->channels[id].name);
    for (const KernelObject &object : capture->objects)
        all << text::from(object.name);
    for (const CoreId id : coreDisplayOrder(*capture))
        all << text::from(capture->cores[id].name);
    for (const Bookmark &bookmark : m_markers.bookmarks())
        all << text::from(bookmark.note);
    all.removeDuplicates();
    return all;
}

void Finder::find(const QString &text)
{
    m_text = text.trimmed();
    m_place.reset();
    m_queries.cancel({this, Counting});
    m_queries.cancel({this, Stepping});
    gather([&](const std::string &name) {
        return !m_text.isEmpty() && text::from(name).compare(m_text, Qt::CaseInsensitive) == 0;
    });
    if (m_text.isEmpty()) {
        emit counted(std::nullopt);
        return;
    }
    if (m_search.lanes.empty() && m_search.instants.empty())
        gather([&](const std::string &name) {
            return text::from(name).contains(m_text, Qt::CaseInsensitive);
        });
    if (m_search.lanes.empty() && m_search.instants.empty())
        gatherEvents();
    m_queries.ask(
        {this, Counting, m_search.inFields.empty() ? Queries::Pace::Quick : Queries::Pace::Slow},
        [search = m_search](ConfiguredStore &store) { return search.count(store); },
        [this](std::int64_t matches) { emit counted(matches); });
}

void Finder::gather(const std::function<bool(const std::string &)> &matches)
{
    const std::shared_ptr<const Capture> capture = m_queries.capture();
    m_search = {};
    m_bookmarks.clear();
    for (const EntityId id : capture->entities.ids()) {
        if (matches(capture->entities[id].name))
            m_search.lanes.push_back(Lane::slicesOf(id));
    }
    // Cores are skipped if a task matches, since the task's slices would be counted twice.
    const bool foundTasks = !m_search.lanes.empty();
    for (const CoreId id : capture->cores.ids()) {
        if (!foundTasks && matches(capture->cores[id].name))
            m_search.lanes.push_back(Lane::slicesOn(id));
    }
    for (const ChannelId id : channelDisplayOrder(*capture)) {
        if (matches(capture->channels[id].name))
            m_search.lanes.push_back(Lane::pointsOf(id));
    }
    for (const ObjectId id : capture->objects.ids()) {
        if (matches(capture->objects[id].name))
            m_search.lanes.push_back(Lane::eventsOf(id));
    }
    for (const Bookmark &bookmark : m_markers.bookmarks()) {
        if (matches(bookmark.note)) {
            m_bookmarks.push_back(bookmark);
            m_search.instants.push_back(bookmark.span.start);
        }
    }
}

void Finder::gatherEvents()
{
    const std::shared_ptr<const Capture> capture = m_queries.capture();
    m_search.inFields = m_text.toStdString();
    for (const ChannelId id : channelDisplayOrder(*capture)) {
        if (capture->channels[id].holdsEvents())
            m_search.lanes.push_back(Lane::pointsOf(id));
    }
}

void Finder::step(Direction direction, TimeRange visible)
{
    const bool later = direction == Direction::Later;
    Search::MatchOrder from{later ? visible.start - Duration(1) : visible.end, SIZE_MAX};
    if (const auto span = m_selection.item().span(); span && visible.contains(span->start))
        from = {span->start, later ? SIZE_MAX : 0};
    m_queries.ask(
        {this, Stepping, Queries::Pace::Steady},
        [search = m_search, from = m_place.value_or(from), direction](ConfiguredStore &store) {
            return search.next(store, from, direction);
        },
        [this, direction](std::optional<Search::Match> match) {
            show(std::move(match), direction);
        });
}

void Finder::show(std::optional<Search::Match> match, Direction direction)
{
    if (!match)
        return;
    if (match->instant)
        emit m_markers.visitRequested(m_bookmarks[*match->instant]);
    else
        m_selection.reveal(std::move(match->item));
    m_place = match->place;
    if (!match->wrapped)
        emit message({});
    else if (direction == Direction::Later)
        emit message(tr("The search went on from the start."));
    else
        emit message(tr("The search went on from the end."));
}

} // namespace cpt
