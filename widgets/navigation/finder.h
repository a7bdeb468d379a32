#pragma once

#include "model/analysis/listing/search.h"
#include "widgets/navigation/markers.h"
#include "widgets/selection.h"

namespace cpt {

/// Finds lanes and bookmarks by name, and steps through what they hold.
class Finder : public QObject {
    Q_OBJECT

public:
    Finder(Queries &queries, Selection &selection, Markers &markers);

    /// All that can be found.
    QStringList names() const;

    /// A whole name finds only what is called so; anything else is a part of a name.
    void find(const QString &text);

    /// The first step starts from what is `visible`.
    void step(Direction direction, TimeRange visible);

signals:
    /// Nothing while there is no text.
    void counted(std::optional<std::int64_t> matches);
    void message(const QString &text);

private:
    enum Topic { Counting, Stepping };

    void gather(const std::function<bool(const std::string &)> &matches);
    void show(std::optional<Search::Match> match, Direction direction);

    Queries &m_queries;
    Selection &m_selection;
    Markers &m_markers;
    QString m_text;
    Search m_search;
    std::vector<Bookmark> m_bookmarks; ///< one for each of the search's instants
    std::optional<Search::MatchOrder> m_place;
};

} // namespace cpt
