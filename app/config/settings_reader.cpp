#include "app/config/settings_reader.h"

#include "app/config/rule_reader.h"
#include "model/core/error_codes.h"

namespace cpt::config {
namespace {

TaskRule readTask(Table &entry, const Path &file)
{
    constexpr std::int64_t mostPriority = 1'000'000'000;
    constexpr std::string_view rules =
        R"("auto" | "marks" | "period" | "wait:OBJECT" | "runnable:NAME" | "wakeups")";
    const Field name = entry.required("name");
    return {.pattern = name.text().value_or(""),
            .rename = entry["rename"].text().value_or(""),
            .period = entry["period"].duration(),
            .deadline = entry["deadline"].duration(),
            .origin = {file.filename().string(), name.line()},
            .category = entry["category"].integer<IsrCategory>(1, 2),
            .jobs = entry["jobs"].parsed(JobSetting::parse, rules),
            .priority = entry["priority"].integer<std::int64_t>(-mostPriority, mostPriority)};
}

FormulaRule readFormula(Table &entry, const Path &file)
{
    const Field name = entry.required("name");
    const Field value = entry.required("value");
    FormulaRule rule{.name = name.text().value_or(""),
                     .text = value.text(R"("1000 * l1d_refill / instructions")").value_or(""),
                     .isShare = entry["percent"].boolean().value_or(false),
                     .perEntity = entry["per_task"].boolean().value_or(true),
                     .origin = {file.filename().string(), value.line()}};
    if (value)
        checkFormulaSyntax(rule.text, {file.string(), value.line()});
    return rule;
}

/// If two rules have the same type, the later one wins.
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
        if (const bool isShare = rule.ratio >= 0 && rule.ratio <= 1; !isShare) // NaN fails too.
            ratio.reject("0.5");
        if (type)
            overheads.rules[*type] = rule;
    });
    return overheads;
}

} // namespace

Settings readSettings(Table &top, const Path &file)
{
    Settings settings;
    settings.loadWindow = top["load_window"].duration();
    settings.overheads = readOverheads(top);
    settings.net = top["net"].boolean().value_or(false);
    top.entries("task", [&](Table &entry) { settings.tasks.push_back(readTask(entry, file)); });
    top.entries("formula",
                [&](Table &entry) { settings.formulas.push_back(readFormula(entry, file)); });
    readRules(top, settings);
    return settings;
}

void checkFormulaSyntax(const std::string &text, const Origin &origin)
{
    const auto parsed =
        Formula::parse(text, [](std::string_view) { return Formula::of(CounterId{}); });
    const auto *error = std::get_if<FormulaError>(&parsed);
    if (!error)
        return;
    constexpr std::array codes{ErrorCode::FormulaLacksValue, ErrorCode::FormulaLacksOperator,
                               ErrorCode::FormulaUnclosed, ErrorCode::FormulaLacksValue,
                               ErrorCode::FormulaTooComplex};
    throw Failure(codes[indexOf(error->kind)],
                  {origin.file, std::to_string(origin.line), error->pointedAtIn(text)});
}

} // namespace cpt::config
