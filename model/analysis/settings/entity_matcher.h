#pragma once

#include "model/core/catalog.h"

namespace cpt {

/// Finds the entities that a name or pattern of the user's means.
class EntityMatcher {
public:
    /// `catalog` must outlive the matcher.
    explicit EntityMatcher(const Catalog &catalog);

    /// Returns the entities whose name, former name or label (such as "Worker #12") is exactly
    /// `pattern`, or else those for which one of these matches the pattern.
    std::vector<EntityId> matching(std::string_view pattern) const;

    /// Does the same as matching(), but idleness matches only by its own name.
    std::vector<EntityId> ruleTargets(std::string_view pattern) const;

    const std::string &labelOf(EntityId entity) const { return m_labels[entity]; }

private:
    const Catalog &m_catalog;
    IdVector<EntityId, std::string> m_labels;
    StringMap<std::vector<EntityId>> m_named;
};

} // namespace cpt
