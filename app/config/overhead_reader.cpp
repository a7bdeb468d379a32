#include "app/config/overhead_reader.h"

namespace cpt::config {

OverheadRules readOverheads(Table &top)
{
    OverheadRules overheads{.glitchThreshold = top["glitch_threshold"].duration()};
    top.entries("overhead", [&](Table &entry) {
        const auto type = entry.required("type").choice<OverheadType>(
            std::span(kOverheadTypeNames).first(indexOf(OverheadType::Unspecified)));
        const Field time = entry.required("time");
        const Field ratio = entry["ratio"];
        OverheadRule rule{time.duration().value_or(Duration())};
        rule.ratio = ratio.real("0.5").value_or(rule.ratio);
        if (rule.time > OverheadRule::kLongest)
            time.reject(R"("1.5us")");
        if (const bool isShare = rule.ratio >= 0 && rule.ratio <= 1; !isShare) // NaN is none
            ratio.reject("0.5");
        if (type)
            overheads.rules[*type] = rule;
    });
    return overheads;
}

} // namespace cpt::config
