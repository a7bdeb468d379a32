#pragma once

#include "model/analysis/query/configured_store.h"

#include <ostream>

namespace cpt {

/// Says what a CSV file has a row for.
enum class CsvRows : std::uint8_t { Slices, Jobs };

/// Writes `range` in the format that the file's extension names. The file appears only when whole,
/// and memory does not grow with it. Any thread may call this. SQLite's progress stays at 0.
void exportCapture(ConfiguredStore &store, TimeRange range, const Path &file,
                   CsvRows rows = CsvRows::Slices, const Progress &progress = {});

/// Writes the model that is extracted from `range` as JSON. The file appears only when it is whole.
void writeModelJson(ConfiguredStore &store, TimeRange range, const Path &file);

void writeBtf(ConfiguredStore &store, TimeRange range, std::ostream &out, const Progress &progress);
void writeTraceEvents(ConfiguredStore &store, TimeRange range, std::ostream &out,
                      const Progress &progress);
void writeCsv(ConfiguredStore &store, TimeRange range, CsvRows rows, std::ostream &out,
              const Progress &progress);

/// Returns the part of `slice` in `range`. If the slice is cut, its counts are shared out by time.
Slice clipped(Slice slice, TimeRange range);

} // namespace cpt
