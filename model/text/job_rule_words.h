#pragma once

#include "model/analysis/settings/capture.h"

#include <QString>

namespace cpt::text {

/// Says where jobs begin and end: "A job is due every 2 ms."
QString jobRuleSentence(const JobRule &rule, const Capture &capture);

/// Says why a task has its rule: "The kernel shows its wait for the period."
QString jobRuleReason(const JobRule &rule);

/// Returns both sentences, or empty text if the entity has no rule.
QString jobRuleWords(EntityId entity, const Capture &capture);

} // namespace cpt::text
