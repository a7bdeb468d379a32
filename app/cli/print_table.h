#pragma once

#include "model/core/catalog.h"
#include "model/core/result_table.h"

#include <ostream>

namespace cpt::cli {

/// Aligned columns, with titles and units.
void printTable(std::ostream &out, const ResultTable &table, TimeBase base);

/// CSV has no place but a column to say that CET is net.
void printCsv(std::ostream &out, ResultTable table, TimeBase base, bool net);

} // namespace cpt::cli
