#include "model/analysis/metric.h"

#include <cmath>

namespace cpt {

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

Figure Metric::figure(std::optional<Measured> measured, const Capture &capture) const
{
    constexpr double mostWhole = 9e18;
    if (!measured)
        return {};
    Figure shown{measured->value, measured->quality, unit(capture)};
    if (!isDerived(m_counter) && std::abs(measured->value) < mostWhole)
        shown.value = std::int64_t{std::llround(measured->value)};
    return shown;
}

} // namespace cpt
