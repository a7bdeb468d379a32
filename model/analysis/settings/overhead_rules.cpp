#include "model/analysis/settings/overhead_rules.h"

namespace cpt {

RuleUse OverheadRules::useOf(OverheadType type, const Catalog &catalog) const
{
    const auto countOf = [&](EntityKind kind) {
        return std::count_if(catalog.entities.begin(), catalog.entities.end(),
                             [&](const Entity &entity) { return entity.kind == kind; });
    };
    const auto ofAll = [&](EntityKind kind) {
        return countOf(kind) > 0 ? RuleUse::Applied : RuleUse::NoEvents;
    };
    const auto ofCategory = [&](IsrCategory category) {
        if (std::none_of(categories.begin(), categories.end(),
                         [&](const auto &each) { return each.second == category; }))
            return std::ssize(categories) < countOf(EntityKind::Isr) ? RuleUse::NoCategory
                                                                     : RuleUse::NoEvents;
        return std::ssize(categories) < countOf(EntityKind::Isr) ? RuleUse::Partly
                                                                 : RuleUse::Applied;
    };
    switch (type) {
    case OverheadType::IsrEntry:
    case OverheadType::IsrExit:
        return ofAll(EntityKind::Isr);
    case OverheadType::Cat1IsrEntry:
    case OverheadType::Cat1IsrExit:
        return ofCategory(IsrCategory::One);
    case OverheadType::Cat2IsrEntry:
    case OverheadType::Cat2IsrExit:
        return ofCategory(IsrCategory::Two);
    case OverheadType::ContextSwitch:
        return ofAll(EntityKind::Task);
    default:
        return RuleUse::NoEvents;
    }
}

} // namespace cpt
