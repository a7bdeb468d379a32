#include "model/analysis/settings/chain_rule.h"

#include "model/core/text.h"

namespace cpt {
namespace {

constexpr std::string_view kStepArrow = "\u2192";

} // namespace

std::optional<ChainMetric> chainMetricNamed(std::string_view name)
{
    for (const ChainMetric metric : kChainMetrics) {
        if (equalsIgnoringCase(name, kChainMetricNames[static_cast<std::size_t>(metric)]))
            return metric;
    }
    return std::nullopt;
}

std::vector<std::string> splitSteps(std::string_view text)
{
    std::string_view separator = ",";
    for (const std::string_view arrow : {std::string_view("->"), kStepArrow})
        separator = text.find(arrow) == std::string_view::npos ? separator : arrow;
    std::vector<std::string> steps;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (const std::string_view step = trimmed(text.substr(0, end)); !step.empty())
            steps.emplace_back(step);
        text.remove_prefix(std::min(end + separator.size(), text.size()));
    }
    return steps;
}

std::string joinSteps(const std::vector<std::string> &steps)
{
    std::string line;
    for (const std::string &step : steps)
        line.append(line.empty() ? std::string() : ' ' + std::string(kStepArrow) + ' ')
            .append(step);
    return line;
}

} // namespace cpt
