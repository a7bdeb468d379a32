#include "app/report/model_json.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/timing/extraction.h"

#include <nlohmann/json.hpp>

namespace cpt {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormatVersion = 1;

template <typename Value>
Json orNull(const std::optional<Value> &value)
{
    return value ? Json(*value) : Json();
}

Json orNull(std::optional<Duration> time)
{
    return time ? Json(toNs(*time)) : Json();
}

class ModelWriter {
public:
    explicit ModelWriter(const Capture &capture)
        : m_capture(capture),
          m_rules(settingsOf(capture).overheads),
          m_labels(entityLabels(capture))
    {
    }

    Json model(TimeRange window, const std::vector<ExtractedEntity> &extracted) const
    {
        Json entities = Json::array();
        for (const ExtractedEntity &each : extracted)
            entities.push_back(entity(each));
        return {{"format", "counterpoint-model"},
                {"version", kFormatVersion},
                {"source", m_capture.source},
                {"simulated", m_capture.simulated},
                {"time_base", kTimeBaseNames[indexOf(m_capture.timeBase)]},
                {"from_ns", toNs(window.start)},
                {"to_ns", toNs(window.end)},
                {"net", hasOverheadRules(m_capture)},
                {"glitch_threshold_ns", orNull(m_rules.glitchThreshold)},
                {"rules", rules()},
                {"entities", std::move(entities)}};
    }

private:
    Json rules() const
    {
        Json list = Json::array();
        for (const auto &[type, rule] : m_rules.rules)
            list.push_back({{"type", kOverheadTypeNames[indexOf(type)]},
                            {"time_ns", toNs(rule.time)},
                            {"ratio", rule.ratio},
                            {"use", kRuleUseNames[indexOf(m_rules.useOf(type, m_capture))]}});
        return list;
    }

    Json entity(const ExtractedEntity &own) const
    {
        const Entity &declared = m_capture.entities[own.id];
        Json cores = Json::array();
        for (const auto &[core, time] : own.cores)
            cores.push_back({{"name", m_capture.cores[core].name}, {"time_ns", toNs(time)}});
        Json counters = Json::array();
        for (const CounterProfile &each : own.counters)
            counters.push_back(counter(each));
        return {{"name", m_labels[own.id]},
                {"kind", kEntityKindNames[indexOf(declared.kind)]},
                {"priority", orNull(declared.priority)},
                {"deadline_ns", orNull(declared.deadline)},
                {"jobs", own.jobs},
                {"jobs_left_out", own.jobsLeftOut},
                {"measured_ns", toNs(own.measuredTime)},
                {"overhead_ns", toNs(own.overhead.time)},
                {"glitches", own.overhead.glitches},
                {"clamps", own.overhead.clamps},
                {"execution_time", executionTime(own)},
                {"activation", activation(own)},
                {"callers", tally(own.callers, "calls")},
                {"cores", std::move(cores)},
                {"counters", std::move(counters)}};
    }

    Json number(Metric metric, std::optional<double> value) const
    {
        if (!value)
            return {};
        const TableValue figure = metric.tableValue(Measured{*value}, m_capture);
        const auto *whole = std::get_if<std::int64_t>(&figure.value);
        return whole ? Json(*whole) : Json(*value);
    }

    Json stats(Metric metric, const SummaryStats &own) const
    {
        if (own.count == 0)
            return {};
        const std::string suffix = metric.isTiming() ? "_ns" : "";
        return {{"count", own.count},
                {"min" + suffix, number(metric, own.least)},
                {"mean" + suffix, number(metric, own.mean)},
                {"p50" + suffix, number(metric, own.p50)},
                {"p90" + suffix, number(metric, own.p90)},
                {"p99" + suffix, number(metric, own.p99)},
                {"max" + suffix, number(metric, own.greatest)},
                {"stddev" + suffix, number(metric, own.deviation)},
                {"quality", nameOf(own.percentileQuality())}};
    }

    Json executionTime(const ExtractedEntity &own) const
    {
        Json time = stats(Parameter::Cet, own.netTime);
        for (const HistogramBin &bin : own.histogram)
            time["histogram"].push_back(
                {{"from_ns", toNs(bin.from)}, {"to_ns", toNs(bin.to)}, {"jobs", bin.jobs}});
        return time;
    }

    Json activation(const ExtractedEntity &own) const
    {
        const ActivationPattern &pattern = own.activation;
        const bool periodic = pattern.kind == ActivationPattern::Kind::Periodic;
        return {{"pattern", kPatternNames[indexOf(pattern.kind)]},
                {"basis", pattern.byStarts ? "starts" : "activations"},
                {"period_ns", periodic ? number(Parameter::Per, pattern.distances.mean) : Json()},
                {"jitter_ns", periodic ? number(Parameter::Per, pattern.jitter) : Json()},
                {"distance", stats(Parameter::Per, pattern.distances)},
                {"activators", tally(own.activators, "jobs")}};
    }

    Json tally(const std::map<EntityId, std::int64_t> &counts, const char *key) const
    {
        Json list = Json::array();
        for (const auto &[id, count] : counts)
            list.push_back(
                {{"name", id == EntityId::None ? Json() : Json(m_labels[id])}, {key, count}});
        return list;
    }

    Json counter(const CounterProfile &own) const
    {
        const CounterId id = own.counter;
        return {{"name", m_capture.counterName(id)},
                {"formula", isDerived(id) ? Json(m_capture.derivedCounter(id).text) : Json()},
                {"total", own.total ? number(id, own.total->value) : Json()},
                {"quality", own.total ? Json(nameOf(own.total->quality)) : Json()},
                {"per_job", stats(id, own.perJob)}};
    }

    const Capture &m_capture;
    const OverheadRules &m_rules;
    IdVector<EntityId, std::string> m_labels;
};

} // namespace

QByteArray buildModelJson(Store &store, TimeRange range)
{
    const Capture &capture = store.capture();
    const Json model =
        ModelWriter(capture).model(range.clampedTo(capture.span), extractModel(store, range));
    return QByteArray::fromStdString(model.dump(2, ' ', false, Json::error_handler_t::replace)
                                     + '\n');
}

} // namespace cpt
