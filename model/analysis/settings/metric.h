#pragma once

#include "model/analysis/settings/capture.h"
#include "model/core/result_table.h"

namespace cpt {

/// The timing parameters of a job. docs/reference/figures.md defines them.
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

/// A job, with what the one after it and the range add.
struct MeasuredJob : Job {
    /// The next job's; unknown if there is none, or if events are missing in between.
    std::optional<Time> nextStart;
    std::optional<Time> nextActivation;

    /// Where those are unknown, the next job was at least not started or activated before these.
    std::optional<Time> unstartedUntil;
    std::optional<Time> unactivatedUntil;

    /// It is complete and lies wholly in the range, so it counts in statistics.
    bool measured = true;
    /// It is cut, and some counter was not read to its end.
    bool unread = false;
    /// How long it goes on after the end of the range.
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

    /// A lower bound for any job, from what it had taken when the capture or the range cut it.
    std::optional<Duration> leastOf(Parameter parameter, const Entity &own) const;
};

/// Returns a value as a table shows it: whole, if it is a time or a count.
TableValue figureIn(Unit unit, std::optional<Measured> measured);

/// Anything that can be measured job by job: a timing parameter, or a real or derived counter.
class Metric {
public:
    Metric(Parameter parameter) : m_parameter(parameter) {}
    Metric(CounterId counter) : m_counter(counter) {}

    /// How far a start is off its period, whether early or late.
    static Metric jitterSize()
    {
        Metric metric(Parameter::Jitter);
        metric.m_isSize = true;
        return metric;
    }

    /// The timing parameters, then the counters that apply to single tasks.
    static std::vector<Metric> allOf(const Capture &capture);

    /// A parameter, in any letter case, comes before a counter of the same name.
    static std::optional<Metric> named(std::string_view name, const Capture &capture);

    bool isTiming() const { return m_counter == CounterId::None; }
    Parameter parameter() const { return m_parameter; }
    CounterId counter() const { return m_counter; }

    std::string name(const Capture &capture) const;
    Unit unit(const Capture &capture) const;

    /// The real counters that it comes from.
    CounterMask inputs(const Capture &capture) const;
    bool usesTime(const Capture &capture) const;

    /// Times are in nanoseconds.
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

    /// The least that it can be for a job that has no value for it, or is not measured.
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
