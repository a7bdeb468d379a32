#pragma once

#include "model/analysis/settings/capture.h"
#include "model/core/result_table.h"

namespace cpt {

/// Lists the timing parameters of a job. docs/reference/figures.md defines them.
enum class Parameter : std::uint8_t {
    Ipt,
    Cet,
    Preempted,
    Waiting,
    Get,
    Rt,
    Dt,
    Per,
    St,
    Jitter,
    Lateness
};
constexpr std::array<std::string_view, 11> kParameterNames{
    "ipt", "cet", "preempted", "waiting", "get", "rt", "dt", "per", "st", "jitter", "lateness"};

/// Holds a job, with the facts that the next job and the range add.
struct MeasuredJob : Job {
    /// These are unknown if there is no next job, or if events are missing in between.
    std::optional<Time> nextStart;
    std::optional<Time> nextActivation;

    /// If those are unknown, these give lower bounds on the next start and the next activation.
    std::optional<Time> unstartedUntil;
    std::optional<Time> unactivatedUntil;

    /// Whether the job is complete and lies wholly in the range, so that it counts in statistics.
    bool measured = true;
    /// Whether the job is cut, and some counter was not read to its end.
    bool unread = false;
    /// How long the job goes on after the end of the range.
    Duration beyond{};

    /// The part of `cet` that is the OS's. It is zero unless net times are asked for.
    Duration overhead{};

    /// Returns a job that is not measured, and whose counts are not known up to `end`.
    static MeasuredJob cutAt(const Job &job, Time end)
    {
        MeasuredJob cut{job};
        cut.counts.known = 0;
        cut.measured = false;
        cut.beyond = std::max(job.span.end - end, Duration::zero());
        return cut;
    }

    std::optional<Duration> valueOf(Parameter parameter, const Entity &own) const
    {
        const auto between = [](std::optional<Time> from, std::optional<Time> to) {
            return from && to ? std::optional(*to - *from) : std::nullopt;
        };
        const auto less = [](std::optional<Duration> value, std::optional<Duration> nominal) {
            return value && nominal ? std::optional(*value - *nominal) : std::nullopt;
        };
        switch (parameter) {
        case Parameter::Ipt:
            return ipt();
        case Parameter::Cet:
            return cet - overhead;
        case Parameter::Preempted:
            return preempted();
        case Parameter::Waiting:
            return waiting;
        case Parameter::Get:
            return span.length();
        case Parameter::Rt:
            return rt();
        case Parameter::Dt:
            return between(span.start, nextStart);
        case Parameter::Per:
            return between(activation, nextActivation);
        case Parameter::St:
            return between(span.end, nextActivation);
        case Parameter::Jitter:
            return less(between(span.start, nextStart), own.period);
        case Parameter::Lateness:
            return less(rt(), own.deadline);
        }
        return std::nullopt;
    }

    /// Returns a lower bound for any job, from what it had taken when the capture or range cut it.
    std::optional<Duration> leastOf(Parameter parameter, const Entity &own) const;
};

/// Returns a value as a table shows it: whole, if it is a time or a count.
TableValue figureIn(Unit unit, std::optional<Measured> measured);

/// Names anything that can be measured job by job: a timing parameter, or any counter.
class Metric {
public:
    Metric(Parameter parameter) : m_parameter(parameter) {}
    Metric(CounterId counter) : m_counter(counter) {}

    /// Returns the metric of how far a start is off its period, whether early or late.
    static Metric jitterSize()
    {
        Metric metric(Parameter::Jitter);
        metric.m_isSize = true;
        return metric;
    }

    /// Returns the timing parameters, and then the counters that apply to single tasks.
    static std::vector<Metric> allOf(const Capture &capture);

    /// Finds a metric by name. A parameter, in any letter case, wins over a counter of that name.
    static std::optional<Metric> named(std::string_view name, const Capture &capture);

    bool isTiming() const { return m_counter == CounterId::None; }
    Parameter parameter() const { return m_parameter; }
    CounterId counter() const { return m_counter; }

    std::string name(const Capture &capture) const;
    Unit unit(const Capture &capture) const;

    /// Returns the real counters that the metric comes from.
    CounterMask inputs(const Capture &capture) const;
    bool usesTime(const Capture &capture) const;

    /// Returns the metric's value for a job. Times are in nanoseconds.
    std::optional<Measured> of(const MeasuredJob &job, const Capture &capture) const
    {
        if (!isTiming())
            return capture.valueOf(m_counter, job.counts, job.cet);
        const std::optional<Duration> value =
            job.valueOf(m_parameter, capture.entities[job.entity]);
        if (!value || capture.clockStandsStill)
            return std::nullopt;
        return Measured{static_cast<double>(toNs(m_isSize ? abs(*value) : *value))};
    }

    /// Returns a lower bound for a job that has no value for the metric, or is not measured.
    std::optional<double> leastOf(const MeasuredJob &job, const Capture &capture) const;

    TableValue tableValue(std::optional<Measured> measured, const Capture &capture) const
    {
        return figureIn(unit(capture), measured);
    }

    bool operator==(const Metric &) const = default;

private:
    Parameter m_parameter = Parameter::Cet;
    CounterId m_counter = CounterId::None;
    bool m_isSize = false;
};

} // namespace cpt
