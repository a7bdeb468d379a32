#pragma once

#include "model/analysis/explain/misses.h"
#include "model/text/prose.h"

namespace cpt::text {

struct GroupText {
    QString title;    ///< Such as "3 late jobs of Trajectory: cache refills".
    Prose sentence;   ///< How the worst job fared, and why.
    Prose evidence;   ///< What sets the group apart. It may be empty.
    QString headline; ///< The start of the sentence, without the root.
};

GroupText tell(const MissGroup &group, const Capture &capture);

/// Returns a heading for the group's worst job.
QString worstOf(const MissGroup &group, const Capture &capture);

/// Returns groupTable() with the columns `sentence` and `evidence`.
ResultTable groupsInWords(const Misses &misses, const Capture &capture);

/// Returns the same with only the columns that a panel has room for, and the words in one.
ResultTable groupsForPeople(const Misses &misses, const Capture &capture);

/// Says how many jobs there are and in how many groups, or that there are none.
QString missSummary(const Misses &misses);

} // namespace cpt::text
