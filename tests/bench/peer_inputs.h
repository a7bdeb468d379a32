#pragma once

#include "model/analysis/query/configured_store.h"
#include "model/platform/files.h"

// Writes a store's scheduling in the formats that other tools read.
namespace cpt {

struct WrittenEvents {
    std::uint64_t events = 0;
    std::uint64_t switches = 0;
};

/// Writes a kernel trace as LTTng does, with the counters as perf_cpu_* fields of every event.
/// Entries and exits of runnables are written as those of soft interrupts.
WrittenEvents writeCtf(ConfiguredStore &store, const Path &folder);

/// The format has no counters. Entries and exits of runnables are written as markers.
WrittenEvents writeTraceDat(ConfiguredStore &store, const Path &file);

/// Writes a trace.dat of `count` switches and nothing else, repeating the capture as needed.
WrittenEvents writeTraceDatOfSwitches(ConfiguredStore &store, const Path &file,
                                      std::uint64_t count);

/// Writes the rows of an exported BTF file as CSV that sqlite3 takes without a warning: eight
/// fields in each, and no parameters. Returns the number of rows.
std::uint64_t writeRowsAsCsv(const Path &btf, const Path &csv);

} // namespace cpt
