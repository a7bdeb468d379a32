#include "model/analysis/settings/metric.h"

#include <cmath>

namespace cpt {

std::optional<Duration> MeasuredJob::leastOf(Parameter parameter, const Entity &own) const
{
    const auto soFar = [&](Duration whole) { return std::max(whole - beyond, Duration::zero()); };
    const auto since = [](Time from, std::optional<Time> to) {
        return to ? std::optional(*to - from) : std::nullopt;
    };
    const auto less = [](std::optional<Duration> value, std::optional<Duration> nominal) {
        return value && nominal ? std::optional(*value - *nominal) : std::nullopt;
    };
    const Duration response = refused ? kNever : soFar(leastRt());
    const std::optional<Time> activated = nextActivation ? nextActivation : unactivatedUntil;
    const std::optional<Duration> leastDt =
        since(span.start, nextStart ? nextStart : unstartedUntil);
    if (doubtful || outsideLoop)
        return std::nullopt;
    switch (parameter) {
    case Parameter::Ipt:
        return refused ? kNever : std::min(span.start - activation.value_or(span.start), response);
    case Parameter::Cet:
        return soFar(cet - overhead);
    case Parameter::Preempted:
        return soFar(preempted());
    case Parameter::Waiting:
        return soFar(waiting);
    case Parameter::Get:
        return soFar(span.length());
    case Parameter::Rt:
        return response;
    case Parameter::Dt:
        return leastDt;
    case Parameter::Per:
        return since(activation.value_or(span.start), activated);
    case Parameter::St:
        return ended ? since(span.end, activated) : std::nullopt;
    case Parameter::Jitter:
        return less(leastDt, own.period);
    case Parameter::Lateness:
        return refused && own.deadline ? kNever : less(response, own.deadline);
    }
    return std::nullopt;
}

std::optional<double> Metric::leastOf(const MeasuredJob &job, const Capture &capture) const
{
    if (!isTiming()) {
        const std::optional<Count> count = job.counts[m_counter];
        return count && !job.doubtful && !job.outsideLoop
            ? std::optional(static_cast<double>(count->value))
            : std::nullopt;
    }
    const std::optional<Duration> least = job.leastOf(m_parameter, capture.entities[job.entity]);
    if (!least || capture.clockStandsStill)
        return std::nullopt;
    return static_cast<double>(toNs(m_isSize ? std::max(*least, Duration::zero()) : *least));
}

CounterMask Metric::inputs(const Capture &capture) const
{
    if (isTiming())
        return 0;
    return isDerived(m_counter) ? capture.derivedCounter(m_counter).formula.inputs()
                                : maskOf(indexOf(m_counter));
}

bool Metric::usesTime(const Capture &capture) const
{
    return isTiming()
        || (isDerived(m_counter) && capture.derivedCounter(m_counter).formula.usesTime());
}

std::vector<Metric> Metric::allOf(const Capture &capture)
{
    std::vector<Metric> all;
    all.reserve(kParameterNames.size() + capture.counters.size());
    for (std::size_t index = 0; index < kParameterNames.size(); ++index)
        all.emplace_back(static_cast<Parameter>(index));
    for (const CounterId id : capture.allCounters()) {
        if (!isDerived(id) || capture.derivedCounter(id).perEntity)
            all.emplace_back(id);
    }
    return all;
}

std::optional<Metric> Metric::named(std::string_view name, const Capture &capture)
{
    for (std::size_t index = 0; index < kParameterNames.size(); ++index) {
        if (equalsIgnoringCase(name, kParameterNames[index]))
            return static_cast<Parameter>(index);
    }
    const CounterId counter = capture.counterNamed(name);
    return counter == CounterId::None ? std::nullopt : std::optional<Metric>(counter);
}

std::string Metric::name(const Capture &capture) const
{
    return isTiming() ? std::string(kParameterNames[indexOf(m_parameter)])
                      : capture.counterName(m_counter);
}

Unit Metric::unit(const Capture &capture) const
{
    if (!isDerived(m_counter))
        return isTiming() ? Unit::Nanoseconds : Unit::Amount;
    return capture.derivedCounter(m_counter).isShare ? Unit::Share : Unit::Ratio;
}

TableValue figureIn(Unit unit, std::optional<Measured> measured)
{
    constexpr double mostWhole = 9e18;
    if (!measured)
        return {};
    TableValue shown{measured->value, measured->quality, unit};
    if ((unit == Unit::Nanoseconds || unit == Unit::Amount)
        && std::abs(measured->value) < mostWhole)
        shown.value = std::int64_t{std::llround(measured->value)};
    return shown;
}

} // namespace cpt
