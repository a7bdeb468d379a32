#include "app/export/export.h"
#include "app/export/json_writer.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/timing/extraction.h"
#include "model/platform/destination.h"

namespace cpt {
namespace {

constexpr int kModelVersion = 1;

class ModelWriter {
public:
    ModelWriter(const Capture &capture, std::ostream &out)
        : m_capture(capture),
          m_labels(entityLabels(capture)),
          m_json(out, JsonWriter::Layout::IndentedLines)
    {
    }

    void write(TimeRange window, const std::vector<ExtractedEntity> &entities)
    {
        const OverheadRules &overheads = settingsOf(m_capture).overheads;
        m_json.beginObject()
            .member("format", "counterpoint-model")
            .member("version", kModelVersion)
            .member("source", m_capture.source)
            .member("simulated", m_capture.simulated)
            .member("time_base", kTimeBaseNames[indexOf(m_capture.timeBase)])
            .member("from_ns", window.start)
            .member("to_ns", window.end)
            .member("net", hasOverheadRules(m_capture))
            .member("glitch_threshold_ns", overheads.glitchThreshold);
        writeObjects("rules", overheads.rules, [&](const auto &rule) {
            m_json.member("type", kOverheadTypeNames[indexOf(rule.first)])
                .member("time_ns", rule.second.time)
                .member("ratio", rule.second.ratio)
                .member("use", kRuleUseNames[indexOf(overheads.useOf(rule.first, m_capture))]);
        });
        writeObjects("entities", entities, [&](const ExtractedEntity &own) { writeEntity(own); });
        m_json.end();
    }

private:
    template <typename Items, typename WriteMembers>
    void writeObjects(std::string_view key, const Items &items, WriteMembers writeMembers)
    {
        m_json.key(key).beginArray();
        for (const auto &item : items) {
            m_json.beginObject();
            writeMembers(item);
            m_json.end();
        }
        m_json.end();
    }

    void writeEntity(const ExtractedEntity &own)
    {
        const Entity &declared = m_capture.entities[own.id];
        m_json.member("name", m_labels[own.id])
            .member("kind", kEntityKindNames[indexOf(declared.kind)])
            .member("priority", declared.priority)
            .member("deadline_ns", declared.deadline)
            .member("jobs", own.jobs)
            .member("jobs_left_out", own.jobsLeftOut)
            .member("measured_ns", own.measuredTime)
            .member("overhead_ns", own.overhead.time)
            .member("glitches", own.overhead.glitches)
            .member("clamps", own.overhead.clamps);
        writeStats("execution_time", Parameter::Cet, own.netTime, own.histogram);
        writeActivation(own);
        writeTally("callers", own.callers, "calls");
        writeObjects("cores", own.cores, [&](const auto &core) {
            m_json.member("name", m_capture.cores[core.first].name).member("time_ns", core.second);
        });
        writeObjects("counters", own.counters,
                     [&](const CounterProfile &each) { writeCounter(each); });
    }

    /// Times and counts are whole, and any other value keeps its fraction.
    TableValue number(Metric metric, std::optional<double> value) const
    {
        if (!value)
            return {};
        const TableValue cell = metric.tableValue(Measured{*value}, m_capture);
        return std::holds_alternative<std::int64_t>(cell.value) ? cell : TableValue{*value};
    }

    void writeStats(std::string_view key, Metric metric, const SummaryStats &own,
                    const std::vector<HistogramBin> &histogram = {})
    {
        if (own.count == 0) {
            m_json.key(key).null();
            return;
        }
        const std::string suffix = metric.isTiming() ? "_ns" : "";
        m_json.key(key)
            .beginObject()
            .member("count", own.count)
            .member("min" + suffix, number(metric, own.least))
            .member("mean" + suffix, number(metric, own.mean))
            .member("p50" + suffix, number(metric, own.p50))
            .member("p90" + suffix, number(metric, own.p90))
            .member("p99" + suffix, number(metric, own.p99))
            .member("max" + suffix, number(metric, own.greatest))
            .member("stddev" + suffix, number(metric, own.deviation))
            .member("quality", nameOf(own.percentileQuality()));
        if (!histogram.empty())
            writeObjects("histogram", histogram, [&](const HistogramBin &bin) {
                m_json.member("from_ns", bin.from).member("to_ns", bin.to).member("jobs", bin.jobs);
            });
        m_json.end();
    }

    void writeActivation(const ExtractedEntity &own)
    {
        const ActivationPattern &pattern = own.activation;
        const auto ifPeriodic = [&](std::optional<double> time) {
            return pattern.kind == ActivationPattern::Kind::Periodic ? number(Parameter::Per, time)
                                                                     : TableValue{};
        };
        m_json.key("activation")
            .beginObject()
            .member("pattern", kPatternNames[indexOf(pattern.kind)])
            .member("basis", pattern.byStarts ? "starts" : "activations")
            .member("period_ns", ifPeriodic(pattern.distances.mean))
            .member("jitter_ns", ifPeriodic(pattern.jitter));
        writeStats("distance", Parameter::Per, pattern.distances);
        writeTally("activators", own.activators, "jobs");
        m_json.end();
    }

    void writeTally(std::string_view key, const std::map<EntityId, std::int64_t> &counts,
                    std::string_view countKey)
    {
        writeObjects(key, counts, [&](const auto &count) {
            const EntityId id = count.first;
            m_json.member("name", id == EntityId::None ? TableValue{} : TableValue{m_labels[id]})
                .member(countKey, count.second);
        });
    }

    void writeCounter(const CounterProfile &own)
    {
        const CounterId id = own.counter;
        m_json.member("name", m_capture.counterName(id))
            .member("formula",
                    isDerived(id) ? TableValue{m_capture.derivedCounter(id).text} : TableValue{})
            .member("total", own.total ? number(id, own.total->value) : TableValue{})
            .member("quality",
                    own.total ? std::optional(nameOf(own.total->quality)) : std::nullopt);
        writeStats("per_job", id, own.perJob);
    }

    const Capture &m_capture;
    IdVector<EntityId, std::string> m_labels;
    JsonWriter m_json;
};

} // namespace

void writeModelJson(ConfiguredStore &store, TimeRange range, const Path &file)
{
    const Capture &capture = store.capture();
    const std::vector<ExtractedEntity> entities = extractModel(store, range);
    writeStreamed(file, [&](std::ostream &out) {
        ModelWriter(capture, out).write(range.clampedTo(capture.span), entities);
    });
}

} // namespace cpt
