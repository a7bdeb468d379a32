#pragma once

#include "model/analysis/listing/search.h"
#include "widgets/navigation/markers.h"
#include "widgets/selection.h"

namespace cpt {

/// Finds lanes and bookmarks by name, and steps through those lanes' items and the bookmarks.
class Finder : public QObject {
    Q_OBJECT

public:
    Finder(Queries &queries, Selection &selection, Markers &markers);

    /// Returns all names that can be found.
    QStringList names() const;

    /// Finds what is named exactly `text`, ignoring case, or else all names that contain `text`, or
    /// else the events whose fields contain it.
    void find(const QString &text);

    /// Goes to the next match. The first step starts from the `visible` range.
    void step(Direction direction, TimeRange visible);

signals:
    /// `matches` is unset while the search text is empty.
    void counted(std::optional<std::int64_t> matches);
    void message(const QString &text);

private:
    enum Topic { Counting, Stepping };

    void gather(const std::function<bool(const std::string &)> &matches);
    void gatherEvents();
    void show(std::optional<Search::Match> match, Direction direction);

    Queries &m_queries;
    Selection &m_selection;
    Markers &m_markers;
    QString m_text;
    Search m_search;
    std::vector<Bookmark> m_bookmarks; ///< One bookmark for each instant of m_search.
    std::optional<Search::MatchOrder> m_place;
};

} // namespace cpt
