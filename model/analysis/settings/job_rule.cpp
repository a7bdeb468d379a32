#include "model/analysis/settings/job_rule.h"

#include "model/core/text.h"

namespace cpt {

std::optional<JobSetting> JobSetting::parse(std::string_view text)
{
    const std::size_t colon = text.find(':');
    const std::string word = lowerCased(trimmed(text.substr(0, colon)));
    const auto *found = std::ranges::find(kJobRuleNames, word);
    if (found == kJobRuleNames.end())
        return std::nullopt;
    JobSetting setting{static_cast<JobRuleKind>(found - kJobRuleNames.begin())};
    if (colon != std::string_view::npos)
        setting.name = trimmed(text.substr(colon + 1));
    const bool needsName =
        setting.kind == JobRuleKind::Wait || setting.kind == JobRuleKind::Runnable;
    const bool fits = needsName ? !setting.name.empty() : colon == std::string_view::npos;
    return fits ? std::optional(setting) : std::nullopt;
}

std::string JobSetting::spelling() const
{
    return std::string(kJobRuleNames[indexOf(kind)]) + (name.empty() ? "" : ":") + name;
}

} // namespace cpt
