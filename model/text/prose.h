#pragma once

#include "model/core/result_table.h"

#include <QString>

namespace cpt::text {

/// Sentences in which some words lead to the timeline.
class Prose {
public:
    /// Marks `words` as a link. Put the result anywhere in what is given to append().
    QString mention(const QString &words, const Link &link);
    void append(const QString &sentence);

    QString plain() const;
    /// Escaped, with an anchor for each link. linkAt() takes its target.
    QString html() const;
    std::optional<Link> linkAt(const QString &target) const;

private:
    QString m_marked;
    std::vector<Link> m_links;
};

} // namespace cpt::text
