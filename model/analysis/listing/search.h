#pragma once

#include "model/analysis/query/inspection.h"

namespace cpt {

/// Says where a search looks: in the rows of some lanes, and at instants such as bookmarks.
struct Search {
    std::vector<Lane> lanes;
    std::vector<Time> instants;
    /// If this is set, the lanes hold events, and only those match whose fields have this text, as
    /// fieldsText() spells them. ASCII case is ignored.
    std::string inFields;

    /// Matches that start together are visited in the order of their sources.
    struct MatchOrder {
        Time time;
        std::size_t source = 0; ///< Numbers the lanes, and then the instants.

        bool operator<(const MatchOrder &other) const
        {
            return time != other.time ? time < other.time : source < other.source;
        }
    };

    struct Match {
        MatchOrder place;
        Inspection item;                    ///< Empty for an instant.
        std::optional<std::size_t> instant; ///< The index in `instants`.
        bool wrapped = false;               ///< Whether it was found from the capture's other end.
    };

    std::int64_t count(ConfiguredStore &store) const;
    std::optional<Match> next(ConfiguredStore &store, MatchOrder from, Direction direction) const;
};

} // namespace cpt
