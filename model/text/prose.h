#pragma once

#include "model/core/result_table.h"

#include <QString>

namespace cpt::text {

/// Holds sentences in which some words link to the timeline.
class Prose {
public:
    /// Marks `words` as a link. Put the result anywhere in what is given to append().
    QString mention(const QString &words, const Link &link);
    void append(const QString &sentence);
    void append(const Prose &other);

    QString plain() const;
    /// Returns the text escaped, with an anchor for each link. linkAt() takes an anchor's target.
    QString html() const;
    std::optional<Link> linkAt(const QString &target) const;

private:
    QString m_marked;
    std::vector<Link> m_links;
};

} // namespace cpt::text
