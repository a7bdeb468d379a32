#include "model/analysis/settings/entity_matcher.h"

#include "model/core/short_names.h"
#include "model/core/stand_ins.h"

namespace cpt {

EntityMatcher::EntityMatcher(const Catalog &catalog)
    : m_catalog(catalog), m_labels(entityLabels(catalog))
{
    const IdVector<EntityId, std::string> shortLabels = shortEntityLabels(catalog);
    for (const EntityId id : catalog.entities.ids()) {
        const auto add = [&](const std::string &name) {
            if (std::vector<EntityId> &ids = m_named[name]; ids.empty() || ids.back() != id)
                ids.push_back(id);
        };
        add(catalog.entities[id].name);
        add(m_labels[id]);
        add(shortLabels[id]);
        add(shortName(catalog.entities[id]));
        std::ranges::for_each(catalog.entities[id].formerNames, add);
    }
}

std::vector<EntityId> EntityMatcher::matching(std::string_view pattern) const
{
    if (const auto exact = m_named.find(pattern); exact != m_named.end())
        return exact->second;
    const auto fits = [&](const std::string &name) { return matchesPattern(name, pattern); };
    std::vector<EntityId> similar = m_catalog.entities.ids();
    std::erase_if(similar, [&](EntityId id) {
        const Entity &entity = m_catalog.entities[id];
        if (isOutsideRecording(entity))
            return true;
        return !fits(entity.name) && !fits(m_labels[id])
            && std::ranges::none_of(entity.formerNames, fits);
    });
    return similar;
}

std::vector<EntityId> EntityMatcher::ruleTargets(std::string_view pattern) const
{
    std::vector<EntityId> matches = matching(pattern);
    std::erase_if(matches, [&](EntityId id) {
        return m_catalog.isIdle(id) && !equalsIgnoringCase(m_catalog.entities[id].name, pattern);
    });
    return matches;
}

} // namespace cpt
