#include "app/config/rule_reader.h"

#include "model/analysis/settings/metric.h"
#include "model/core/error_codes.h"
#include "model/core/typed.h"

#include <fmt/format.h>

#include <cmath>

namespace cpt::config {
namespace {

using Kind = Quantity::Kind;

/// Classifies a metric, as far as that is possible without the capture.
enum class MetricKind : std::uint8_t { Timing, Load, PeakLoad, Counter };

MetricKind metricKindOf(std::string_view metric)
{
    if (isSameKey(metric, kLoadMetric))
        return MetricKind::Load;
    if (isSameKey(metric, kPeakLoadMetric))
        return MetricKind::PeakLoad;
    return Metric::named(metric, {}) ? MetricKind::Timing : MetricKind::Counter;
}

std::string canonicalName(std::string_view metric)
{
    if (metricKindOf(metric) == MetricKind::Load)
        return std::string(kLoadMetric);
    return cleanName(metricKindOf(metric) == MetricKind::PeakLoad ? kPeakLoadMetric : metric);
}

std::optional<Quantity> parseQuantity(std::string_view text)
{
    const std::optional<TypedNumber> number = parseNumber(text);
    if (!number || !std::isfinite(number->value.real()))
        return std::nullopt;
    if (number->unit.empty())
        return Quantity{number->value.real()};
    if (number->unit == "%" || number->unit == "\uff05")
        return Quantity{number->value.real() / 100, Kind::Percentage};
    if (const std::optional<Duration> time = parseDuration(text))
        return Quantity{static_cast<double>(toNs(*time)), Kind::Nanoseconds};
    return std::nullopt;
}

/// Any name may be a counter's. But if a time bounds it, this throws Failure and blames the name.
void checkMetric(const Field &metric, std::initializer_list<Field> bounds)
{
    const std::string name = metric.text().value_or("");
    const auto isTime = [](const Field &bound) {
        return bound.isText()
            && parseQuantity(bound.text().value_or("")).value_or(Quantity{}).kind
            == Kind::Nanoseconds;
    };
    if (metricKindOf(name) == MetricKind::Counter && std::ranges::any_of(bounds, isTime))
        metric.fail(ErrorCode::ConfigNotATime,
                    {name, fmt::format("{}", fmt::join(kParameterNames, ", "))});
}

/// Throws Failure unless the quantity is of one of the two kinds, or is a bare zero.
std::optional<Quantity> readQuantity(const Field &field, Kind kind, Kind otherKind,
                                     std::string_view example)
{
    if (!field)
        return std::nullopt;
    const Quantity quantity = field.isText()
        ? field.parsed(parseQuantity, example).value_or(Quantity{})
        : Quantity{field.real(example).value_or(0)};
    if (quantity.kind != kind && quantity.kind != otherKind
        && (quantity.kind != Kind::Number || quantity.value != 0))
        field.reject(example);
    return quantity;
}

std::optional<Quantity> readBound(const Field &field, MetricKind metric)
{
    if (metric == MetricKind::Timing)
        return readQuantity(field, Kind::Nanoseconds, Kind::Nanoseconds, R"("1.5ms")");
    if (metric == MetricKind::Counter)
        return readQuantity(field, Kind::Number, Kind::Percentage, R"(1200 | "5%")");
    return readQuantity(field, Kind::Percentage, Kind::Percentage, R"("70%")");
}

std::optional<Quantity> readAllowance(const Field &field, MetricKind metric)
{
    const bool timing = metric == MetricKind::Timing;
    const std::string_view example = timing ? R"("5%" | "20us")" : R"("5%" | 0.05)";
    const auto allowance =
        readQuantity(field, Kind::Percentage, timing ? Kind::Nanoseconds : Kind::Number, example);
    if (allowance && allowance->value < 0)
        field.reject(example);
    return allowance;
}

/// Reads a statistic. A metric that is not measured by job allows only the total.
Statistic readStatistic(const Field &field, bool ofJobs, Statistic usual)
{
    const Statistic statistic =
        field.choice<Statistic>(kStatisticNames).value_or(ofJobs ? usual : Statistic::Total);
    if (!ofJobs && statistic != Statistic::Total)
        field.reject(R"("total")");
    return statistic;
}

Budget readBudget(Table &entry)
{
    entry.exclude("task", "core");
    const Field core = entry["core"];
    const Field task = core ? entry["task"] : entry.required("task");
    const Field metric = entry.required("metric");
    const Field statistic = entry["statistic"];
    const Field min = entry["min"];
    const Field max = min ? entry["max"] : entry.required("max");
    const Field allow = entry["allow"];

    Budget budget{.pattern = cleanName((core ? core : task).text().value_or("")),
                  .onCores = static_cast<bool>(core),
                  .metric = canonicalName(metric.text(R"("cet")").value_or("")),
                  .line = entry.line()};
    const MetricKind kind = metricKindOf(budget.metric);
    const bool isPeak = kind == MetricKind::PeakLoad;
    const Field window = isPeak ? entry.required("window") : entry["window"];
    if (!metric || (!core && !task))
        return budget; // The table reports what is missing.

    if (!core)
        checkMetric(metric, {min, max});
    if (core && kind == MetricKind::Timing)
        metric.reject(R"("load" | "peak_load" | "instructions")");
    if (isPeak && task)
        metric.reject(R"("load")");
    if (!isPeak)
        entry.exclude("window", "metric");
    budget.window = window.duration().value_or(Duration());
    budget.statistic = isPeak && !statistic
        ? Statistic::Max
        : readStatistic(statistic, !core && kind != MetricKind::Load, Statistic::Every);
    budget.min = readBound(min, kind);
    budget.max = readBound(max, kind);
    if (budget.min && budget.max && budget.min->value > budget.max->value)
        entry.exclude("min", "max");
    if (budget.statistic != Statistic::Every)
        entry.exclude("allow", statistic ? "statistic" : "metric");
    budget.allowed = allow.integer<std::int64_t>(0, 1'000'000'000).value_or(0);
    return budget;
}

Limit readChainLimit(Table &entry)
{
    const Field metric = entry.required("metric");
    const Field statistic = entry["statistic"];
    const Field decrease = entry["max_decrease"];
    const Field increase = decrease ? entry["max_increase"] : entry.required("max_increase");
    Limit limit{.pattern = cleanName(entry["chain"].text().value_or("")),
                .onChains = true,
                .metric =
                    std::string(kChainMetricNames[metric.choice(kChainMetricNames).value_or(0)]),
                .statistic = readStatistic(statistic, true, Statistic::Mean),
                .maxDecrease = readAllowance(decrease, MetricKind::Timing),
                .maxIncrease = readAllowance(increase, MetricKind::Timing),
                .line = entry.line()};
    if (limit.statistic == Statistic::Every || limit.statistic == Statistic::Total)
        statistic.reject(R"("mean" | "p50" | "p90" | "p99" | "max")");
    return limit;
}

Limit readLimit(Table &entry)
{
    entry.exclude("task", "chain");
    if (entry["chain"])
        return readChainLimit(entry);
    const Field task = entry.required("task");
    const Field metric = entry.required("metric");
    const Field statistic = entry["statistic"];
    const Field decrease = entry["max_decrease"];
    const Field increase = decrease ? entry["max_increase"] : entry.required("max_increase");

    Limit limit{.pattern = cleanName(task.text().value_or("")),
                .metric = canonicalName(metric.text(R"("cet")").value_or("")),
                .line = entry.line()};
    if (!metric)
        return limit;
    checkMetric(metric, {decrease, increase});
    const MetricKind kind = metricKindOf(limit.metric);
    if (kind == MetricKind::PeakLoad)
        metric.reject(R"("cet" | "load" | "instructions")");
    limit.statistic = readStatistic(statistic, kind != MetricKind::Load, Statistic::Mean);
    if (limit.statistic == Statistic::Every)
        statistic.reject(R"("mean" | "p50" | "p90" | "p99" | "max" | "total")");
    limit.maxDecrease = readAllowance(decrease, kind);
    limit.maxIncrease = readAllowance(increase, kind);
    return limit;
}

ChainRule readChain(Table &entry, const std::vector<ChainRule> &earlier)
{
    constexpr std::string_view example = R"(["Sensor", "Filter", "Actuator"])";
    const Field name = entry.required("name");
    const Field steps = entry.required("steps");
    ChainRule chain{.name = cleanName(name.text().value_or("")),
                    .communication = entry["communication"]
                                         .choice<Communication>(kCommunicationNames)
                                         .value_or(Communication::Auto),
                    .limits = {entry["max_latency"].duration(), entry["max_age"].duration(),
                               entry["max_reaction"].duration()},
                    .line = entry.line()};
    if (steps.isText()) {
        chain.steps = splitSteps(steps.text().value_or(""));
    } else {
        for (const Field &step : steps.items())
            chain.steps.push_back(step.text(example).value_or(""));
    }
    for (std::string &step : chain.steps)
        step = cleanName(step);
    if (steps && (chain.steps.size() < 2 || chain.steps.size() > ChainRule::kMostSteps))
        steps.fail(ErrorCode::ConfigChainLength, {std::to_string(ChainRule::kMostSteps)});
    if (name && std::ranges::count(earlier, chain.name, &ChainRule::name) > 0)
        name.fail(ErrorCode::ConfigChainTwice, {chain.name});
    return chain;
}

} // namespace

void readRules(Table &top, Settings &settings)
{
    top.entries("budget", [&](Table &entry) { settings.budgets.push_back(readBudget(entry)); });
    top.entries("limit", [&](Table &entry) { settings.limits.push_back(readLimit(entry)); });
    top.entries("chain", [&](Table &entry) {
        settings.chains.push_back(readChain(entry, settings.chains));
    });
}

} // namespace cpt::config
