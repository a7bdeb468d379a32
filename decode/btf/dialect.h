#pragma once

#include <cstdint>
#include <string_view>

// What Counterpoint adds to the BTF that it writes, in ways that other readers pass over.
// docs/export.md describes it.
namespace cpt::btf::dialect {

/// The parameter that declares a core, an entity, a counter or a channel.
constexpr std::string_view kParameter = "counterpoint";

/// Stimuli whose source is a core.
constexpr std::string_view kLossBegin = "counterpoint_loss_begin";
constexpr std::string_view kLossEnd = "counterpoint_loss_end";

/// A stimulus that only dates the capture's start and end.
constexpr std::string_view kEdge = "counterpoint_edge";

/// The instance number of a counter's signal. It is about the advance since the previous reading.
enum ReadingFlag : std::int64_t { Inferred = 1, Ambiguous = 2, Unknown = 4 };

} // namespace cpt::btf::dialect
