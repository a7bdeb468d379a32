#pragma once

#include "model/analysis/checks/check.h"

// What a capture's problems say about its clock and counters, by which no rule may then pass.
namespace cpt {

bool has(const Capture &capture, ProblemKind kind);

/// Whether its times can be held against a rule in seconds: they are not ticks, nor of a guessed
/// unit.
bool isInKnownSeconds(const Capture &capture);

/// Why `metric`, or with none a load, means nothing in this capture.
Obstacle brokenInstrumentOf(const Capture &capture, std::optional<Metric> metric);

} // namespace cpt
