#pragma once

#include "model/analysis/explain/chain_explanation.h"

// These show chains as tables. docs/guide/chains.md lists the columns' public keys.
namespace cpt {

/// Returns a row for each chain, with all its figures.
ResultTable chainTable(std::span<const ChainResult> chains);

/// Returns a row for each of a chain's three figures.
ResultTable chainFigureTable(const ChainResult &chain);

/// Returns a row for each of the longest instances.
ResultTable longestTable(const ChainResult &chain, ChainMetric metric);

/// Returns a row for each bin of each figure of each chain.
ResultTable chainBinTable(std::span<const ChainResult> chains);

/// Returns a row for each hop, with its parts and counters.
ResultTable hopTable(const ChainExplanation &explanation, const Capture &capture);

constexpr std::string_view kAllSteps = "(all)";

/// Returns the same without what is zero throughout or repeats, and with a row of sums.
ResultTable hopTableForPeople(const ChainExplanation &explanation, const Capture &capture);

} // namespace cpt
