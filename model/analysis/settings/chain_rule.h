#pragma once

#include "model/core/time.h"

#include <array>
#include <string>
#include <vector>

// A chain passes data from step to step. docs/guide/chains.md defines its terms.
namespace cpt {

enum class Communication : std::uint8_t { Auto, Messages, Signals, Implicit, Let };
constexpr std::array<std::string_view, 5> kCommunicationNames{"auto", "messages", "signals",
                                                              "implicit", "let"};

/// In Feiertag's terms, these are last-to-first, last-to-last and first-to-first.
enum class ChainMetric : std::uint8_t { Latency, Age, Reaction };
constexpr std::array<std::string_view, 3> kChainMetricNames{"latency", "age", "reaction"};
constexpr std::array kChainMetrics{ChainMetric::Latency, ChainMetric::Age, ChainMetric::Reaction};

struct ChainRule {
    std::string name;
    std::vector<std::string> steps;
    Communication communication = Communication::Auto;
    std::array<std::optional<Duration>, kChainMetrics.size()> limits;
    std::size_t line = 0;

    static constexpr std::size_t kMostSteps = 64;
};

std::optional<ChainMetric> chainMetricNamed(std::string_view name);

/// Splits steps as a person types them on one line: at arrows if there are any, or else at commas.
std::vector<std::string> splitSteps(std::string_view text);
/// Returns a line that splitSteps() takes apart again.
std::string joinSteps(const std::vector<std::string> &steps);

} // namespace cpt
